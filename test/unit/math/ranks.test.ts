import fc from 'fast-check'
import { expect, it } from 'vitest'
import { sum } from '@shared/base/numbers'
import { rankColumns } from '@shared/math/ranks'
import { nested, rowsOf } from '@shared/math/rows'
import { gaussian } from '../data/fixtures'

const bends: ((x: number) => number)[] = [
  (x) => x,
  (x) => 1e-18 * x,
  (x) => 1e18 + 1e3 * x,
  (x) => Math.exp(100 * x),
  (x) => 1.7e308 * Math.tanh(x),
  (x) => 1e-322 * x,
  (x) => Math.max(0, x),
  Math.round,
  () => 0.1,
]

function countedRanks(column: number[]): number[] {
  const centred = column.map((x) => sum(column.map((y) => Number(x > y) - Number(x < y))))
  const spread = Math.sqrt(sum(centred.map((rank) => rank * rank)) / column.length)
  return centred.map((rank) => spread && rank / spread)
}

it('ranks as counting does, through ties, long tails and any scale', () => {
  const agrees = (count: number, seed: number) => {
    const table = gaussian(count, bends.length, seed).map((row) => row.map((x, j) => bends[j](x)))
    const found = nested(rankColumns({ ...rowsOf(table.map((row) => [...row, 7])), width: 9, stride: 10 }))
    for (const j of bends.keys()) {
      const gaps = countedRanks(table.map((row) => row[j])).map((rank, i) => Math.abs(rank - found[i][j]))
      expect(Math.max(...gaps)).toBeLessThan(1e-12)
    }
  }
  fc.assert(fc.property(fc.integer({ min: 1, max: 200 }), fc.nat(), agrees), { seed: 1, numRuns: 30 })
})
