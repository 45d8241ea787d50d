import { clamp } from '@shared/base/numbers'
import { angleLimits } from '@shared/maps/rotation'
import { angleBetween, norm, type Vector } from '@shared/math/points'
import { bearingOf, directionAt } from '@shared/math/rotation-forms'

export const ROUND_ANGLE = 15
/** A round angle, and a round direction, pull in whatever comes within this many degrees. */
const [ANGLE_PULL, AXIS_PULL] = [3, 6]

const SIGNS = [-1, 0, 1]
/** The directions from a cube's centre to its faces, edges and corners. */
const ROUND_AXES = SIGNS.flatMap((x) => SIGNS.flatMap((y) => SIGNS.map((z): Vector => [x, y, z]))).filter(norm)

/** A multiple of 15° if one is near, and otherwise a whole degree. */
export function snapAngle(angle: number): number {
  const round = ROUND_ANGLE * Math.round(angle / ROUND_ANGLE)
  return clamp(Math.abs(angle - round) <= ANGLE_PULL ? round : Math.round(angle), angleLimits.min, angleLimits.max) + 0
}

/** A direction such as (1, 1, 0) if one is near, and otherwise one of whole degrees of longitude and latitude. */
export function snapAxis(axis: Vector, pull = AXIS_PULL): Vector {
  const { longitude, latitude } = bearingOf(axis)
  return (
    ROUND_AXES.find((round) => angleBetween(round, axis) <= pull) ??
    directionAt({ longitude: Math.round(longitude), latitude: Math.round(latitude) })
  )
}
