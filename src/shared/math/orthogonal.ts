import { clamp } from '../base/numbers'
import { determinant, type Matrix3, matrixOf, product } from './matrix'
import { norm, scale, unit, type Vector } from './points'
import { normals, type Stream, uniforms } from './random'

/** An element of O(3): negate z₁ if `mirror`, then turn by `angle` degrees about `axis`. */
export interface AxisAngle {
  axis: Vector
  angle: number
  mirror: boolean
}

/** Every rotation of the plane is about this axis. */
export const PLANE_AXIS: Vector = [0, 0, 1]

const RADIANS = Math.PI / 180
const flipFirstAxis = (sign: number) => matrixOf((i, j) => (i !== j ? 0 : i === 0 ? sign : 1))

/** The matrix that rotates by `angle` degrees about `axis`, by Rodrigues' formula. */
export function rotationAbout(axis: Vector, angle: number): Matrix3 {
  const u = unit(axis)
  const [cos, sin] = [Math.cos(angle * RADIANS), Math.sin(angle * RADIANS)]
  const skew = [
    [0, -u[2], u[1]],
    [u[2], 0, -u[0]],
    [-u[1], u[0], 0],
  ]
  return matrixOf((i, j) => (i === j ? cos : 0) + sin * skew[i][j] + (1 - cos) * u[i] * u[j])
}

export const axisAngleMatrix = ({ axis, angle, mirror }: AxisAngle): Matrix3 =>
  product(rotationAbout(axis, angle), flipFirstAxis(mirror ? -1 : 1))

function fromQuaternion(w: number, vector: Vector, mirror: boolean): AxisAngle {
  const length = norm(vector)
  if (length < 1e-12 * Math.abs(w)) return { axis: PLANE_AXIS, angle: 0, mirror }
  return {
    axis: scale(vector, (w < 0 ? -1 : 1) / length),
    angle: (2 * Math.atan2(length, Math.abs(w))) / RADIANS,
    mirror,
  }
}

/** Decomposes an orthogonal matrix into a mirror, an axis and an angle from 0° to 180°. */
export function axisAngleOf(q: Matrix3): AxisAngle {
  const mirror = determinant(q) < 0
  const [[a, b, c], [d, e, f], [g, h, i]] = product(q, flipFirstAxis(mirror ? -1 : 1))
  // Each row is a multiple of the quaternion; the one with the largest diagonal entry is the most accurate.
  const rows = [
    [1 + a + e + i, h - f, c - g, d - b],
    [h - f, 1 + a - e - i, b + d, c + g],
    [c - g, b + d, 1 - a + e - i, f + h],
    [d - b, c + g, f + h, 1 - a - e + i],
  ]
  const [w, x, y, z] = rows[rows.reduce((best, row, k) => (row[k] > rows[best][best] ? k : best), 0)]
  return fromQuaternion(w, [x, y, z], mirror)
}

/** Rewrites a rotation of the plane as one about `PLANE_AXIS`, with an angle from 0° to 360°. */
export const inPlane = ({ axis, angle, mirror }: AxisAngle): AxisAngle => ({
  axis: PLANE_AXIS,
  angle: axis[2] < 0 ? 360 - angle : angle,
  mirror,
})

/**
 * Draws uniformly from O(n), mirrors included. In 3D it relies on the fact that a Gaussian quaternion points in a
 * uniform direction.
 */
export function randomAxisAngle(stream: Stream, dimension: number): AxisAngle {
  const [coin, fraction] = uniforms([...stream, 0], 2)
  const mirror = coin < 0.5
  if (dimension < 3) return { axis: PLANE_AXIS, angle: 360 * fraction, mirror }
  const [w, x, y, z] = normals([...stream, 1], 4)
  return fromQuaternion(w, [x, y, z], mirror)
}

/**
 * Undoes `q` gradually as `progress` goes from 0 to 1: the result times q goes from q to the identity. No path within
 * O(n) leaves a mirror, so a mirror is undone last, by passing through the flat cloud.
 */
export function partialInverse(q: Matrix3, progress: number): Matrix3 {
  const { axis, angle, mirror } = axisAngleOf(q)
  if (!mirror) return rotationAbout(axis, -angle * progress)
  const turned = rotationAbout(axis, -angle * clamp(progress / 0.6, 0, 1))
  return product(flipFirstAxis(Math.cos(Math.PI * clamp((progress - 0.6) / 0.4, 0, 1))), turned)
}
