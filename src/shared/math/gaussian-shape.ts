import { CholeskyDecomposition } from 'ml-matrix'
import { range } from '../base/numbers'
import { addScaled, inner } from './products'
import { normals } from './random'
import { columnMeans, rowCount, type Rows } from './rows'

/** The real and imaginary parts of the characteristic function at t = 1, 2 and 3. */
const GAUSSIAN = [1, 2, 3].flatMap((t) => [Math.exp((-t * t) / 2), 0])
const [MAX_DIAGONALS, RANDOM_DIRECTIONS] = [12, 16]
/**
 * This ridge lets a singular covariance be factorised; a direction with no spread of its own then has none after
 * whitening.
 */
const RIDGE = 1e-9

/** Directions that mix the coordinates of the whitened cloud: the diagonals of neighbouring axes, and random ones. */
function mixedDirections(width: number): Float64Array[] {
  if (width === 1) return []
  const diagonals = range(0, Math.min(MAX_DIAGONALS, width * (width - 1)) - 1).map((k) => {
    const direction = new Float64Array(width)
    direction[k >> 1] = 1
    direction[((k >> 1) + 1) % width] = k % 2 ? -1 : 1
    return direction
  })
  return [...diagonals, ...range(1, RANDOM_DIRECTIONS).map((k) => Float64Array.from(normals([0, 'shape', k], width)))]
}

/** How many numbers `shapeSums` returns. */
export const shapeTestCount = (width: number): number => GAUSSIAN.length * (width + mixedDirections(width).length)

/** With Cov = LLᵀ, projecting the whitened rows on u is projecting the rows themselves on L⁻ᵀu. */
function unwhitened(directions: Float64Array[], covariance: number[][]): Float64Array[] {
  const ridged = covariance.map((row, i) => row.with(i, row[i] * (1 + RIDGE) || 1))
  const factor = new CholeskyDecomposition(ridged).lowerTriangularMatrix
    .to2DArray()
    .map((row) => Float64Array.from(row))
  for (const x of directions)
    for (let j = x.length - 1; j >= 0; j--) addScaled(x, -(x[j] /= factor[j][j]), factor[j], j)
  return directions
}

/**
 * Σ (e^(itx) − e^(−t²/2)) over the standardised values. Values with no more variance than `minVariance` add nothing.
 */
function characteristicGaps(values: Float64Array, minVariance: number): number[] {
  const count = values.length
  const [mean] = columnMeans({ values, width: 1 })
  for (let i = 0; i < count; i++) values[i] -= mean
  const variance = inner(values, values) / count
  if (!(variance > minVariance)) return GAUSSIAN.map(() => 0)
  const sums = Float64Array.from(GAUSSIAN, (expected) => -count * expected)
  const factor = 1 / Math.sqrt(variance)
  for (let i = 0; i < count; i++) {
    const cos = Math.cos(factor * values[i])
    const sin = Math.sin(factor * values[i])
    sums[0] += cos
    sums[1] += sin
    sums[2] += 2 * cos * cos - 1
    sums[3] += 2 * sin * cos
    sums[4] += cos * (4 * cos * cos - 3)
    sums[5] += sin * (3 - 4 * sin * sin)
  }
  return [...sums]
}

/**
 * A law is Gaussian exactly when all its projections are. These are the summed gaps between the characteristic function
 * of each of many projections and the Gaussian's, blind to mean and covariance. Sums of separate batches can be added.
 */
export function shapeSums(rows: Rows, covariance: number[][]): number[] {
  const { values, width, stride = width } = rows
  const projected = new Float64Array(rowCount(rows))
  const alongAxes = range(0, width - 1).flatMap((axis) => {
    for (let i = 0; i < projected.length; i++) projected[i] = values[i * stride + axis]
    return characteristicGaps(projected, 0)
  })
  const mixed = unwhitened(mixedDirections(width), covariance).flatMap((direction) => {
    for (let i = 0; i < projected.length; i++) {
      let total = 0
      for (let j = 0; j < width; j++) total += direction[j] * values[i * stride + j]
      projected[i] = total
    }
    return characteristicGaps(projected, 0.01)
  })
  return [...alongAxes, ...mixed]
}
