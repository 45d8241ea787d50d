import fc from 'fast-check'
import { Matrix, solve } from 'ml-matrix'
import { expect, it } from 'vitest'
import { choleskyRows, leastSquares, whitener } from '@shared/math/least-squares'
import { nested, rowCount } from '@shared/math/rows'
import { gap, noise, sizes } from './matrices'

type Kind = 'free' | 'constant' | 'dependent'

/** The covariance of predictors of these kinds. A dependent one is a combination of all before it. */
function covarianceOf(kinds: Kind[]) {
  const x = noise(kinds.length, 2 * kinds.length + 5).div(Math.sqrt(kinds.length))
  kinds.forEach((kind, i) => {
    if (kind === 'free') return
    x.mulRow(i, 0)
    if (kind === 'dependent') x.setRow(i, new Matrix([kinds.map((_, j) => (j < i ? 1 / i : 0))]).mmul(x).getRow(0))
  })
  return { covariance: x.mmul(x.transpose()), free: kinds.flatMap((kind, i) => (kind === 'free' ? i : [])) }
}

const predictors = fc.array(fc.constantFrom<Kind>('free', 'free', 'free', 'constant', 'dependent'), {
  minLength: 1,
  maxLength: 45,
  size: 'max',
})
const examples: [Kind[]][] = [
  [['constant', 'constant']],
  [Array.from({ length: 171 }, (_, i) => (i % 7 === 3 ? 'dependent' : 'free'))],
]
const check = (holds: (kinds: Kind[]) => void) =>
  fc.assert(fc.property(predictors, holds), { seed: 1, numRuns: 40, examples })

it('fits on the independent predictors, and gives the others the slope 0', () => {
  check((kinds) => {
    const { covariance, free } = covarianceOf(kinds)
    const cross = noise(5, kinds.length, 2).mmul(covariance)
    const { slopes, explained, rank } = leastSquares(covariance.to2DArray(), cross.to2DArray())
    expect(rank).toBe(free.length)
    expect(gap(new Matrix(slopes).mmul(covariance), cross)).toBeLessThan(1e-11)
    expect(slopes.flatMap((row) => row.filter((slope, j) => slope !== 0 && !free.includes(j)))).toEqual([])
    expect(explained).toBeCloseTo(Matrix.mul(slopes, cross).sum(), 9)
  })
})

it('adds the ridge to every variance', () => {
  const agrees = (kinds: Kind[], targets: number) => {
    const [{ covariance }, cross] = [covarianceOf(kinds), noise(targets, kinds.length, 2)]
    const expected = solve(Matrix.eye(kinds.length).mul(0.25).add(covariance), cross.transpose()).transpose()
    expect(gap(leastSquares(covariance.to2DArray(), cross.to2DArray(), 0.25).slopes, expected)).toBeLessThan(1e-11)
  }
  fc.assert(fc.property(predictors, sizes(11), agrees), { seed: 1, numRuns: 30 })
})

it('factorises a semi-definite matrix into triangles', () => {
  check((kinds) => {
    const { covariance } = covarianceOf(kinds)
    const factor = new Matrix(nested(choleskyRows(covariance.to2DArray())))
    expect(gap(factor.mmul(factor.transpose()), covariance)).toBeLessThan(1e-12)
    expect(factor.to2DArray().flatMap((row, i) => row.slice(i + 1).filter(Boolean))).toEqual([])
  })
})

it('whitens each independent direction, whatever the units', () => {
  check((kinds) => {
    const { covariance, free } = covarianceOf(kinds)
    const units = kinds.map((_, i) => 1e6 ** ((i % 3) - 1))
    covariance.mulRowVector(units).mulColumnVector(units)
    const rows = whitener(covariance.to2DArray())
    expect([rowCount(rows), rows.width]).toEqual([free.length, kinds.length])
    if (free.length === 0) return
    const w = new Matrix(nested(rows))
    expect(gap(w.mmul(covariance).mmul(w.transpose()), Matrix.eye(free.length))).toBeLessThan(1e-11)
  })
})
