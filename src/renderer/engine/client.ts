import type { Job } from '@shared/engine/job'
import { Problem } from '@shared/problem'
import type { EngineUpdate } from '@shared/protocol'
import { host } from '../host'

const listeners = new Map<number, (update: EngineUpdate) => void>()
let lastId = 0

const send = host.connectEngine((updates) => {
  send({ type: 'acknowledge' })
  for (const update of updates) {
    const listener = listeners.get(update.id)
    if (update.done) listeners.delete(update.id)
    listener?.(update)
  }
})

/** Starts a job in the workers, and returns the function that cancels it. */
export function startJob(job: Job, input: unknown, paced: boolean, listener: (update: EngineUpdate) => void) {
  const id = ++lastId
  listeners.set(id, listener)
  send({ type: 'start', id, job: job.name, input, paced })
  return (): void => {
    if (listeners.delete(id)) send({ type: 'cancel', id })
  }
}

/** Runs a job for its final result alone. */
export function compute<Input, Result>(
  job: Job<Input, Result>,
  input: Input,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?(progress: number): void } = {},
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const cancel = startJob(job, input, false, ({ done, progress, problem, result }) => {
      if (problem) reject(new Problem(problem))
      else if (done) resolve(result as Result)
      else onProgress?.(progress)
    })
    signal?.addEventListener('abort', () => {
      cancel()
      reject(signal.reason)
    })
  })
}
