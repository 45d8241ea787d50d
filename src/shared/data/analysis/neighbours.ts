import { sum } from '../../base/numbers'
import { inner, multiplyTransposed } from '../../math/products'
import { columnMeans, rowAt, rowCount, type Rows } from '../../math/rows'
import type { Measurement } from '../../math/statistics'
import type { Rest } from '../report'
import { rescaled, thinned } from './subsets'

const MAX_ROWS = 2000
const BLOCKS = 8
/** In more dimensions than this, the nearest of those rows is hardly nearer than any other. */
const MAX_LATENTS = 64

function centredSample(table: Rows) {
  const sample = thinned(table, MAX_ROWS)
  return rescaled(sample, columnMeans(sample))
}

/** For each row, the nearest outside its own block of rows, so that a trajectory's next frame is not its neighbour. */
function nearestRows(keys: Rows): Uint32Array {
  const count = rowCount(keys)
  const halves = new Float64Array(count).map((_, i) => inner(rowAt(keys, i), rowAt(keys, i)) / 2)
  const nearest = new Uint32Array(count)
  for (let block = 0; block < BLOCKS; block++) {
    const [from, to] = [block, block + 1].map((k) => Math.floor((k * count) / BLOCKS))
    const own = { values: keys.values.subarray(from * keys.width, to * keys.width), width: keys.width }
    const products = multiplyTransposed(own, keys).values
    for (let i = from; i < to; i++)
      for (let j = 0, least = Infinity; j < count; j++) {
        const distance = halves[j] - products[(i - from) * count + j]
        if (distance >= least || (j >= from && j < to)) continue
        least = distance
        nearest[i] = j
      }
  }
  return nearest
}

/** For each column, the sum of its products with the neighbours' values, and of its squares. */
function sharedSums({ values, width }: Rows, nearest: Uint32Array) {
  const [shared, squares] = [Array<number>(width).fill(0), Array<number>(width).fill(0)]
  nearest.forEach((other, row) => {
    for (let j = 0; j < width; j++) {
      const [a, b] = [values[row * width + j], values[other * width + j]]
      shared[j] += a * b
      squares[j] += (a * a + b * b) / 2
    }
  })
  return { shared, squares }
}

const standardError = (table: Rows, effectiveRows: number) => Math.min(rowCount(table), MAX_ROWS, effectiveRows) ** -0.5

/**
 * The share of each latent's variance that rows near in h have in common. It shows a latent that h holds in a form that
 * no linear fit reads.
 */
export function heldByNeighbours(z: Rows, h: Rows, effectiveRows: number): Measurement[] {
  const { shared, squares } = sharedSums(centredSample(z), nearestRows(centredSample(h)))
  return shared.map((total, j) => ({
    measured: total / squares[j] || 0,
    standardError: standardError(z, effectiveRows),
  }))
}

/**
 * Tells what the linear fit leaves of h: rows near in z share curvature, and do not share noise. It is null where the
 * neighbours are too few or too far to tell.
 */
export function kindOfRest(z: Rows, residuals: Rows, effectiveRows: number): Rest | null {
  if (z.width > MAX_LATENTS) return null
  const keys = centredSample(z)
  const nearest = nearestRows(keys)
  const [ofZ, ofRest] = [keys, centredSample(residuals)].map((table) => {
    const { shared, squares } = sharedSums(table, nearest)
    return sum(shared) / sum(squares) || 0
  })
  // Neighbours that share this much of z share about its square of a quadratic.
  const sensitivity = Math.max(ofZ, 0.01) ** 2
  const [curved, error] = [ofRest / sensitivity, standardError(z, effectiveRows) / sensitivity]
  if (curved > Math.max(0.1, 4 * error)) return curved > 0.6 ? 'curvature' : 'both'
  return error < 0.125 && curved < Math.max(0.1, 2.5 * error) ? 'noise' : null
}
