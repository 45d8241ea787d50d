import { Matrix, SingularValueDecomposition } from 'ml-matrix'
import { addProduct } from './block-products'
import { Block, heap, withScratch } from './scratch'
import { solveForward } from './triangular'
import { wideProcrustes } from './wide-procrustes'

const MAX_SVD_WIDTH = 16

/** The orthogonal Q that minimises mean ‖h − Qz‖², from mean(h·zᵀ). Mirrors are allowed. */
export function procrustes(crossMoment: number[][]): number[][] {
  const { leftSingularVectors, rightSingularVectors } = new SingularValueDecomposition(new Matrix(crossMoment))
  return leftSingularVectors.mmul(rightSingularVectors.transpose()).to2DArray()
}

/** The polar factor UVᵀ of a matrix with at least as many rows as columns. Its columns are orthonormal at any rank. */
export const orthogonalFactor = (m: number[][]): number[][] =>
  (m.length >= m[0].length && m[0].length > MAX_SVD_WIDTH ? wideProcrustes : procrustes)(m)

/** Brings the largest entry left in row k to the diagonal, and returns the sign that this adds to the determinant. */
function pivot(a: Block, k: number): number {
  const memory = heap()
  let best = k
  for (let j = k + 1; j < a.columns; j++) if (Math.abs(memory[a.at(k, j)]) > Math.abs(memory[a.at(k, best)])) best = j
  for (let i = 0; i < a.rows; i++) {
    const entry = memory[a.at(i, k)]
    memory[a.at(i, k)] = memory[a.at(i, best)]
    memory[a.at(i, best)] = entry
  }
  return (best === k ? 1 : -1) * Math.sign(memory[a.at(k, k)])
}

/** Gaussian elimination on `count` rows from `first` on, half at a time. Returns the sign that their pivots give. */
function eliminate(a: Block, first: number, count: number): number {
  if (count === 1) return pivot(a, first)
  const [half, rows] = [count >> 1, a.part(first, first, count)]
  const sign = eliminate(a, first, half)
  const multipliers = rows.part(half, 0, count, half)
  solveForward(multipliers, rows.part(0, 0, half, half).transposed)
  addProduct(rows.part(half, half), -1, multipliers, rows.part(0, half, half).transposed)
  return sign * eliminate(a, first + half, count - half)
}

export const determinantSign = (q: number[][]): 1 | -1 =>
  withScratch(() => (eliminate(Block.of(q), 0, q.length) < 0 ? -1 : 1))
