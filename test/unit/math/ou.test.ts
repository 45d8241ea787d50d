import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hermite } from '@shared/math/hermite'
import { mehlerSum, transitionDensity } from '@shared/math/mehler'
import { pathChunk, pathWeights } from '@shared/math/ou'
import { between, holds } from '../../support/properties'

const covariance = (a, b) => [...a].reduce((total, [owner, weight]) => total + weight * (b.get(owner) ?? 0), 0)

test('any two steps of the path have covariance ρ^|s − t|', () => {
  holds([between(0, 1), fc.nat(1e9), fc.nat(40)], (rho, step, lag) => {
    expect(covariance(pathWeights(step, rho), pathWeights(step + lag, rho))).toBeCloseTo(rho ** lag, 5)
  })
  for (const rho of [0, 0.9, 1])
    for (let s = 0; s < 20; s++)
      for (let t = 0; t <= s; t++)
        expect(covariance(pathWeights(s, rho), pathWeights(t, rho))).toBeCloseTo(rho ** (s - t), 6)
})

test('the cloud keeps unit variance between steps', () => {
  holds([between(0, 1), between(0, 500)], (rho, step) => {
    expect(covariance(pathWeights(step, rho), pathWeights(step, rho))).toBeCloseTo(1, 6)
  })
})

test('sampled steps leave a residual of variance 1 − ρ² that is uncorrelated with z', () => {
  const [z, next] = [777, 778].map((step) => pathChunk(7, 0, 16_384, pathWeights(step, 0.9)))
  const mean = (f) => z.reduce((total, x, i) => total + f(x, next[i] - 0.9 * x), 0) / z.length
  expect(mean((_, residual) => residual ** 2)).toBeCloseTo(0.19, 2)
  expect(Math.abs(mean((x, residual) => x * residual))).toBeLessThan(0.008)
})

test('moving ρ a little moves every point a little', () => {
  const [before, after] = [0.9, 0.901].map((rho) => pathChunk(7, 0, 1000, pathWeights(123, rho)))
  expect(Math.max(...before.map((x, i) => Math.abs(x - after[i])))).toBeLessThan(0.05)
})

test('the Hermite polynomials are the textbook ones over √d!', () => {
  holds([between(-5, 5)], (x) => {
    expect(hermite(3, x)).toBeCloseTo((x ** 3 - 3 * x) / Math.sqrt(6), 9)
    expect(hermite(8, x)).toBeCloseTo((x ** 8 - 28 * x ** 6 + 210 * x ** 4 - 420 * x ** 2 + 105) / Math.sqrt(40320), 8)
  })
})

test('Mehler’s series converges to the transition density, and dips under 0 when cut at degree 8', () => {
  expect(transitionDensity(1, 0.9, 0.9)).toBeCloseTo(0.915236, 6)
  holds([between(-3, 3), between(-3, 3), between(0, 0.9)], (z, next, rho) => {
    expect(mehlerSum(z, next, rho, 300)).toBeCloseTo(transitionDensity(z, next, rho), 8)
  })
  expect(mehlerSum(1, -0.6, 0.9, 9)).toBeLessThan(-0.05)
})
