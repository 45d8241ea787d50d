import { range } from '../base/numbers'
import { endOfRound, type Job } from './job'
import type { Pool } from './pool'

export interface RunOptions<Result> {
  signal?: AbortSignal
  /** Whether the job's first parts are spaced out, so that the eye can follow. */
  paced?: boolean
  /** `result` reads the answer so far, for a progressive job that has one. */
  onProgress?(progress: number, result?: () => Result): void
}

const PACE_MS = 220

/** Runs a job's parts on the pool and merges them in order. */
export async function runJob<Input, Result>(
  pool: Pool,
  job: Job<Input, Result>,
  input: Input,
  options: RunOptions<Result> = {},
): Promise<Result> {
  const ended = new AbortController()
  const { signal } = ended
  // Safari has `AbortSignal.any` only from 17.4.
  options.signal?.throwIfAborted()
  options.signal?.addEventListener('abort', () => ended.abort(options.signal?.reason), { signal })
  const parts = job.parts(input)
  const running: Promise<unknown>[] = []
  let started = 0
  let total: unknown
  /** What each part of the round under way receives, by its index. They are taken before any of it is merged. */
  let carries = new Map<number, unknown>()
  let roundEnd = endOfRound(job, input, 0)
  let furthest = 0

  /** Parts that run side by side report out of order, and a bar must not go back. */
  const report = (progress: number, result?: () => Result) =>
    options.onProgress?.((furthest = Math.max(furthest, progress)), result)

  function startPart(index: number): void {
    const onProgress = (within: number) => report((index + within) / parts)
    const carry = carries.get(index)
    const part = pool.run(
      { job: job.name, input, index, carry },
      { signal, priority: job.kind === 'frame', onProgress },
    )
    // This part's failure is thrown when its turn comes, unless an earlier part fails first.
    part.catch(() => {})
    running.push(part)
  }

  try {
    for (let index = 0; index < parts; index++) {
      const slow = options.paced && index < (job.leadIn ?? 0)
      if (slow && index > 0) await new Promise((resolve) => setTimeout(resolve, PACE_MS))
      const ahead = slow ? 1 : job.carry ? parts : pool.size + 1
      while (started < Math.min(roundEnd, index + ahead)) startPart(started++)

      total = job.merge(total, await running.shift(), input, index)
      // A part that had finished before a cancel still arrives.
      signal.throwIfAborted()
      // Only a window paces its jobs. The rehearsal waits for a first result, which it would otherwise slow.
      const rehearsal = options.paced && index === 0 && job.rehearsal?.(input)
      if (rehearsal) pool.rehearse(rehearsal)
      if (index === parts - 1) break
      if (index + 1 === roundEnd) {
        roundEnd = endOfRound(job, input, roundEnd)
        carries = new Map(range(index + 1, roundEnd - 1).map((next) => [next, job.carry?.(total, input, next)]))
        if (carries.get(index + 1) === undefined) break
      }
      report((index + 1) / parts, job.progressive ? () => job.summarise(total, input) : undefined)
    }
    return job.summarise(total, input)
  } finally {
    ended.abort()
  }
}
