import fc from 'fast-check'
import { determinant, Matrix, SingularValueDecomposition } from 'ml-matrix'
import { expect, it } from 'vitest'
import { sum } from '@shared/base/numbers'
import { determinantSign, orthogonalFactor, procrustes } from '@shared/math/procrustes'
import { nuclearNorm, wideProcrustes } from '@shared/math/wide-procrustes'
import { gap, noise, ofRank, sizes } from './matrices'

const entries = (size: number, entry: (i: number, j: number) => number) =>
  new Matrix(Array.from({ length: size }, (_, i) => Array.from({ length: size }, (_, j) => entry(i, j))))

function expectBestFit(m: Matrix, factorOf = orthogonalFactor) {
  const singular = new SingularValueDecomposition(m).diagonal
  const q = new Matrix(factorOf(m.to2DArray()))
  expect(gap(q.transpose().mmul(q), Matrix.eye(m.columns))).toBeLessThan(1e-12)
  expect((nuclearNorm(m.to2DArray()) - sum(singular)) / (singular[0] || 1)).toBeCloseTo(0, 10)
  expect((Matrix.mul(q, m).sum() - sum(singular)) / (singular[0] || 1)).toBeCloseTo(0, 10)
}

it.each([
  ['orthogonalFactor', orthogonalFactor],
  ['wideProcrustes', wideProcrustes],
])('%s fits as well as the SVD allows, square or tall, at any rank', (_, factorOf) => {
  const holds = (columns: number, extra: number, rank: number, decay: number, seed: number) => {
    const m = ofRank(columns + extra, columns, rank, seed)
    for (let i = 0; i < m.rows; i++) m.mulRow(i, decay ** i)
    expectBestFit(m, factorOf)
  }
  const shapes = [sizes(27), fc.constantFrom(0, 0, 1, 14), fc.nat(33)] as const
  fc.assert(fc.property(...shapes, fc.constantFrom(1, 0.3), fc.nat(), holds), { seed: 1, numRuns: 100 })
})

it.each([
  ['zeros', entries(70, () => 0)],
  ['ones', entries(70, () => 1)],
  ['a shift', entries(70, (i, j) => Number(j === i + 1))],
  ['a chain that is singular with no small entry', entries(70, (i, j) => [0.01, 1][j - i] ?? 0)],
  ['a diagonal with gaps', entries(70, (i, j) => (i === j ? (i % 3) - 1 : 0))],
  ['huge entries', noise(33, 33).mul(1e150)],
  ['tiny entries', noise(33, 33).mul(1e-150)],
])('finds an orthogonal factor of %s', (_, m) => expectBestFit(m))

it("equals the SVD's factor where that is unique", () => {
  for (const m of [noise(131, 131), noise(150, 67), noise(70, 70).mul(1e-3).add(Matrix.eye(70))])
    expect(gap(orthogonalFactor(m.to2DArray()), procrustes(m.to2DArray()))).toBeLessThan(1e-11)
})

it('gives no factor of a wide matrix that has overflowed', () => {
  expect(orthogonalFactor(noise(20, 20).set(3, 4, Infinity).to2DArray())[0][0]).toBeNaN()
})

it('finds the sign of a determinant, also where the diagonal is 0', () => {
  const agrees = (size: number, seed: number) => {
    const m = noise(size, size, seed)
    if (size > 1) for (let i = 0; i < size; i++) m.set(i, i, 0)
    expect(determinantSign(m.to2DArray())).toBe(Math.sign(determinant(m)))
  }
  fc.assert(fc.property(sizes(45), fc.nat(), agrees), { seed: 1, numRuns: 80 })
  expect(determinantSign(Matrix.zeros(5, 5).to2DArray())).toBe(1)
})
