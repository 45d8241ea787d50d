import * as v from 'valibot'
import { numberBetween } from '../base/validators'
import { embed } from '../math/matrix'
import type { Dimension } from '../math/points'
import { linearMap } from './linear'
import { defineKind } from './map'
import { rowsTex } from './tex'

const name = { en: 'Matrix', zh: '矩阵' }

export const entryLimits = { min: -1e6, max: 1e6 }

const schema = v.object({
  kind: v.literal('matrix'),
  rows: v.pipe(
    v.array(v.array(numberBetween(entryLimits))),
    v.check(
      (rows) => [2, 3].includes(rows.length) && rows.every((row) => row.length === rows.length),
      'must be 2 × 2 or 3 × 3',
    ),
  ),
})

export type MatrixSpec = v.InferOutput<typeof schema>

export const stockMatrix: MatrixSpec = {
  kind: 'matrix',
  rows: [
    [1.2, -0.8, 0],
    [0.9, 0.3, 0.2],
    [0, -0.2, 0.6],
  ],
}

/** h = Az, for a matrix that was typed. */
export const matrixKind = defineKind({
  schema,
  name,
  presets: [
    { name, spec: { ...stockMatrix, rows: stockMatrix.rows.slice(0, 2).map((row) => row.slice(0, 2)) } },
    { name, spec: stockMatrix },
  ],
  parameters: [],
  tex: ({ rows }) => ({ short: 'Az', components: rowsTex(embed(rows), rows.length) }),
  build: ({ rows }) => linearMap(embed(rows), rows.length as Dimension),
})
