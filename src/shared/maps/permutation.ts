import * as v from 'valibot'
import { embed } from '../math/matrix'
import { linearMap } from './linear'
import { defineKind } from './map'
import { rowsTex, tupleTex } from './tex'

const name = { en: 'Signed permutation', zh: '带符号的置换' }

const matrixFor = (order: number[]) =>
  embed(order.map((source) => order.map((_, j) => (Math.abs(source) === j + 1 ? Math.sign(source) : 0))))

/** Permutes the axes and flips their signs: `order: [2, -1]` is h = (z₂, −z₁). */
export const permutationKind = defineKind({
  schema: v.object({
    kind: v.literal('permutation'),
    order: v.pipe(
      v.array(v.picklist([-3, -2, -1, 1, 2, 3])),
      v.check(
        (order) => order.length >= 2 && order.every((_, j) => order.some((source) => Math.abs(source) === j + 1)),
        'must name each of 2 or 3 axes once',
      ),
    ),
  }),
  name,
  presets: [
    { name, spec: { kind: 'permutation', order: [2, -1] } },
    { name, spec: { kind: 'permutation', order: [2, -3, 1] } },
  ],
  parameters: [],
  tex({ order }) {
    const components = rowsTex(matrixFor(order), order.length)
    return { short: tupleTex(components), components }
  },
  build: ({ order }) => linearMap(matrixFor(order), order.length === 2 ? 2 : 3),
})
