import { range } from '../base/numbers'
import { scratch, simd } from './scratch'

// Householder's reduction, then implicit QL. ml-matrix does the same down the columns of nested arrays, which takes a
// minute at 1,024 dimensions; here every inner loop runs along a row.

const MAX_SWEEPS = 60

/**
 * Reduces the matrix to tridiagonal form in place. Row i is left holding the v of the reflection I − 2vvᵀ on the first
 * i coordinates. `beside[i]` joins i and i + 1.
 */
function tridiagonalise(rows: Float64Array[], p: Float64Array) {
  const [diagonal, offDiagonal] = [new Float64Array(rows.length), new Float64Array(rows.length)]
  for (let i = rows.length - 1; i > 0; i--) {
    diagonal[i] = rows[i][i]
    const v = rows[i].subarray(0, i)
    const length = Math.sqrt(simd.dot(v, v))
    if (length < Number.EPSILON ** 2) {
      v.fill(0)
      continue
    }
    offDiagonal[i - 1] = v[i - 1] > 0 ? -length : length
    v[i - 1] -= offDiagonal[i - 1]
    const size = Math.sqrt(simd.dot(v, v))
    for (let j = 0; j < i; j++) v[j] /= size

    p.fill(0)
    for (let j = 0; j < i; j++) {
      p[j] += simd.dot(rows[j], v, j + 1)
      simd.add(p, v[j], rows[j], j)
    }
    simd.add(p, -simd.dot(p, v, i), v, i)
    for (let j = 0; j < i; j++) {
      simd.add(rows[j], -2 * v[j], p, j + 1)
      simd.add(rows[j], -2 * p[j], v, j + 1)
    }
  }
  diagonal[0] = rows[0][0]
  return { diagonal, offDiagonal }
}

/** Fills `basis` with the rows of the reflections' product. */
function accumulateReflectors(reflectors: Float64Array[], basis: Float64Array[]): void {
  basis.forEach((vector, row) => {
    vector[row] = 1
    for (let i = row + 1; i < reflectors.length; i++)
      simd.add(vector, -2 * simd.dot(vector, reflectors[i], i), reflectors[i], i)
  })
}

/** One shifted QL sweep over the block from `first` to `last`. */
function qlSweep(d: Float64Array, e: Float64Array, first: number, last: number, vectors: Float64Array[]): void {
  const slope = (d[first + 1] - d[first]) / (2 * e[first])
  let g = d[last] - d[first] + e[first] / (slope + (slope < 0 ? -1 : 1) * Math.hypot(slope, 1))
  let [cos, sin, shift] = [1, 1, 0]
  for (let i = last - 1; i >= first; i--) {
    const [f, b] = [sin * e[i], cos * e[i]]
    const r = (e[i + 1] = Math.hypot(f, g))
    ;[sin, cos] = r > 0 ? [f / r, g / r] : [0, 1]
    g = d[i + 1] - shift
    const t = (d[i] - g) * sin + 2 * cos * b
    shift = sin * t
    d[i + 1] = g + shift
    g = cos * t - b
    if (vectors.length > 0) simd.rotate(vectors[i], vectors[i + 1], cos, sin)
  }
  d[first] -= shift
  e[first] = g
  e[last] = 0
}

/** Returns the eigenvalues of a positive semi-definite matrix, descending, and on request its eigenvectors as rows. */
export function eigenOf(matrix: number[][], { withVectors = false } = {}) {
  const scale = Math.max(...matrix.map((row, i) => row[i])) || 1
  const [work, ...vectors] = scratch(1 + (withVectors ? 2 : 1) * matrix.length, matrix.length)
  const rows = vectors.splice(0, matrix.length)
  rows.forEach((row, i) => row.set(matrix[i].map((entry) => entry / scale)))
  const { diagonal, offDiagonal } = tridiagonalise(rows, work)
  accumulateReflectors(rows, vectors)
  for (let first = 0; first < matrix.length; first++)
    for (let sweeps = 0; sweeps < MAX_SWEEPS; sweeps++) {
      let last = first
      while (Math.abs(offDiagonal[last]) > Number.EPSILON) last++
      if (last === first) break
      qlSweep(diagonal, offDiagonal, first, last, vectors)
    }
  const order = range(0, matrix.length - 1).sort((a, b) => diagonal[b] - diagonal[a])
  return {
    values: order.map((i) => Math.max(0, diagonal[i] * scale)),
    vectors: withVectors ? order.map((i) => vectors[i].slice()) : [],
  }
}
