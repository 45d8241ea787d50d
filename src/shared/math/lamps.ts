import { sum } from '../base/numbers'
import { shapeSums } from './gaussian-shape'
import { distanceFromIdentity, trace } from './moments'
import { crossProducts, inner } from './products'
import { columnMeans, nested, rowCount, type Rows, strideOf } from './rows'

/** One part of the constraint h ~ N(0, I). It passes while the statistic is within the tolerance. */
export interface Lamp {
  statistic: number
  tolerance: number
  pass: boolean
}

export interface Lamps {
  /** ‖mean h‖. */
  mean: Lamp
  /** ‖Cov h − I‖_F. */
  covariance: Lamp
  /** The largest gap, after whitening, between a projection's characteristic function and the Gaussian's. */
  shape: Lamp
}

/** The statistics of a sample from which the three lamps are computed. */
export interface SampleStatistics {
  rows: number
  mean: number[]
  covariance: number[][]
  /** The mean of ‖h − mean h‖⁴. */
  fourthMoment: number
  /** The result of `shapeSums`; `shapeRows` is the number of rows that went into it. */
  shape: number[]
  shapeRows: number
}

/** The shape lamp reads no more rows than this. It then sees gaps of 0.015, and more rows would only cost time. */
export const MAX_SHAPE_ROWS = 64_000

/** −log α for the significance level α: on N(0, I), each lamp fails with a chance of at most 1 in 10,000. */
const NEG_LOG_ALPHA = Math.log(10_000)

const lamp = (statistic: number, tolerance: number): Lamp => ({ statistic, tolerance, pass: statistic <= tolerance })
const squaredNorm = (matrix: number[][]) => sum(matrix.map((row) => inner(row, row)))

/** Laurent and Massart's bound on Σ λ_k·χ²₁, from Σλ, Σλ² and the largest λ. */
const chiSquareBound = (total: number, squares: number, largest: number, negLogAlpha = NEG_LOG_ALPHA) =>
  total + 2 * Math.sqrt(squares * negLogAlpha) + 2 * largest * negLogAlpha

/** The tolerance follows the cloud's own spread, so a wrong covariance does not also fail the test of the mean. */
export function meanLamp({ rows, mean, covariance }: Pick<SampleStatistics, 'rows' | 'mean' | 'covariance'>): Lamp {
  const squares = squaredNorm(covariance)
  const largest = Math.min(Math.sqrt(squares), Math.max(...covariance.map((row) => sum(row.map(Math.abs)))))
  return lamp(Math.sqrt(inner(mean, mean)), Math.sqrt(chiSquareBound(trace(covariance), squares, largest) / rows))
}

/**
 * Heavy tails make a covariance harder to measure and widen the tolerance, but never so far that anything would pass.
 */
function covarianceLamp({ rows, covariance, fourthMoment }: SampleStatistics): Lamp {
  const n = covariance.length
  const entries = (n * (n + 1)) / 2
  const gaussian = (2 * chiSquareBound(entries, entries, 1, NEG_LOG_ALPHA * (1 + (2 * n) / rows))) / rows
  const excess = Math.max(0, fourthMoment - trace(covariance) ** 2 - 2 * squaredNorm(covariance))
  const widened = gaussian + (excess * chiSquareBound(1, 1, 1)) / rows
  return lamp(distanceFromIdentity(covariance), Math.sqrt(Math.max(gaussian, Math.min(widened, n / 4))))
}

/**
 * Each gap is a mean of bounded terms of variance at most ½. A single point has no shape, and gets the full gap of 1.
 */
function shapeLamp({ covariance, shape, shapeRows }: SampleStatistics): Lamp {
  const tolerance = Math.sqrt((NEG_LOG_ALPHA + Math.log(2 * shape.length)) / shapeRows)
  const largest = shape.reduce((most, gap) => Math.max(most, Math.abs(gap)), 0)
  return lamp(trace(covariance) > 0 ? largest / shapeRows : 1, tolerance)
}

export const evaluateLamps = (statistics: SampleStatistics): Lamps => ({
  mean: meanLamp(statistics),
  covariance: covarianceLamp(statistics),
  shape: shapeLamp(statistics),
})

export function fourthMomentOf(rows: Rows, mean: number[]): number {
  const [count, stride] = [rowCount(rows), strideOf(rows)]
  let total = 0
  for (let i = 0; i < count; i++) {
    let squares = 0
    for (let j = 0; j < rows.width; j++) squares += (rows.values[i * stride + j] - mean[j]) ** 2
    total += squares * squares
  }
  return total / count
}

/** The three lamps for independent rows of any width. */
export function lampsOf(h: Rows): Lamps {
  const rows = rowCount(h)
  const mean = columnMeans(h)
  const centred = { ...h, origin: mean }
  const covariance = nested(crossProducts(centred, centred)).map((row) => row.map((total) => total / rows))
  const thinned = { ...h, stride: strideOf(h) * Math.ceil(rows / MAX_SHAPE_ROWS) }
  return evaluateLamps({
    rows,
    mean,
    covariance,
    fourthMoment: fourthMomentOf(h, mean),
    shape: shapeSums(thinned, covariance),
    shapeRows: rowCount(thinned),
  })
}
