import { describe, expect, test } from 'vitest'
import { normals, uniforms } from '@shared/math/random'

const N = 4_000_000
const sample = normals([1, 'test'], N)

function meanOf(f, values = sample) {
  let total = 0
  for (let i = 0; i < values.length; i++) total += f(values[i], i)
  return total / values.length
}

/** Several times as fast as `**`, which counts over millions of values. */
function power(x, order) {
  let product = x
  for (let i = 1; i < order; i++) product *= x
  return product
}

/** How many standard errors a mean lies from its ideal value. */
const score = (mean, ideal, variance, count = N) => Math.abs(mean - ideal) / Math.sqrt(variance / count)

/** Neither the values of two standard normal samples nor their squares are correlated. */
function expectIndependent(a, b, standardErrors) {
  let [products, squares] = [0, 0]
  for (let i = 0; i < a.length; i++) {
    products += a[i] * b[i]
    squares += (a[i] * a[i] - 1) * (b[i] * b[i] - 1)
  }
  expect(score(products / a.length, 0, 1, a.length)).toBeLessThan(standardErrors)
  expect(score(squares / a.length, 0, 4, a.length)).toBeLessThan(standardErrors)
}

function rotated(values, by) {
  const turned = values.slice().copyWithin(0, by)
  turned.set(values.subarray(0, by), values.length - by)
  return turned
}

describe('normals', () => {
  test.each([
    [1, 0, 1],
    [2, 1, 2],
    [3, 0, 15],
    [4, 3, 96],
    [6, 15, 10170],
  ])('moment %i is %i', (order, ideal, variance) => {
    expect(
      score(
        meanOf((x) => power(x, order)),
        ideal,
        variance,
      ),
    ).toBeLessThan(4)
  })

  // P(|x| > t), from tables.
  test.each([
    [0.01, 0.99202129],
    [1, 0.31731051],
    [2, 0.04550026],
    [3, 2.6997961e-3],
    [4, 6.334248e-5],
    [4.5, 6.795346e-6],
  ])('the tail beyond %d has its weight', (threshold, p) => {
    expect(
      score(
        meanOf((x) => +(Math.abs(x) > threshold)),
        p,
        p * (1 - p),
      ),
    ).toBeLessThan(4)
  })

  test.each([1, 2, 3, 4, 8, 16_384])('values %i apart are independent, and so are their squares', (lag) => {
    expectIndependent(sample, rotated(sample, lag), 4)
  })

  test('streams with neighbouring names are independent', () => {
    const count = 200_000
    const names = [
      [0, 'a'],
      [1, 'a'],
      [0, 'b'],
      [0, 'a', 0],
      [0, 'a', 1],
      [0, 'a', 0, 1],
      [0, 'a', 1, 0],
      [2 ** 32 - 1, 'a'],
    ]
    const streams = names.map((name) => normals(name, count))
    for (const [i, a] of streams.entries()) for (const b of streams.slice(0, i)) expectIndependent(a, b, 4.2)
  })

  test('the first values of many streams are themselves standard normal', () => {
    const firsts = Float32Array.from({ length: 20_000 }, (_, i) => normals([7, 'first', i], 1)[0])
    expect(
      score(
        meanOf((x) => x, firsts),
        0,
        1,
        firsts.length,
      ),
    ).toBeLessThan(4)
    expect(
      score(
        meanOf((x) => x * x, firsts),
        1,
        2,
        firsts.length,
      ),
    ).toBeLessThan(4)
  })

  test('a longer draw begins with the shorter one', () => {
    expect(normals([1, 'test'], 20_003)).toEqual(sample.slice(0, 20_003))
  })
})

test('uniforms fill the open interval evenly', () => {
  const counts = new Array(100).fill(0)
  const values = uniforms([3, 'test'], 1_000_000)
  for (const u of values) counts[Math.floor(100 * u)]++
  expect(values.every((u) => u > 0 && u < 1)).toBe(true)
  // 148.2 is the 99.9th percentile of χ² with 99 degrees of freedom.
  expect(counts.reduce((total, count) => total + (count - 1e4) ** 2 / 1e4, 0)).toBeLessThan(148.2)
})
