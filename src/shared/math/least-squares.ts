import { rowCount, type Rows } from './rows'
import { Block, heap, kernel, withScratch } from './scratch'
import { cholesky, diagonalOf, solveBackward, solveForward } from './triangular'

/** An inverse triangle is found this many rows at a time, so as to skip most of its zeros. */
const INVERTED_AT_ONCE = 128

function factorOf(covariance: number[][], ridge = 0): Block {
  const ridged = Block.of(covariance, covariance.length)
  for (let i = 0; i < ridged.rows; i++) heap()[ridged.at(i, i)] += ridge
  return cholesky(ridged)
}

const independentColumns = (factor: Block) => diagonalOf(factor).flatMap((entry, j) => (entry > 0 ? j : []))

/** Replaces Cov(y, x) by the covariance of y with the whitened x. */
function whitenAndScore(cross: Block, factor: Block) {
  solveForward(cross, factor)
  let explained = 0
  for (let i = 0; i < cross.rows; i++) explained += kernel().dot(cross.at(i, 0), cross.at(i, 0), cross.columns)
  return { explained, rank: independentColumns(factor).length }
}

/**
 * Fits y from x, given Cov x and Cov(y, x). A predictor that is constant, or a combination of earlier ones, gets the
 * slope 0. `explained` is the variance of the fit, summed over y.
 */
export function leastSquares(covariance: number[][], cross: number[][], ridge = 0) {
  return withScratch(() => {
    const [factor, x] = [factorOf(covariance, ridge), Block.of(cross, covariance.length)]
    const fit = whitenAndScore(x, factor)
    solveBackward(x, factor)
    return { ...fit, slopes: x.toNested() }
  })
}

/** The same without the slopes, which are nearly half of the work. */
export const explainedVariance = (covariance: number[][], cross: Rows) =>
  withScratch(() => {
    const factor = factorOf(covariance)
    return whitenAndScore(Block.zeros(rowCount(cross), cross.width).load(cross), factor)
  })

/** The lower triangular L with LLᵀ = gram, for a semi-definite matrix. Its dependent columns are 0. */
export const choleskyRows = (gram: number[][]): Rows => withScratch(() => factorOf(gram).toRows())

/** W, with a row for each independent direction, such that W·Cov·Wᵀ = I. */
export function whitener(covariance: number[][]): Rows {
  return withScratch(() => {
    const factor = factorOf(covariance)
    const kept = independentColumns(factor)
    const inverse = Block.zeros(kept.length, factor.rows)
    kept.forEach((j, i) => (heap()[inverse.at(i, j)] = 1))
    for (let first = 0; first < kept.length; first += INVERTED_AT_ONCE) {
      const width = kept[Math.min(first + INVERTED_AT_ONCE, kept.length) - 1] + 1
      solveBackward(inverse.part(first, 0, INVERTED_AT_ONCE, width), factor.part(0, 0, width, width))
    }
    return inverse.toRows()
  })
}
