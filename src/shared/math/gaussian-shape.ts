import { range } from '../base/numbers'
import { batchesOf, multiplyTransposed } from './products'
import { normals } from './random'
import { columnMeans, rowCount, type Rows, strideOf } from './rows'
import { Block, heap, kernel, withScratch } from './scratch'
import { cholesky, solveBackward } from './triangular'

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
function unwhitened(directions: Float64Array[], covariance: number[][]): Rows {
  return withScratch(() => {
    const [x, ridged] = [Block.of(directions, covariance.length), Block.of(covariance)]
    covariance.forEach((row, i) => (heap()[ridged.at(i, i)] = row[i] * (1 + RIDGE) || 1))
    solveBackward(x, cholesky(ridged))
    return x.toRows()
  })
}

function columnVariances(rows: Rows, means: number[]): Float64Array {
  const { values, width } = rows
  const [count, stride, squares] = [rowCount(rows), strideOf(rows), new Float64Array(width)]
  for (let i = 0; i < count; i++)
    for (let j = 0; j < width; j++) {
      const centred = values[i * stride + j] - means[j]
      squares[j] += centred * centred
    }
  return squares.map((total) => total / count)
}

/**
 * Σ (e^(itx) − e^(−t²/2)) over each standardised column. One with no more variance than `minVariance` adds nothing.
 */
function characteristicGaps(rows: Rows, minVariance: number): number[] {
  const [count, origin] = [rowCount(rows), columnMeans(rows)]
  const factors = columnVariances(rows, origin).map((variance) => (variance > minVariance ? variance ** -0.5 : 0))
  return withScratch(() => {
    const [sums, scales] = [Block.zeros(GAUSSIAN.length, rows.width), Block.of([factors])]
    const [batchAt, { addWaves }] = [batchesOf({ ...rows, origin }), kernel()]
    for (let first = 0; first < count;) {
      const batch = batchAt(first)
      for (let i = 0; i < batch.rows; i++) addWaves(sums.start, sums.rowStep, batch.at(i, 0), scales.start, rows.width)
      first += batch.rows
    }
    return sums.transposed
      .toNested()
      .flatMap((waves, j) => waves.map((total, k) => factors[j] && total - count * GAUSSIAN[k]))
  })
}

/**
 * A law is Gaussian exactly when all its projections are. These are the summed gaps between the characteristic function
 * of each of many projections and the Gaussian's, blind to mean and covariance. Sums of separate batches can be added.
 */
export function shapeSums(rows: Rows, covariance: number[][]): number[] {
  const alongAxes = characteristicGaps(rows, 0)
  if (rows.width === 1) return alongAxes
  const projected = multiplyTransposed(rows, unwhitened(mixedDirections(rows.width), covariance))
  return [...alongAxes, ...characteristicGaps(projected, 0.01)]
}
