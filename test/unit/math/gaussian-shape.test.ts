import fc from 'fast-check'
import { covariance, Matrix } from 'ml-matrix'
import { expect, it } from 'vitest'
import { sum } from '@shared/base/numbers'
import { shapeSums, shapeTestCount } from '@shared/math/gaussian-shape'
import { rowsOf } from '@shared/math/rows'
import { gap, noise, sizes } from './matrices'

const sumsOf = (x: Matrix) => shapeSums(rowsOf(x.to2DArray()), covariance(x).to2DArray())

function standardised(values: number[]): number[] {
  const mean = sum(values) / values.length
  const spread = Math.sqrt(sum(values.map((x) => (x - mean) ** 2)) / values.length)
  return values.map((x) => (x - mean) / spread)
}

const gapsOf = (values: number[]) =>
  [1, 2, 3].flatMap((t) => [
    sum(standardised(values).map((x) => Math.cos(t * x) - Math.exp((-t * t) / 2))),
    sum(standardised(values).map((x) => Math.sin(t * x))),
  ])

it('sums the characteristic function along each axis, through long tails and far from 0', () => {
  const agrees = (extra: number, width: number) => {
    const x = noise(20 + extra, width)
      .mul(2)
      .exp()
      .add(1000)
    const sums = sumsOf(x)
    expect(sums).toHaveLength(shapeTestCount(width))
    expect(gap([sums.slice(0, 6 * width)], [x.transpose().to2DArray().flatMap(gapsOf)])).toBeLessThan(1e-9)
  }
  fc.assert(fc.property(sizes(600), sizes(11), agrees), { seed: 1, numRuns: 20 })
})

it('mixes the axes after whitening them', () => {
  const x = noise(300, 2)
    .exp()
    .mmul(
      new Matrix([
        [2, 1],
        [0, 3],
      ]),
    )
  const [first, second] = x.transpose().to2DArray().map(standardised)
  const correlation = sum(first.map((value, i) => value * second[i])) / x.rows
  const rest = standardised(second.map((value, i) => value - correlation * first[i]))
  expect(gap([sumsOf(x).slice(12, 18)], [gapsOf(first.map((value, i) => value + rest[i]))])).toBeLessThan(1e-6)
})

it('counts nothing for a constant column', () => {
  const sums = sumsOf(noise(50, 3).setColumn(1, new Array(50).fill(0.5)))
  expect(sums.slice(6, 12)).toEqual([0, 0, 0, 0, 0, 0])
  expect(sums.every(Number.isFinite)).toBe(true)
})
