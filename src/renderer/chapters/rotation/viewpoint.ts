import type { Edit } from '@shared/document/scene'
import { identity, type Matrix3, transpose } from '@shared/math/matrix'
import { axisAngleOf, rotationAbout } from '@shared/math/orthogonal'
import { dot, unit, type Vector } from '@shared/math/points'
import { composed } from '@shared/math/rotation-forms'

/** An axis is best seen at this cosine to the line of sight: it is then long, and its circle is still open. */
const BEST_COSINE = 0.45
const TOLERANCE = 0.3
/** The edges of the carried cube count for this much, which keeps it from being seen face on. */
const EDGE_WEIGHT = 0.7

/** Stands each of the world's axes upright on the screen. */
const UPRIGHT = [rotationAbout([1, 1, 1], 120), identity, rotationAbout([1, 1, 1], -120)]

const ELEVATIONS = [15, 20, 25, 30]
/** From 45° a cube's near and far edges would hide one another. */
const AZIMUTHS = [15, 20, 25, 30, 35, 55, 60, 65, 70, 75].flatMap((angle) => [angle, -angle])

const missesOf = (camera: Matrix3, axes: readonly Vector[]) =>
  axes.map((axis) => Math.abs(Math.abs(dot(camera[2], unit(axis))) - BEST_COSINE))

/** The world's axis that lies nearest to a direction, or z₂, which is upright at first, if that is as near. */
function nearestAxis(direction: Vector): number {
  const sizes = direction.map((entry, i) => Math.abs(entry) + (i === 1 ? 1e-6 : 0))
  return sizes.indexOf(Math.max(...sizes))
}

/** Moves the camera if one of these axes is seen nearly end on or side on. The first then stands about upright. */
export const lookAcross =
  (axes: Vector[], carried = identity): Edit =>
  (scene) => {
    const { camera } = scene
    if (Math.max(...missesOf(rotationAbout(camera.axis, camera.angle), axes)) <= TOLERANCE) return scene
    const upright = UPRIGHT[nearestAxis(axes[0])]
    const candidates = ELEVATIONS.flatMap((elevation) =>
      AZIMUTHS.map((azimuth) =>
        composed([upright, rotationAbout([0, 1, 0], -azimuth), rotationAbout([1, 0, 0], elevation)]),
      ),
    )
    const costs = candidates.map(
      (each) => Math.max(...missesOf(each, axes)) + EDGE_WEIGHT * Math.max(...missesOf(each, transpose(carried))),
    )
    const { axis, angle } = axisAngleOf(candidates[costs.indexOf(Math.min(...costs))])
    return { ...scene, camera: { ...camera, axis, angle } }
  }
