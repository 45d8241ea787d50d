import { clamp } from '../../base/numbers'
import { autocorrelationTime, centre, isClearlyPositive } from '../../math/autocorrelation'
import { addScaled, inner } from '../../math/products'
import { rankColumns } from '../../math/ranks'

/** Over this many independent rows, a good score cannot be luck. */
const ENOUGH_ROWS = 50
/** The autocorrelation time of a series whose neighbours correlate by a half. */
const SLOW = 3
/** The standard errors by which a correlation of ranks must pass 0. */
const CLEARLY = 4.5
/** No two unrelated series agree this well. */
const EXACT = 1 - 1e-8

/** A held-out score. It is borne out unless two unrelated series might have drifted into it by chance. */
export interface Score {
  value: number
  borneOut: boolean
}

const correlationOf = (a: Float64Array, b: Float64Array): number =>
  inner(a, b) / Math.sqrt(inner(a, a) * inner(b, b)) || 0

/** Each value less the mean of its block. `ends` holds the index after each block. */
function centredWithin(series: Float64Array, ends: number[]): Float64Array {
  const result = series.slice()
  ends.forEach((end, k) => centre(result.subarray(ends[k - 1] ?? 0, end)))
  return result
}

/** The changes from row to row. */
function stepsWithin(series: Float64Array, ends: number[]): Float64Array {
  return series.map((value, i) => value - series[i - 1]).filter((_, i) => i > 0 && !ends.includes(i))
}

/** The autocorrelation time that neighbouring values suggest, even where they are too few to prove it. */
function suspectedTime(series: Float64Array): number {
  const centred = centre(series.slice())
  const r = Math.max(0, correlationOf(centred.subarray(1), centred.subarray(0, -1)))
  return (1 + r) / Math.max(1 - r, 1e-9)
}

const isQuick = (series: Float64Array) =>
  series.length / Math.max(autocorrelationTime(series), suspectedTime(series)) >= ENOUGH_ROWS

const ranksOf = (values: Float64Array) => rankColumns({ values, width: 1 }).values as Float64Array
const typicalSize = (series: Float64Array) => series.map(Math.abs).sort()[series.length >> 1]

/** Whether the guess follows the truth in more than a trend, which unrelated slow series often share by chance. */
function isBorneOut(truth: Float64Array, guess: Float64Array, errors: Float64Array, ends: number[]): boolean {
  if (isQuick(truth)) return true
  const time = suspectedTime(truth)
  const likeness = correlationOf(centre(truth.slice()), centre(guess.slice()))
  if (time <= SLOW && isClearlyPositive(likeness, truth.length / time)) return true
  const steps = [truth, guess].map((series) => stepsWithin(series, ends))
  // Ranks keep the one great step at the start of an episode from deciding.
  const [a, b] = steps.map(ranksOf)
  const count = a.length / Math.min(suspectedTime(a), suspectedTime(b))
  if (correlationOf(a, b) * Math.sqrt(count) > CLEARLY) return true
  // In a sorted file the steps are lost in the noise, but then nothing but noise is left over.
  return typicalSize(steps[0]) < 0.3 * typicalSize(errors) && isQuick(errors)
}

function evidenceOf(truth: Float64Array, guess: Float64Array, ends: number[]) {
  const errors = truth.slice()
  addScaled(errors, -1, guess)
  const borneOut = isBorneOut(truth, guess, errors, ends)
  return { errors, borneOut, isDrifting: !borneOut && suspectedTime(truth) > SLOW }
}

/** R², no lower than −1. A drift that is not borne out earns nothing: it is scored against each block's own mean. */
export function r2Score(truth: Float64Array, guess: Float64Array, ends: number[]): Score {
  const { errors, borneOut, isDrifting } = evidenceOf(truth, guess, ends)
  const against = (baseline: Float64Array) => {
    const total = inner(baseline, baseline)
    return total > 0 ? clamp(1 - inner(errors, errors) / total, -1, 1) : 0
  }
  const whole = against(centre(truth.slice()))
  if (whole > EXACT) return { value: whole, borneOut: true }
  return { value: isDrifting ? against(centredWithin(truth, ends)) : whole, borneOut }
}

/** The correlation of two series of ranks, no lower than 0. That of a drift is taken from its steps. */
export function rankScore(truth: Float64Array, guess: Float64Array, ends: number[]): Score {
  const { borneOut, isDrifting } = evidenceOf(truth, guess, ends)
  const [a, b] = [truth, guess].map((series) => (isDrifting ? ranksOf(stepsWithin(series, ends)) : series))
  return { value: clamp(correlationOf(a, b), 0, 1), borneOut }
}
