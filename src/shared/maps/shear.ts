import * as v from 'valibot'
import { field, numberBetween } from '../base/validators'
import { embed } from '../math/matrix'
import { linearMap } from './linear'
import { defineKind, inBothDimensions } from './map'
import { rowsTex } from './tex'

const name = { en: 'Scale and shear', zh: '缩放与错切' }
const scale = { key: 'scale', label: { en: 'Scale', zh: '缩放' }, min: 0.2, max: 2.5, step: 0.01 }
const shear = { key: 'shear', label: { en: 'Shear', zh: '错切' }, min: -2, max: 2, step: 0.01 }

const matrixFor = (spec: { scale: number; shear: number }) => embed([[spec.scale, spec.shear]])

/** h₁ = scale·z₁ + shear·z₂; the other coordinates stay. */
export const shearKind = defineKind({
  schema: v.object({
    kind: v.literal('shear'),
    dimension: field.dimension,
    scale: numberBetween(scale),
    shear: numberBetween(shear),
  }),
  name,
  presets: inBothDimensions(name, { kind: 'shear', scale: 1.3, shear: 0.7 }),
  parameters: [scale, shear],
  tex: (spec) => ({ short: 'Az', components: rowsTex(matrixFor(spec), spec.dimension) }),
  build: (spec) => linearMap(matrixFor(spec), spec.dimension),
})
