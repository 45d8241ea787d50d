import fc from 'fast-check'
import { expect, it } from 'vitest'
import { sum } from '@shared/base/numbers'
import { bestAssignment } from '@shared/math/assignment'
import { rowsOf } from '@shared/math/rows'

/** Tries every way to give each row a column of its own, with `spare` rows going without. */
function bestTotal([row, ...rest]: number[][], free: number[], spare: number): number {
  if (!row) return 0
  const without = spare > 0 ? bestTotal(rest, free, spare - 1) : -Infinity
  return Math.max(without, ...free.map((j, k) => row[j] + bestTotal(rest, free.toSpliced(k, 1), spare)))
}

const side = fc.integer({ min: 1, max: 6 })
const tables = fc.tuple(side, side, fc.constantFrom(0, 1, 1000)).chain(([count, width, max]) =>
  fc.array(fc.array(fc.integer({ min: -max || 0, max }), { minLength: width, maxLength: width }), {
    minLength: count,
    maxLength: count,
  }),
)

it('finds the total that trying every matching finds', () => {
  const agrees = (weights: number[][], scale: number) => {
    const columns = [...weights[0].keys()]
    const found = bestAssignment(rowsOf(weights.map((row) => row.map((weight) => weight * scale))))
    const matched = found.filter((j) => j >= 0)
    expect(found).toHaveLength(weights.length)
    expect([matched.length, new Set(matched).size]).toEqual(Array(2).fill(Math.min(weights.length, columns.length)))
    const total = sum(found.map((j, i) => weights[i][j] ?? 0))
    expect(total).toBeCloseTo(bestTotal(weights, columns, weights.length - columns.length), 9)
  }
  fc.assert(fc.property(tables, fc.constantFrom(1e-18, 1, 1e18), agrees), { seed: 1, numRuns: 400 })
})
