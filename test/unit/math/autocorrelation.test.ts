import { expect, test } from 'vitest'
import { range } from '@shared/base/numbers'
import { autocorrelationTime } from '@shared/math/autocorrelation'
import { normals } from '@shared/math/random'

function autoregression(rho, seed, length = 50_000) {
  const series = Float64Array.from(normals([seed, 'test'], length))
  for (let i = 1; i < length; i++) series[i] = rho * series[i - 1] + Math.sqrt(1 - rho ** 2) * series[i]
  return series
}

test('independent values have the time 1 exactly', () =>
  expect(new Set(range(1, 200).map((seed) => autocorrelationTime(autoregression(0, seed, 10 * seed))))).toEqual(
    new Set([1]),
  ))

test.each([0.3, 0.9, 0.99])('an autoregression at %f has about (1 + ρ)/(1 − ρ)', (rho) => {
  const ratio = autocorrelationTime(autoregression(rho, 1)) / ((1 + rho) / (1 - rho))
  expect(ratio).toBeGreaterThan(0.85)
  expect(ratio).toBeLessThan(1.4)
})

test('a slow part shows under nine times as much quick noise', () => {
  const noise = autoregression(0, 2)
  const time = autocorrelationTime(autoregression(0.99, 1).map((x, i) => x + 3 * noise[i]))
  expect(Math.abs(Math.log(time / (0.9 + 0.1 * 199)))).toBeLessThan(0.4)
})
