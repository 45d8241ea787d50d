import * as v from 'valibot'
import { field, numberBetween } from '../base/validators'
import { axisAngleMatrix, PLANE_AXIS } from '../math/orthogonal'
import { linearMap } from './linear'
import { defineKind, inBothDimensions, type LatentMap } from './map'
import { rowsTex } from './tex'

export const angleLimits = { min: -360, max: 360 }

const rotationSchema = v.object({
  kind: v.literal('rotation'),
  dimension: field.dimension,
  axis: field.axis,
  angle: numberBetween(angleLimits),
  mirror: v.boolean(),
})

export type RotationSpec = v.InferOutput<typeof rotationSchema>

export const openingRotation: RotationSpec = {
  kind: 'rotation',
  dimension: 3,
  axis: [0.2, 0.3, 0.93],
  angle: 110,
  mirror: false,
}

export const rotationMatrix = (spec: RotationSpec) =>
  axisAngleMatrix(spec.dimension === 2 ? { ...spec, axis: PLANE_AXIS } : spec)

export const rotation = (spec: RotationSpec): LatentMap => linearMap(rotationMatrix(spec), spec.dimension)

const names = { rotation: { en: 'Rotation', zh: '旋转' }, mirror: { en: 'Mirror', zh: '镜像' } }

export const rotationKind = defineKind({
  schema: rotationSchema,
  name: names.rotation,
  nameOf: ({ mirror }) => (mirror ? names.mirror : names.rotation),
  presets: [
    ...inBothDimensions(names.rotation, openingRotation),
    ...inBothDimensions(names.mirror, { ...openingRotation, angle: 0, mirror: true }),
  ],
  parameters: [{ key: 'angle', label: { en: 'Angle', zh: '角度' }, ...angleLimits, step: 1 }],
  tex: (spec) => ({ short: 'Qz', components: rowsTex(rotationMatrix(spec), spec.dimension) }),
  build: rotation,
})
