export type Dimension = 1 | 2 | 3
export type Vector = readonly [number, number, number]

/** Points packed three numbers each, whatever the dimension; unused coordinates are 0. */
export type Points = Float32Array | Float64Array

export const pointAt = (points: Points, index: number): Vector => [
  points[3 * index],
  points[3 * index + 1],
  points[3 * index + 2],
]

/** Zeroes the coordinates beyond `dimension`, so that a 2D cloud is the projection of the 3D one with the same seed. */
export function flatten<P extends Points>(points: P, dimension: Dimension): P {
  for (let axis = dimension; axis < 3; axis++) for (let i = axis; i < points.length; i += 3) points[i] = 0
  return points
}

export const flattened = ([x, y, z]: Vector, dimension: number): Vector => [
  x,
  dimension > 1 ? y : 0,
  dimension > 2 ? z : 0,
]

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
export const norm = (a: Vector): number => Math.hypot(...a)
export const scale = (a: Vector, factor: number): Vector => [a[0] * factor, a[1] * factor, a[2] * factor]
export const unit = (a: Vector): Vector => scale(a, 1 / norm(a))
export const add = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
export const subtract = (a: Vector, b: Vector): Vector => add(a, scale(b, -1))
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
]

/** Draws a point's first `dimension` coordinates in to the ball of this radius, if they lie outside it. */
export function withinRadius(point: Vector, radius: number, dimension: number): Vector {
  const shown = flattened(point, dimension)
  return norm(shown) > radius ? add(subtract(point, shown), scale(shown, radius / norm(shown))) : point
}

/** The angle between two vectors, in degrees. */
export const angleBetween = (a: Vector, b: Vector): number => (Math.atan2(norm(cross(a, b)), dot(a, b)) * 180) / Math.PI
