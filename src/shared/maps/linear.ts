import { corner, type Matrix3, product, transformPoints, transpose } from '../math/matrix'
import type { Dimension } from '../math/points'
import { componentSpectrum } from '../math/spectrum'
import type { LatentMap } from './map'

/** h = Az. The matrix must not mix the axes within `dimension` with those beyond it. */
export const linearMap = (matrix: Matrix3, dimension: Dimension): LatentMap => ({
  dimension,
  origin: 'constructed',
  matrix,
  apply: (z, h) => transformPoints(matrix, z, h),
  spectrum() {
    const covariance = corner(product(matrix, transpose(matrix)), dimension)
    const components = covariance.map((row, i) => componentSpectrum([0, 1], { variance: row[i] }))
    return { components, covariance, linear: corner(matrix, dimension) }
  },
})
