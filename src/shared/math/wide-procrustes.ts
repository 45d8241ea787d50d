import { eigenOf } from './eigen'
import { crossProducts, multiply } from './products'
import { normals } from './random'
import { nested, rowAt, rowsOf, transposed } from './rows'
import { scratch, simd } from './scratch'

/**
 * Squaring the matrix loses directions shorter than this, relative to the longest. Random directions replace them, and
 * fit as well.
 */
const RANK_TOLERANCE = 1e-9

/** Sets `vector` to `start` less its parts along `basis`, and returns the length that is left. */
function orthogonalise(vector: Float64Array, start: ArrayLike<number>, basis: Float64Array[]): number {
  vector.set(start)
  const before = Math.sqrt(simd.dot(vector, vector))
  for (const unit of basis) simd.add(vector, -simd.dot(vector, unit), unit)
  const after = Math.sqrt(simd.dot(vector, vector))
  return after > 0 && after < before / 100 ? orthogonalise(vector, vector, basis) : after
}

/** Solves the same problem as `procrustes`, for matrices too large for its SVD. It finds V from MᵀM, and U from MV. */
export function wideProcrustes(crossMoment: number[][]): number[][] {
  const m = rowsOf(crossMoment)
  const { values, vectors } = eigenOf(nested(crossProducts(m, m)), { withVectors: true })
  const right = rowsOf(vectors)
  const images = multiply(right, transposed(m))
  const left = scratch(m.width, m.width)
  left.forEach((vector, k) => {
    const basis = left.slice(0, k)
    let length = orthogonalise(vector, rowAt(images, k), basis)
    if (length <= RANK_TOLERANCE * Math.sqrt(values[0]))
      length = orthogonalise(vector, normals([0, 'free direction', k], m.width), basis)
    for (let j = 0; j < m.width; j++) vector[j] /= length
  })
  return nested(crossProducts(rowsOf(left), right))
}
