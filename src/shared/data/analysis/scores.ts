import { clamp } from '../../base/numbers'
import { autocorrelationTime, centre, isClearlyPositive } from '../../math/autocorrelation'
import { addScaled, inner } from '../../math/products'

/** With errors worth this many independent rows, a good score cannot be luck. */
const ENOUGH_ROWS = 50
/** The autocorrelation time of a series whose neighbours correlate by a half. */
const SLOW = 3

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

/** The changes from row to row. Unrelated slow series share trends by chance, but not these. */
function stepsWithin(series: Float64Array, ends: number[]): Float64Array {
  const steps = series.map((value, i) => value - series[i - 1]).filter((_, i) => i > 0 && !ends.includes(i))
  return centre(steps)
}

/** The autocorrelation time that neighbouring values suggest, even where they are too few to prove it. */
function suspectedTime(series: Float64Array): number {
  const centred = centre(series.slice())
  const r = Math.max(0, correlationOf(centred.subarray(1), centred.subarray(0, -1)))
  return (1 + r) / Math.max(1 - r, 1e-9)
}

function evidenceOf(truth: Float64Array, guess: Float64Array, ends: number[]) {
  const errors = truth.slice()
  addScaled(errors, -1, guess)
  const time = Math.max(autocorrelationTime(errors), suspectedTime(errors))
  const centred = centre(truth.slice())
  const isPlain = errors.length / time >= ENOUGH_ROWS || inner(errors, errors) < 1e-8 * inner(centred, centred)
  if (isPlain) return { errors, centred, borneOut: true, isDrifting: false }
  const [a, b] = [truth, guess].map((series) => stepsWithin(series, ends))
  const steps = a.length / Math.min(suspectedTime(a), suspectedTime(b))
  const borneOut = isClearlyPositive(correlationOf(a, b), steps)
  return { errors, centred, borneOut, isDrifting: !borneOut && suspectedTime(truth) > SLOW }
}

/** R², no lower than −1. A drift that is not borne out earns nothing: it is scored against each block's own mean. */
export function r2Score(truth: Float64Array, guess: Float64Array, ends: number[]): Score {
  const { errors, centred, borneOut, isDrifting } = evidenceOf(truth, guess, ends)
  const baseline = isDrifting ? centredWithin(truth, ends) : centred
  const total = inner(baseline, baseline)
  return { value: total > 0 ? clamp(1 - inner(errors, errors) / total, -1, 1) : 0, borneOut }
}

/** The correlation of two series of ranks, no lower than 0. That of a drift is taken from its steps. */
export function rankScore(truth: Float64Array, guess: Float64Array, ends: number[]): Score {
  const { borneOut, isDrifting } = evidenceOf(truth, guess, ends)
  const [a, b] = [truth, guess].map((series) => (isDrifting ? stepsWithin(series, ends) : series))
  return { value: clamp(correlationOf(a, b), 0, 1), borneOut }
}
