import type { Phrase } from '@shared/base/phrase'
import { extractAssets } from '@shared/document/assets'
import type { Job } from '@shared/engine/job'
import { EngineClient } from './client'

/** Finished results outlive their last listener, so that undo, an export or a return to a chapter finds them ready. */
const KEPT_RESULTS = 32

export const jobKey = (job: Job, input: unknown): string => job.name + JSON.stringify(extractAssets(input))

/** One job on one input, shared by every figure that asks for it. */
export interface CachedJob {
  readonly key: string
  readonly job: Job
  readonly input: unknown
  readonly listeners: Set<() => void>
  result?: unknown
  problem?: Phrase
  progress: number
  done: boolean
  cancel(): void
}

/** Runs each job once for all its listeners, and cancels it when the last has gone. */
export class JobCache {
  /** The entries are in order of use, with the least recent first. */
  private readonly entries = new Map<string, CachedJob>()

  constructor(readonly client: EngineClient) {}

  subscribe(job: Job, input: unknown, paced: boolean, listener: () => void): CachedJob {
    const key = jobKey(job, input)
    const entry = this.entries.get(key) ?? this.start(key, job, input, paced)
    this.entries.delete(key)
    this.entries.set(key, entry)
    entry.listeners.add(listener)
    return entry
  }

  unsubscribe(entry: CachedJob, listener: () => void): void {
    entry.listeners.delete(listener)
    if (entry.listeners.size > 0) return
    entry.cancel()
    this.entries.delete(entry.key)
    // Frames are large and quick to compute again.
    if (!entry.done || entry.problem || entry.job.kind === 'frame') return
    this.entries.set(entry.key, entry)
    this.evict()
  }

  /** The job with the most results gives up its oldest, so that a slider's many small ones never cost a training run. */
  private evict(): void {
    const unused = [...this.entries.values()].filter(({ listeners }) => listeners.size === 0)
    if (unused.length <= KEPT_RESULTS) return
    const countOf = ({ job }: CachedJob) => unused.filter((other) => other.job === job).length
    this.entries.delete(unused.reduce((chosen, next) => (countOf(next) > countOf(chosen) ? next : chosen)).key)
  }

  private start(key: string, job: Job, input: unknown, paced: boolean): CachedJob {
    const cancel = this.client.start(job, input, paced, ({ result = entry.result, problem, progress, done }) => {
      Object.assign(entry, { result: problem ? undefined : result, problem, progress, done })
      for (const listener of [...entry.listeners]) listener()
    })
    const entry: CachedJob = { key, job, input, listeners: new Set(), progress: 0, done: false, cancel }
    return entry
  }
}
