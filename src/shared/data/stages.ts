import { range } from '../base/numbers'
import { wordsOf } from './common/roles'

const COUNTER = /^(epochs?|ep|steps?|iters?|iteration|ckpt|checkpoint)$/
const EARLY = /^(init|initial|untrained|start|before|early)$/
const LATE = /^(final|last|best|trained|end|after|late)$/
/** A number as in `h_0200`, `h_0.5`, `h_1e4` and `h_10k`, with the word before it. */
const NUMBER = /(\p{L}*)[^\p{L}\d]?(\d{1,15}(?:\.\d+)?(?:e\d\d?(?![\d\p{L}]))?)([km](?!\p{L}))?/gu
const MULTIPLES: Record<string, number> = { k: 1e3, m: 1e6 }

const hasWord = (name: string, ...patterns: RegExp[]) =>
  wordsOf(name).some((word) => patterns.some((pattern) => pattern.test(word)))

function numbersIn(name: string) {
  return [...name.normalize('NFKC').toLowerCase().matchAll(NUMBER)].map(([, word, digits, multiple]) => ({
    value: Number(digits) * (MULTIPLES[multiple] ?? 1),
    isCounter: COUNTER.test(word),
  }))
}

/** Whether a name counts epochs or steps, as `h_epoch3` does. */
export const countsTraining = (name: string): boolean => hasWord(name, COUNTER)

/** Whether a name has a word for a stage of training, as `h_epoch3` and `h_final` have. */
export const namesTraining = (name: string): boolean => hasWord(name, COUNTER, EARLY, LATE)

export const mayNameStage = (name: string): boolean => /\d/.test(name) || namesTraining(name)

/** Finds the number that tells the names apart. One that follows a word such as "epoch" outranks a seed or a loss. */
function stepsOf(names: string[]): number[] | undefined {
  const numbers = names.map(numbersIn)
  const counters = numbers.map((found) => found.filter(({ isCounter }) => isCounter))
  return [counters, numbers]
    .flatMap((lists) => range(0, (lists[0]?.length ?? 0) - 1).map((i) => lists.map((list) => list[i]?.value)))
    .find((steps) => steps.every(Number.isFinite) && new Set(steps).size === names.length)
}

export interface StageOrder {
  /** Each stage's place among the names given, and its number if every name has a different one. */
  stages: { index: number; step: number | null }[]
  /** Whether the names gave the order. Otherwise it is the one in which they came. */
  isByName: boolean
}

/** Puts the names of checkpoints in the order of training: `h_init`, `h_200`, `h_1000`, `h_final`. */
export function orderStages(names: string[]): StageOrder {
  const steps = stepsOf(names)
  const ends = names.map((name) => (hasWord(name, EARLY) ? -Infinity : hasWord(name, LATE) ? Infinity : undefined))
  const between = names.filter((_, i) => ends[i] === undefined)
  const stepsBetween = stepsOf(between)
  const keys = steps ?? names.map((name, i) => ends[i] ?? stepsBetween?.[between.indexOf(name)] ?? NaN)
  const isByName = !keys.some(Number.isNaN)
  const stages = names.map((_, index) => ({ index, step: steps?.[index] ?? null }))
  return { stages: isByName ? stages.toSorted((a, b) => keys[a.index] - keys[b.index] || 0) : stages, isByName }
}
