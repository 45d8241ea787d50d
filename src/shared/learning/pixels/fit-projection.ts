import { clamp, range, sum } from '../../base/numbers'
import type { Rows } from '../../math/rows'
import { leadingAxes, type Standardised, wholeVectors } from '../models/projection'
import { packProjection, type PixelProjection } from './encoder'
import { inputsOf } from './pair-source'

/** The mean, variance, range and lag correlation of each column of first views followed by their partners. */
export function columnStatistics({ values, width }: Rows) {
  const half = values.length / 2
  const [sums, squares, products] = range(1, 3).map(() => new Float64Array(width))
  const [least, most] = range(1, 2).map(() => new Float64Array(width))
  for (let at = 0; at < half; at += width)
    for (let i = 0; i < width; i++) {
      // Offsets from the first row keep a constant column's variance exactly 0.
      const a = values[at + i] - values[i]
      const b = values[half + at + i] - values[i]
      sums[i] += a + b
      squares[i] += a * a + b * b
      products[i] += 2 * a * b
      if (a < least[i]) least[i] = a
      if (a > most[i]) most[i] = a
    }
  const rows = values.length / width
  return range(0, width - 1).map((i) => {
    const offset = sums[i] / rows
    const variance = Math.max(0, squares[i] / rows - offset ** 2)
    const lag = variance > 0 ? (products[i] / rows - offset ** 2) / variance : 0
    return { mean: values[i] + offset, variance, span: most[i] - least[i], lag }
  })
}

/**
 * A picture's pixels share a unit. A vector's columns need not, so each gets its own. One that is rarely lit must not be
 * blown up, and one that does not follow its next step must not crowd out those that do.
 */
function standardise(x: Float32Array, shape: number[]): Standardised {
  const inputs = inputsOf(shape)
  const columns = columnStatistics({ values: x, width: inputs })
  const sizes = columns.map(({ variance, span }) => Math.max(Math.sqrt(variance), span / 8))
  const largest = sizes.reduce((a, b) => Math.max(a, b))
  const isPicture = shape.filter((side) => side > 1).length > 1
  const scale = Float32Array.from(sizes, (size, i) =>
    size < 1e-30 ? 0 : isPicture ? 1 / largest : Math.sqrt(Math.max(columns[i].lag, 0.01)) / size,
  )
  return { x, inputs, mean: Float32Array.from(columns, ({ mean }) => mean), scale }
}

/** A picture is smoothed over this share of each side. A shorter axis than `leastSide` is taken for its channels. */
const SMOOTHING = { reach: 0.06, leastSide: 8 }

/** Smooths each column of a table that has a row for each pixel. It favours broad shapes over pixel noise. */
function smoothPictures({ values, width }: Rows, shape: number[]): Rows {
  const result = values.slice()
  for (const [axis, side] of shape.entries()) {
    if (side < SMOOTHING.leastSide || shape.length < 2) continue
    const keep = Math.exp(-1 / (side * SMOOTHING.reach))
    const step = width * inputsOf(shape.slice(axis + 1))
    for (let start = 0; start < result.length; start += side * step) {
      const last = start + (side - 1) * step
      for (let at = start + step; at < last + step; at++) result[at] += keep * result[at - step]
      for (let at = last - 1; at >= start; at--) result[at] += keep * result[at + step]
    }
  }
  return { values: result, width }
}

/** The sum of the features' variances. */
const TOTAL_VARIANCE = 3
const SPARE_DIRECTIONS = 9

/** A feature's deviation. Whitening in full would magnify noise, and none at all would hide small, slow parts. */
const sizeOf = (variance: number, lag: number) => Math.cbrt(variance) * Math.sqrt(Math.max(lag, 0.05))

/** Fits the projection to first views followed by their partners. */
export function fitProjection(views: Float32Array, shape: number[], dimension: number, seed: number): PixelProjection {
  const table = standardise(views, shape)
  const { inputs } = table
  // The last feature's place is taken by the network's bias.
  const most = clamp(32 * dimension, 64, 128) - 1
  const width = wholeVectors(Math.min(inputs, most + SPARE_DIRECTIONS))
  const filter = (basis: Rows) => smoothPictures(basis, shape)
  const { axes, scores, variances } = leadingAxes(table, { width, iterations: 2, stream: [seed, 'subspace'], filter })
  const kept = range(0, Math.min(most, inputs) - 1).filter((k) => variances[k] > 1e-6 * variances[0])
  const statistics = columnStatistics(scores)
  const sizes = kept.map((k) => sizeOf(variances[k], statistics[k].lag))
  const total = sum(sizes.map((size) => size ** 2))
  const shares = sizes.map((size) => size ** 2 / total)

  const features = wholeVectors(kept.length + 1)
  const [gains, entries] = [new Float32Array(features), new Int8Array(inputs * features)]
  for (const [feature, k] of kept.entries()) {
    let largest = 0
    for (let i = 0; i < inputs; i++) largest = Math.max(largest, Math.abs(axes.values[i * width + k]))
    for (let i = 0; i < inputs; i++)
      entries[i * features + feature] = Math.round((127 * axes.values[i * width + k]) / largest)
    gains[feature] = (largest / 127) * Math.sqrt((TOTAL_VARIANCE * shares[feature]) / variances[k])
  }
  return packProjection({ ...table, gains }, entries)
}
