import { type Edit, set, together } from '@shared/document/scene'
import { rotationMatrix, type RotationSpec } from '@shared/maps/rotation'
import { type Matrix3, product, transpose } from '@shared/math/matrix'
import { axisAngleOf, inPlane, randomAxisAngle, rotationAbout } from '@shared/math/orthogonal'
import { worldTurn } from '../../figure/charts/view'
import { type Motion, tween } from '../../figure/controls'
import type { Point } from '../../figure/geometry'
import type { View } from '../../figure/marks'
import { alignButton } from '../common/controls'
import type { SetMap } from '../common/map-controls'
import type { Context } from './settings'

/** A new map is shown as it is, not part of the way to another, and not under the name that a quiz gave another. */
export const showMap =
  ({ change }: Context): SetMap =>
  (map) =>
    together(set({ map }), change({ aligned: 0, quizName: null, travelled: 1, pressed: 0 }))

function withMatrix(map: RotationSpec, q: Matrix3): RotationSpec {
  const turn = axisAngleOf(q)
  return { ...map, ...(map.dimension === 2 ? inPlane(turn) : turn) }
}

/** The h cloud follows the hand. */
export const dragQ =
  (context: Context, view: View) =>
  (from: Point, to: Point): Edit =>
  (scene) => {
    if (scene.map.kind !== 'rotation') return scene
    const turn = worldTurn(view, from, to)
    return showMap(context)(withMatrix(scene.map, product(turn, rotationMatrix(scene.map))))(scene)
  }

/** Glides to a uniformly random Q. No path joins a mirror to a rotation, so that part is a switch at the start. */
export function toRandomQ(context: Context, map: RotationSpec): Motion {
  const draws = context.settings.draws + 1
  const target = { ...map, ...randomAxisAngle([context.scene.seed, 'random Q', draws], map.dimension) }
  const start = rotationMatrix({ ...map, mirror: target.mirror })
  const { axis, angle } = axisAngleOf(product(rotationMatrix(target), transpose(start)))
  const at = (progress: number) =>
    progress === 1 ? target : withMatrix(map, product(rotationAbout(axis, angle * progress), start))
  return { seconds: 0.9, at: (progress) => together(showMap(context)(at(progress)), context.change({ draws })) }
}

export const alignBack = (context: Context) => alignButton(context, { fitStep: Math.floor(context.scene.step) })

export const fullTurn = (context: Context, map: RotationSpec): Motion =>
  tween(6, map.angle, map.angle + 360, (angle) => showMap(context)({ ...map, angle: angle % 360 }))
