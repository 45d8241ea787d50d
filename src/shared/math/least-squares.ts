import { type Rows, rowsOf, transposed, zeroRows } from './rows'
import { scratch, simd } from './scratch'

/** A predictor with less than this share of its variance left by the ones before it adds only rounding error. */
const RANK_TOLERANCE = 1e-11

/** Solves x ← L⁻¹x in place, on the first `length` entries. */
function forwardSubstitute(factor: Float64Array[], x: Float64Array, length = x.length): void {
  for (let j = 0; j < length; j++) x[j] = factor[j][j] && (x[j] - simd.dot(factor[j], x, j)) / factor[j][j]
}

/** Fills `factor` with Cholesky's L, which has zeros in the column of each dependent predictor. */
function cholesky(covariance: number[][], factor: Float64Array[], ridge = 0): void {
  factor.forEach((row, i) => {
    row.set(covariance[i])
    row[i] += ridge
    forwardSubstitute(factor, row, i)
    const left = row[i] - simd.dot(row, row, i)
    row[i] = left > RANK_TOLERANCE * row[i] ? Math.sqrt(left) : 0
  })
}

/**
 * Fits y from x, given Cov x and Cov(y, x). A predictor that is constant, or a combination of earlier ones, gets the
 * slope 0. `explained` is the variance of the fit, summed over y.
 */
export function leastSquares(covariance: number[][], cross: number[][], ridge = 0) {
  const [x, ...factor] = scratch(covariance.length + 1, covariance.length)
  cholesky(covariance, factor, ridge)
  let explained = 0
  const slopes = cross.map((entries) => {
    x.set(entries)
    forwardSubstitute(factor, x)
    explained += simd.dot(x, x)
    for (let j = x.length - 1; j >= 0; j--) {
      x[j] = factor[j][j] && x[j] / factor[j][j]
      simd.add(x, -x[j], factor[j], j)
    }
    return Array.from(x)
  })
  return { slopes, explained, rank: factor.filter((row, j) => row[j] > 0).length }
}

/** A square L with LLᵀ = gram, for a semi-definite matrix. It need not be triangular if the matrix is nearly singular. */
export function choleskyRows(gram: number[][]): Rows {
  const factor = scratch(gram.length, gram.length)
  cholesky(gram, factor)
  return rowsOf(factor.map((row, i) => row.fill(0, i + 1)))
}

/** W, with a row for each independent direction, such that W·Cov·Wᵀ = I. */
export function whitener(covariance: number[][]): Rows {
  const [x, ...factor] = scratch(covariance.length + 1, covariance.length)
  cholesky(covariance, factor)
  const kept = [...factor.keys()].filter((j) => factor[j][j] > 0)
  if (kept.length === 0) return zeroRows(0, x.length)
  const columns = factor.map((_, j) => {
    x.fill(0)[j] = 1
    forwardSubstitute(factor, x)
    return kept.map((i) => x[i])
  })
  return transposed(rowsOf(columns))
}
