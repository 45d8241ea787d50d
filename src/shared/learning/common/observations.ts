import type { Points } from '../../math/points'
import type { Stream } from '../../math/random'

/** All that a learner may know of the world: positive pairs of observations, and never z or the mixing. */
export interface Observations {
  dimension: number
  pairs(stream: Stream, count: number): { x: Points; next: Points }
}

/** Points are packed three numbers each, as everywhere else, unless they need more. */
export const strideFor = (dimension: number): number => Math.max(3, dimension)

export function sortedAxis(x: Points, dimension: number, axis: number): Float32Array {
  const stride = strideFor(dimension)
  return new Float32Array(x.length / stride).map((_, i) => x[stride * i + axis]).sort()
}
