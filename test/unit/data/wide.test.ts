import fc from 'fast-check'
import { Matrix, SingularValueDecomposition } from 'ml-matrix'
import { expect, it } from 'vitest'
import { sum } from '@shared/base/numbers'
import { eigenOf } from '@shared/math/eigen'
import { wideProcrustes } from '@shared/math/wide-procrustes'
import { gaussian } from './fixtures'

/** Of any rank from 0, with rows that shrink by `decay`. */
const matrices = fc
  .tuple(fc.integer({ min: 1, max: 24 }), fc.nat(30), fc.constantFrom(1, 0.3), fc.nat())
  .map(([size, rank, decay, seed]) =>
    rank === 0
      ? Matrix.zeros(size, size)
      : new Matrix(gaussian(size, rank, seed).map((row, i) => row.map((x) => x * decay ** i))).mmul(
          new Matrix(gaussian(rank, size, seed + 1)),
        ),
  )

it("agrees with ml-matrix's SVD", () => {
  const agrees = (m) => {
    const singular = new SingularValueDecomposition(m).diagonal
    const scale = singular[0] || 1
    const { values } = eigenOf(m.transpose().mmul(m).to2DArray())
    values.forEach((value, i) => expect((value - singular[i] ** 2) / scale ** 2).toBeCloseTo(0, 12))
    const q = new Matrix(wideProcrustes(m.to2DArray()))
    expect(q.transpose().mmul(q).sub(Matrix.eye(m.rows)).norm()).toBeLessThan(1e-9)
    expect((q.transpose().mmul(m).trace() - sum(singular)) / scale).toBeCloseTo(0, 6)
  }
  fc.assert(fc.property(matrices, agrees), { seed: 1, numRuns: 150 })
})
