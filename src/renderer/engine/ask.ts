import type { Phrase } from '@shared/base/phrase'
import type { Job } from '@shared/engine/job'

/** How far a job has come. */
export interface JobState<Input, Result> {
  /** The newest result in this slot. Until `fresh`, it answers an earlier question: `input`. */
  value?: Result
  input?: Input
  fresh: boolean
  done: boolean
  progress: number
  problem?: Phrase
}

/**
 * Asks the workers without waiting; the figure is drawn again when the job reports. A figure that asks one job several
 * questions names a `slot` for each.
 */
export type Ask = <Input, Result>(job: Job<Input, Result>, input: Input, slot?: string) => JobState<Input, Result>

/** Starts no job, and so never has a result. */
export const askNothing: Ask = () => ({ fresh: false, done: false, progress: 0 })
