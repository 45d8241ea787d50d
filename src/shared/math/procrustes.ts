import { determinant, Matrix, SingularValueDecomposition } from 'ml-matrix'
import { wideProcrustes } from './wide-procrustes'

const MAX_SVD_WIDTH = 64

/** The orthogonal Q that minimises mean ‖h − Qz‖², from mean(h·zᵀ). Mirrors are allowed. */
export function procrustes(crossMoment: number[][]): number[][] {
  const { leftSingularVectors, rightSingularVectors } = new SingularValueDecomposition(new Matrix(crossMoment))
  return leftSingularVectors.mmul(rightSingularVectors.transpose()).to2DArray()
}

/** The polar factor UVᵀ of a matrix with at least as many rows as columns. Its columns are orthonormal at any rank. */
export const orthogonalFactor = (m: number[][]): number[][] =>
  (m.length > MAX_SVD_WIDTH && m.length === m[0].length ? wideProcrustes : procrustes)(m)

export const determinantSign = (q: number[][]): 1 | -1 => (determinant(new Matrix(q)) < 0 ? -1 : 1)
