import { verbatim } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import type { Limits } from '@shared/base/validators'
import type { Compute } from '../common/compute'
import type { TrainOptions } from './options'

export type Flag = keyof TrainOptions

/** What a run has to print and to save. */
export interface Outcome {
  /** What was learned and how. The time is added to it. */
  title: string
  json: object
  /** Tables and sentences, for a reader. */
  lines: string[]
  /** The bytes of each file, by name. They are made only if they are saved. */
  files: Record<string, () => Uint8Array>
}

/** One kind of run. `learn` is what is timed. */
export interface Runner<Input = unknown, Learned = unknown> {
  /** The flag that chooses it, as a refusal names it. */
  name: string
  isChosen(options: TrainOptions): boolean
  /** The flags that it reads, besides --seed, --save, --workers and --json. Any other is refused. */
  takes: Flag[]
  /** The files that --save writes. */
  files: string[]
  /** Checks the flags, before any work. `typed` lists those that are not left at their defaults. */
  prepare(options: TrainOptions, typed: Flag[]): Input | Promise<Input>
  learn(input: Input, compute: Compute): Promise<Learned>
  report(learned: Learned, input: Input, compute: Compute): Outcome | Promise<Outcome>
}

export const defineRunner = <Input, Learned>(runner: Runner<Input, Learned>): Runner => runner

export const refusal = (message: string) => new Problem(verbatim(message))

export function onlyRho({ rho }: TrainOptions): number {
  if (rho.length > 1) throw refusal('Give one --rho: only --world arm takes one for each joint.')
  return rho[0]
}

/** `limited` names what has the limit, and `advice` is a sentence on what to do past it. */
export function checkDimension(dim: number, { min, max }: Limits, limited: string, advice = ''): void {
  if (dim < min || dim > max) throw refusal(`--dim must be from ${min} to ${max} for ${limited}. ${advice}`)
}
