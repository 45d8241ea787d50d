import { InvalidArgumentError, Option } from 'commander'
import { parseNumber } from '@shared/base/numbers'
import { type Limits, limits } from '@shared/base/validators'

function bounded({ min, max }: Limits, whole: boolean) {
  return (typed: string): number => {
    const value = parseNumber(typed)
    if (value !== undefined && value >= min && value <= max && (!whole || Number.isInteger(value))) return value
    throw new InvalidArgumentError(`It must be a ${whole ? 'whole ' : ''}number from ${min} to ${max}.`)
  }
}

export const numberOption = (flags: string, description: string, range: Limits) =>
  new Option(flags, description).argParser(bounded(range, false))

export const wholeOption = (flags: string, description: string, range: Limits) =>
  new Option(flags, description).argParser(bounded(range, true))

export const rhoOption = () => numberOption('--rho <R>', 'correlation of a positive pair', limits.rho)
/** One ρ or a list of them. `0,9` is still one number, with a decimal comma. */
export const rhosOption = () =>
  new Option('--rho <R>', 'correlation of a positive pair, or R1,R2[,R3] for the joints of an arm').argParser((typed) =>
    (/^\s*0?,\d+\s*$/.test(typed) ? [typed] : typed.split(',')).map(bounded(limits.rho, false)),
  )
export const seedOption = () => wholeOption('--seed <S>', 'random seed', limits.seed).default(7)
export const samplesOption = () => wholeOption('--samples <N>', 'independent pairs', limits.samples).default(1_000_000)
export const workersOption = () => wholeOption('--workers <W>', 'worker threads', limits.workers)
export const jsonOption = () => new Option('--json', 'print JSON in place of a table')

/** What `workersOption` and `jsonOption` add to a command's options. */
export interface EngineOptions {
  workers?: number
  json?: boolean
}
