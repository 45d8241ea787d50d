import { determinant, identity, type Matrix3, matrixOf, product, transpose } from './matrix'
import { axisAngleOf, rotationAbout } from './orthogonal'
import { cross, dot, norm, scale, unit, type Vector } from './points'

/**
 * An element of O(3) as the eye sees it: a turn by `angle` degrees about `axis`, and then, if `mirror`, the reflection
 * across the plane normal to that axis.
 */
export interface Move {
  axis: Vector
  angle: number
  mirror: boolean
}

/** The degrees of R₃(yaw)·R₂(pitch)·R₁(roll), where R_k turns about z_k. */
export type EulerAngles = readonly [yaw: number, pitch: number, roll: number]
export type Quaternion = readonly [w: number, x: number, y: number, z: number]

export const DEGREES = 180 / Math.PI
/** Angles that differ by fewer degrees than this differ only by rounding. */
const SAME_ANGLE = 1e-6

export const negated = (q: Matrix3): Matrix3 => matrixOf((i, j) => -q[i][j])

/** Whether two angles in degrees are the same turn. */
export function isSameAngle(a: number, b: number): boolean {
  const apart = Math.abs(a - b) % 360
  return Math.min(apart, 360 - apart) < SAME_ANGLE
}

/** The rotation R with Q = ±R. In three dimensions −I is a mirror, so every mirror is minus a rotation. */
export const rotationPart = (q: Matrix3): Matrix3 => (determinant(q) < 0 ? negated(q) : q)

/**
 * The matrix of a move, or of the stage that its path from I has reached. The way to a mirror squashes the axis, and is
 * not orthogonal between its ends.
 */
export function moveMatrix({ axis, angle, mirror }: Move, progress = 1): Matrix3 {
  const [u, turn] = [unit(axis), rotationAbout(axis, angle * progress)]
  return mirror ? matrixOf((i, j) => turn[i][j] - 2 * progress * u[i] * u[j]) : turn
}

/** The move of an orthogonal matrix, with a unit axis and an angle from 0° to 180°. */
export function moveOf(q: Matrix3): Move {
  const mirror = determinant(q) < 0
  const turn = axisAngleOf(rotationPart(q))
  const [axis, angle] = mirror ? [scale(turn.axis, -1), 180 - turn.angle] : [turn.axis, turn.angle]
  // At 0° and 180° either end of the axis will do, and rounding must not choose between them.
  const backwards = isSameAngle(2 * angle, 0) && (axis.find((entry) => Math.abs(entry) > 1e-9) ?? 0) < 0
  return { axis: scale(axis, backwards ? -1 : 1), angle, mirror }
}

/** The product of moves that are made one after another. */
export const composed = (matrices: Matrix3[]): Matrix3 =>
  matrices.reduce((total, next) => product(next, total), identity)

/** The degrees of the turn that leads from one orthogonal matrix to another of the same determinant. */
export const angleApart = (a: Matrix3, b: Matrix3): number => axisAngleOf(product(a, transpose(b))).angle

export const eulerMatrix = ([yaw, pitch, roll]: EulerAngles): Matrix3 =>
  composed([roll, pitch, yaw].map((angle, k) => rotationAbout(identity[k], angle)))

/** At a pitch of ±90° yaw and roll turn about one axis, so only their sum or difference matters. */
export const isGimbalLock = ([, pitch]: EulerAngles): boolean => isSameAngle(2 * pitch, 180)

/** The Euler angles of a rotation. At gimbal lock the roll is 0. */
export function eulerAnglesOf(r: Matrix3): EulerAngles {
  const level = Math.hypot(r[2][1], r[2][2])
  const roll = level < 1e-12 ? 0 : Math.atan2(r[2][1], r[2][2])
  // The yaw is read with the roll undone, so that near the lock it makes up for the roll's error.
  const [cos, sin] = [Math.cos(roll), Math.sin(roll)]
  const yaw = Math.atan2(sin * r[0][2] - cos * r[0][1], cos * r[1][1] - sin * r[1][2])
  return [DEGREES * yaw, DEGREES * Math.atan2(-r[2][0], level), DEGREES * roll]
}

/** The unit quaternion of a rotation: of the two, that with w ≥ 0. */
export function quaternionOf(r: Matrix3): Quaternion {
  const { axis, angle } = moveOf(r)
  return [Math.cos(angle / DEGREES / 2), ...scale(axis, Math.sin(angle / DEGREES / 2))]
}

/** The rotation of a quaternion of any length but 0. */
export function quaternionMatrix([w, ...vector]: Quaternion): Matrix3 {
  const length = norm(vector)
  return length === 0 ? identity : rotationAbout(vector, 2 * DEGREES * Math.atan2(length, w))
}

/** A unit vector normal to `axis`. It changes smoothly with the axis, except where that is −e₃. */
export function normalTo(axis: Vector): Vector {
  const [x, y, z] = unit(axis)
  return z < 1e-9 - 1 ? [1, 0, 0] : unit([1 - (x * x) / (1 + z), (-x * y) / (1 + z), -x])
}

/** A direction's place on a globe whose north pole is e₃, in degrees. */
export const bearingOf = ([x, y, z]: Vector) => ({
  longitude: DEGREES * Math.atan2(y, x),
  latitude: DEGREES * Math.atan2(z, Math.hypot(x, y)),
})

export function directionAt({ longitude, latitude }: ReturnType<typeof bearingOf>): Vector {
  const [around, up] = [longitude / DEGREES, latitude / DEGREES]
  return [Math.cos(up) * Math.cos(around), Math.cos(up) * Math.sin(around), Math.sin(up)]
}

/** The degrees, up to 90, at which two planes meet, from their normals. */
export const angleOfPlanes = (a: Vector, b: Vector): number =>
  DEGREES * Math.atan2(norm(cross(a, b)), Math.abs(dot(a, b)))
