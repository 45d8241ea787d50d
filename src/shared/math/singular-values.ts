import { Matrix, SingularValueDecomposition } from 'ml-matrix'

/** A singular value this much smaller than the largest is 0 but for rounding. */
const NEGLIGIBLE = 1e-12

/** What A = UΣVᵀ tells of a square matrix. */
export function singularValuesOf(a: number[][]) {
  const { diagonal, leftSingularVectors: u, rightSingularVectors: v } = new SingularValueDecomposition(new Matrix(a))
  const values = diagonal.map((value) => (value > NEGLIGIBLE * diagonal[0] ? value : 0))
  return {
    /** From the largest down. */
    values,
    /** The directions of the ellipsoid's semi-axes. */
    directions: u.transpose().to2DArray(),
    rank: values.filter(Boolean).length,
    /** UVᵀ. A singular matrix has others that are as near. */
    nearestOrthogonal: u.mmul(v.transpose()).to2DArray(),
  }
}

export type SingularValues = ReturnType<typeof singularValuesOf>
