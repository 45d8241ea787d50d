import { inner } from './products'

/** A correlation counts only this many standard errors clear of 0, since many series and scales are searched. */
const CLEARLY = 5

/** Fisher's z, whose standard error does not depend on the correlation. It stays finite at ±1. */
export const fisher = (correlation: number): number => Math.atanh(Math.max(-1 + 1e-9, Math.min(1 - 1e-9, correlation)))

/** Whether a correlation over so many independent pairs is positive beyond doubt. */
export const isClearlyPositive = (correlation: number, pairs: number): boolean =>
  fisher(correlation) * Math.sqrt(Math.max(0, pairs - 3)) > CLEARLY

/** Subtracts the series' mean from it, in place. */
export function centre(series: Float64Array): Float64Array {
  let total = 0
  for (let i = 0; i < series.length; i++) total += series[i]
  for (let i = 0; i < series.length; i++) series[i] -= total / series.length
  return series
}

/**
 * How many successive values of a series are worth one independent value, for its mean. It is exactly 1 unless there is
 * clear evidence. Neighbours are averaged again and again, so that a slow part shows even under quick noise.
 */
export function autocorrelationTime(series: Float64Array): number {
  const means = centre(series.slice())
  const variance = inner(means, means) / means.length
  let time = 1
  for (let size = 1, count = means.length; count >= 8 && variance > 0; size *= 2, count >>= 1) {
    const squares = inner(means, means, count)
    const r = inner(means, means.subarray(1), count - 1) / squares
    if (isClearlyPositive(r, count)) time = Math.max(time, ((size * squares) / count / variance) * ((1 + r) / (1 - r)))
    for (let i = 0; 2 * i + 1 < count; i++) means[i] = (means[2 * i] + means[2 * i + 1]) / 2
  }
  return Math.min(time, series.length)
}
