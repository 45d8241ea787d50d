import { expect, test } from 'vitest'
import { slowestEigenfunctions } from '@shared/math/sturm-liouville'

const largestGap = (nodes, values, truth, reach) =>
  Math.max(...nodes.map((z, i) => (Math.abs(z) > reach ? 0 : Math.abs(values[i] - truth(z)))))

test('a Gaussian density gives the Hermite polynomials, with rates 1, 2, 3', () => {
  const { nodes, functions, linearShare } = slowestEigenfunctions((z) => Math.exp((-z * z) / 2), 9, 3)
  const truths = [(z) => z, (z) => (z * z - 1) / Math.SQRT2, (z) => (z ** 3 - 3 * z) / Math.sqrt(6)]
  for (const [k, { rate, values }] of functions.entries()) {
    expect(rate).toBeCloseTo(k + 1, 3)
    expect(largestGap(nodes, values, truths[k], 4)).toBeLessThan(2e-3)
  }
  expect(linearShare).toBeCloseTo(1, 8)
})

test('a uniform density gives cosines', () => {
  const reach = Math.sqrt(3)
  const { nodes, functions, linearShare } = slowestEigenfunctions(() => 1, reach, 3)
  for (const [k, { rate, values }] of functions.entries()) {
    const frequency = ((k + 1) * Math.PI) / (2 * reach)
    expect(rate).toBeCloseTo(frequency ** 2, 4)
    expect(largestGap(nodes, values, (z) => Math.SQRT2 * Math.cos(frequency * (reach - z)), reach)).toBeLessThan(1e-5)
  }
  expect(linearShare).toBeCloseTo(96 / Math.PI ** 4, 5)
})

test('the density cos²z gives sin((k+1)x)/sin x for x = π/2 − z, with rates k(k+2)', () => {
  const { nodes, functions } = slowestEigenfunctions((z) => Math.cos(z) ** 2, Math.PI / 2, 3)
  for (const [i, { rate, values }] of functions.entries()) {
    expect(rate).toBeCloseTo((i + 1) * (i + 3), 3)
    const truth = (z) => Math.sin((i + 2) * (Math.PI / 2 - z)) / Math.cos(z)
    expect(largestGap(nodes, values, truth, 1.5)).toBeLessThan(1e-3)
  }
})
