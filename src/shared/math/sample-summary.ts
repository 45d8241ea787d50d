import { range } from '../base/numbers'
import { meanOf, type Measurement } from './statistics'
import { binOf, type Bins, binWidth, densityOf } from './tally'

/** The variance of independent samples about their own mean. */
export function varianceOf(values: Float32Array): Measurement {
  let [total, squares, fourths] = [0, 0, 0]
  for (const value of values) total += value
  const mean = total / values.length
  for (const value of values) {
    const square = (value - mean) ** 2
    squares += square
    fourths += square * square
  }
  return meanOf(squares, fourths, values.length)
}

/** Bins that hold all but the far tails of a centred Gaussian. */
export const gaussianBins = (deviation: number): Bins => ({ min: -3 * deviation, max: 3 * deviation, bins: 15 })

export function histogramOf(values: Float32Array, bins: Bins): Measurement[] {
  const counts = new Float64Array(bins.bins)
  for (const value of values) {
    const bin = binOf(bins, value)
    if (bin !== undefined) counts[bin]++
  }
  return range(0, bins.bins - 1).map((bin) => densityOf(counts[bin] / values.length, values.length, binWidth(bins)))
}
