import * as v from 'valibot'
import { field, numberBetween } from '../base/validators'
import { matrixOf } from '../math/matrix'
import { linearMap } from './linear'
import { defineKind, inBothDimensions } from './map'
import { rowsTex, settingTex, sumTex, tupleTex } from './tex'

const name = { en: 'Collapse', zh: '坍缩' }
const s = { key: 's', label: { en: 'Size s', zh: '尺度 s' }, min: 0, max: 1, step: 0.01 }
const schema = v.object({
  kind: v.literal('collapse'),
  dimension: field.dimension,
  s: numberBetween(s),
  copy: v.boolean(),
})

const matrixFor = ({ dimension, s, copy }: v.InferOutput<typeof schema>) =>
  matrixOf((i, j) => (j === (copy && i < dimension ? 0 : i) ? s : 0))

/** h = s·z, or with `copy`, s·z₁ in every coordinate. */
export const collapseKind = defineKind({
  schema,
  name,
  presets: [
    ...inBothDimensions(name, { kind: 'collapse', s: 0.3, copy: false }),
    ...inBothDimensions({ en: 'Copies of z₁', zh: '复制 z₁' }, { kind: 'collapse', s: 1, copy: true }),
  ],
  parameters: [s],
  tex(spec) {
    const components = rowsTex(matrixFor(spec), spec.dimension)
    return {
      short: sumTex([[spec.s, spec.copy ? tupleTex(components.map(() => 'z_1')) : 'z']], settingTex),
      components,
    }
  },
  build: (spec) => linearMap(matrixFor(spec), spec.dimension),
})
