import type { Phrase } from '@shared/base/phrase'
import { buildMap } from '@shared/document/map-spec'
import { type Edit, type Scene, together } from '@shared/document/scene'
import { assessMap } from '@shared/maps/assessment'
import { openingRotation, rotationMatrix, type RotationSpec } from '@shared/maps/rotation'
import { embed, type Matrix3 } from '@shared/math/matrix'
import { axisAngleOf, PLANE_AXIS } from '@shared/math/orthogonal'
import { norm } from '@shared/math/points'
import { type Move, moveMatrix, moveOf } from '@shared/math/rotation-forms'
import { singularValuesOf } from '@shared/math/singular-values'
import { setOwnMapAside } from '../common/own-maps'
import type { Context, Form } from './settings'
import { showMap } from './turning'
import { lookAcross } from './viewpoint'

// The figures about Q show the scene's map if it is orthogonal. Otherwise they show an example, and leave the map alone
// until that example is edited.

export const specOf = (q: Matrix3): RotationSpec => ({ kind: 'rotation', dimension: 3, ...axisAngleOf(q) })

/** A turn keeps its own axis and angle. A spec writes a mirror in another way. */
export const specOfMove = (move: Move): RotationSpec =>
  move.mirror ? specOf(moveMatrix(move)) : { kind: 'rotation', dimension: 3, ...move }

function orthogonalMap({ map, rho }: Scene): RotationSpec | undefined {
  if (map.kind === 'rotation') return map.dimension === 3 ? map : { ...map, dimension: 3, axis: PLANE_AXIS }
  const built = buildMap(map)
  const spectrum = built.matrix && built.spectrum()
  return spectrum && assessMap(built, spectrum, rho).orthogonal
    ? specOf(embed(singularValuesOf(spectrum.linear).nearestOrthogonal))
    : undefined
}

export const chosenSpec = (scene: Scene): RotationSpec => orthogonalMap(scene) ?? openingRotation
export const chosenQ = (scene: Scene): Matrix3 => rotationMatrix(chosenSpec(scene))

export const lookAcrossQ: Edit = (scene) => lookAcross([moveOf(chosenQ(scene)).axis], chosenQ(scene))(scene)

export const exampleFact = (scene: Scene): Phrase | false =>
  !orthogonalMap(scene) && { en: 'an example $Q$, in place of the chosen map', zh: '示例 $Q$，代替所选的映射' }

/** The numbers that Q was last given by, if they were of this form and Q has not changed since. */
export function givenValues({ scene, settings: { given } }: Context, form: Form): number[] | undefined {
  const entries = chosenQ(scene).flat()
  return given?.form === form && given.q.every((entry, i) => Math.abs(entry - entries[i]) < 1e-9)
    ? given.values
    : undefined
}

/** Q with the axis and the sign of the angle that it was given, so that nothing flips under the hand. */
export function chosenMove(context: Context): Move {
  const spec = chosenSpec(context.scene)
  if (!spec.mirror) return { axis: spec.axis, angle: spec.angle, mirror: false }
  const [x, y, z, angle] = givenValues(context, 'axis') ?? [0, 0, 0, 0]
  return norm([x, y, z]) > 1e-9 ? { axis: [x, y, z], angle, mirror: true } : moveOf(rotationMatrix(spec))
}

/** Makes Q the map, and keeps the user's own. */
export const showQ = (context: Context, spec: RotationSpec, given?: { form: Form; values: number[] }): Edit =>
  together(
    setOwnMapAside,
    showMap(context)(spec),
    context.change({ given: given ? { ...given, q: rotationMatrix(spec).flat() } : null }),
  )

export const showMove = (context: Context, move: Move): Edit =>
  showQ(context, specOfMove(move), move.mirror ? { form: 'axis', values: [...move.axis, move.angle] } : undefined)
