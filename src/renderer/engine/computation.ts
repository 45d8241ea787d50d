import type { Job } from '@shared/engine/job'
import type { Phrase } from '@shared/phrase'
import { startJob } from './client'

/** Finished results outlive their last watcher, so that undo, an export or a return to a chapter finds them ready. */
const KEPT_RESULTS = 32

const computations = new Map<string, Computation>()

export const keyOf = (job: Job, input: unknown): string => job.name + JSON.stringify(input)

/** One job on one input, shared by every figure that asks for it. */
export class Computation {
  result: unknown
  problem?: Phrase
  progress = 0
  done = false
  private readonly watchers = new Set<() => void>()
  private readonly cancel: () => void

  private constructor(
    readonly key: string,
    readonly job: Job,
    readonly input: unknown,
    paced: boolean,
  ) {
    this.cancel = startJob(job, input, paced, ({ result = this.result, problem, progress, done }) => {
      Object.assign(this, { result: problem ? undefined : result, problem, progress, done })
      for (const watcher of [...this.watchers]) watcher()
    })
  }

  static watch(key: string, job: Job, input: unknown, paced: boolean, watcher: () => void): Computation {
    const computation = computations.get(key) ?? new Computation(key, job, input, paced)
    computations.delete(key)
    computations.set(key, computation)
    computation.watchers.add(watcher)
    return computation
  }

  unwatch(watcher: () => void): void {
    this.watchers.delete(watcher)
    if (this.watchers.size > 0) return
    this.cancel()
    // Frames are large and quick to compute again.
    if (!this.done || this.problem || this.job.urgent) computations.delete(this.key)
    const unwatched = [...computations.values()].filter(({ watchers }) => watchers.size === 0)
    for (const { key } of unwatched.slice(0, -KEPT_RESULTS)) computations.delete(key)
  }
}
