import fc from 'fast-check'
import { Matrix, SingularValueDecomposition } from 'ml-matrix'
import { expect, it } from 'vitest'
import { eigenOf } from '@shared/math/eigen'
import { gap, ofRank, sizes } from './matrices'

it("agrees with ml-matrix's SVD at any rank, and its vectors rebuild the matrix", () => {
  const agrees = (size: number, rank: number, decay: number, seed: number) => {
    const m = ofRank(size, size, rank, seed)
    for (let i = 0; i < size; i++) m.mulRow(i, decay ** i)
    const squares = new SingularValueDecomposition(m).diagonal.map((value) => value ** 2)
    const [gram, scale] = [m.mmul(m.transpose()), squares[0] || 1]
    const { values, vectors } = eigenOf(gram.to2DArray(), { withVectors: true })
    const v = new Matrix(vectors.map((vector) => [...vector]))
    expect(eigenOf(gram.to2DArray())).toEqual({ values, vectors: [] })
    expect(gap([values], [squares]) / scale).toBeLessThan(1e-13)
    expect(gap(v.mmul(v.transpose()), Matrix.eye(size))).toBeLessThan(1e-13)
    expect(gap(v.transpose().mulRowVector(values).mmul(v), gram) / scale).toBeLessThan(1e-13)
  }
  const examples: [number, number, number, number][] = [
    [71, 80, 1, 1],
    [71, 3, 0.3, 1],
  ]
  fc.assert(fc.property(sizes(24), fc.nat(30), fc.constantFrom(1, 0.3), fc.nat(), agrees), {
    seed: 1,
    numRuns: 60,
    examples,
  })
})
