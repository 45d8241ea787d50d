import * as v from 'valibot'
import { limits, numberBetween } from '../base/validators'
import { embed } from '../math/matrix'
import type { Dimension } from '../math/points'
import { linearMap } from './linear'
import { defineKind } from './map'
import { roundingFor } from './rounding'
import { rowsTex } from './tex'

const name = { en: 'Matrix', zh: '矩阵' }

const schema = v.object({
  kind: v.literal('matrix'),
  rows: v.pipe(
    v.array(v.array(numberBetween(limits.entry))),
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

/** NumPy prints 8 decimals of a float32, of which 6 can be trusted. A number with over 10 was computed, not typed. */
const [TRUSTED_DECIMALS, MOST_TYPED_DECIMALS] = [6, 10]

function roundingOf(row: number[]): number {
  // Smaller entries are round-off, such as the 6e-17 of cos 90°.
  const fractions = row.filter((entry) => Math.abs(entry) >= 10 ** -TRUSTED_DECIMALS && !Number.isInteger(entry))
  const decimals = fractions.map((entry) => String(entry).split('.')[1].length)
  if (decimals.some((count) => count > MOST_TYPED_DECIMALS)) return 0
  return roundingFor(decimals.map((count) => Math.min(count, TRUSTED_DECIMALS)))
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
  build: ({ rows }) => ({ ...linearMap(embed(rows), rows.length as Dimension), rounding: rows.map(roundingOf) }),
})
