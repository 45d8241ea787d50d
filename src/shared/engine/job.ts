import type { GenericSchema } from 'valibot'
import type { Task } from './task'

export interface PartContext<Carry> {
  index: number
  /** In a chained job, what the round before left; nothing in the first. */
  carry?: Carry
  /** Lets a long part say how far it is, from 0 to 1. */
  report(progress: number): void
}

/**
 * Work for the pool, cut into parts. A part is a pure function of the input and its index, and parts are merged in
 * order: so the result is the same for any number of workers, and a part lost in a crash is simply run again.
 * Each file in `jobs/` registers itself by exporting its jobs.
 */
export interface Job<Input = unknown, Result = unknown, Part = unknown, Total = unknown, Carry = unknown> {
  name: string
  input: GenericSchema<unknown, Input>
  parts(input: Input): number
  /** Runs in a worker. Large typed arrays in the result are moved, not copied, so they must be fresh. */
  run(input: Input, context: PartContext<Carry>): Part
  /** Runs on the routing thread, so it must be quick. */
  merge(total: Total | undefined, part: Part, input: Input, index: number): Total
  summarise(total: Total, input: Input): Result
  /**
   * Chains the parts: each waits for the round before its own, and receives this. `undefined` for the first part of a
   * round ends the job early.
   */
  carry?(total: Total, input: Input, index: number): Carry | undefined
  /** In a chained job, how many parts each round has. They run side by side. Without this, each part is a round. */
  rounds?(input: Input): number[]
  /** Whether results are shown as they improve, and not only at the end. */
  progressive?: boolean
  /** How many of the first parts a window may space out, so that the eye can follow. */
  leadIn?: number
  /**
   * A frame is a result that the picture waits for. It goes ahead of other jobs, reports no progress, is left to finish
   * when its input changes, and is not cached.
   */
  kind?: 'frame'
  /** For an input that a window is about to vary, a task that warms the workers up for what follows. */
  rehearsal?(input: NoInfer<Input>): Task | undefined
}

export const defineJob = <Input, Result, Part, Total, Carry = never>(job: Job<Input, Result, Part, Total, Carry>) => job

/** The index after the last part of the round that begins at `first`. A job that is not chained is one round. */
export function endOfRound<Input>(job: Job<Input>, input: Input, first: number): number {
  if (!job.carry) return job.parts(input)
  let end = 0
  for (const size of job.rounds?.(input) ?? []) if ((end += size) > first) return end
  return first + 1
}

/** A job of one part. */
export function singleJob<Input, Result>(
  job: Pick<Job<Input, Result, Result>, 'name' | 'input' | 'run' | 'kind' | 'rehearsal'>,
): Job<Input, Result> {
  return defineJob<Input, Result, Result, Result, unknown>({
    ...job,
    parts: () => 1,
    merge: (_, part) => part,
    summarise: (total) => total,
  })
}
