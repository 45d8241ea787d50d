import { Matrix, SingularValueDecomposition } from 'ml-matrix'

/** The orthogonal Q that minimises mean ‖h − Qz‖², from mean(h·zᵀ). Mirrors are allowed. */
export function procrustes(crossMoment: number[][]): number[][] {
  const { leftSingularVectors, rightSingularVectors } = new SingularValueDecomposition(new Matrix(crossMoment))
  return leftSingularVectors.mmul(rightSingularVectors.transpose()).to2DArray()
}
