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

/** A picture's pixels share a unit. A vector's columns need not, but one that is rarely lit must not be blown up. */
function standardise(x: Float32Array, shape: number[]): Standardised & { total: number } {
  const inputs = inputsOf(shape)
  const columns = columnStatistics({ values: x, width: inputs })
  const sizes = columns.map(({ variance, span }) => Math.max(Math.sqrt(variance), span / 8))
  const largest = sizes.reduce((a, b) => Math.max(a, b))
  const isPicture = shape.filter((side) => side > 1).length > 1
  const scale = Float32Array.from(sizes, (size) => (size > 1e-30 ? 1 / (isPicture ? largest : size) : 0))
  const total = sum(columns.map(({ variance }, i) => variance * scale[i] ** 2))
  return { x, inputs, mean: Float32Array.from(columns, ({ mean }) => mean), scale, total }
}

function mixWithPartners(y: Float32Array): void {
  const half = y.length / 2
  const [own, other] = [0.5, 1]
  for (let i = 0; i < half; i++) {
    const [a, b] = [y[i], y[half + i]]
    y[i] = own * a + other * b
    y[half + i] = own * b + other * a
  }
}

const TOTAL_VARIANCE = 2

/** Fits the projection to first views followed by their partners. */
export function fitProjection(views: Float32Array, shape: number[], dimension: number, seed: number): PixelProjection {
  const table = standardise(views, shape)
  const { inputs } = table
  const most = clamp(32 * dimension, 64, 128) - 1
  const width = wholeVectors(Math.min(inputs, most + 9))
  const search = { width, iterations: 2, stream: [seed, 'subspace'] as const, mix: mixWithPartners }
  const { axes, scores, variances } = leadingAxes(table, search)
  const kept = range(0, Math.min(most, inputs) - 1).filter((k) => variances[k] > 1e-6 * variances[0])
  const sizes = kept.map((k) => variances[k] ** 0.25)
  const norm = Math.sqrt(sum(sizes.map((size) => size * size)) / TOTAL_VARIANCE)

  const features = wholeVectors(kept.length + 1)
  const [gains, entries] = [new Float32Array(features), new Int8Array(inputs * features)]
  for (const [feature, k] of kept.entries()) {
    let largest = 0
    for (let i = 0; i < inputs; i++) largest = Math.max(largest, Math.abs(axes.values[i * width + k]))
    for (let i = 0; i < inputs; i++)
      entries[i * features + feature] = Math.round((127 * axes.values[i * width + k]) / largest)
    gains[feature] = ((largest / 127) * sizes[feature]) / norm / Math.sqrt(variances[k])
  }
  return packProjection({ ...table, gains }, entries)
}
