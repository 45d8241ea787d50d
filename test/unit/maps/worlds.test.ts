import { expect, test } from 'vitest'
import { sum } from '@shared/base/numbers'
import { world } from '@shared/math/worlds'

const STEP = 0.001
const u = Float64Array.from({ length: 15_000 }, (_, i) => (i + 0.5) * STEP - 7.5)
const gaussian = (x) => Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI)

// The kurtosis is Γ(5/β)·Γ(1/β)/Γ(3/β)².
test.each([
  [0.5, 25.2],
  [1, 6],
  [2, 3],
  [4, 2.18844],
  [32, 1.81],
])('shape %d has unit variance and kurtosis %d, and inverts', (shape, kurtosis) => {
  const z = world(shape).fromGaussian(u.slice())
  const moment = (power) => sum([...z].map((x, i) => x ** power * gaussian(u[i]) * STEP))
  expect(moment(2)).toBeCloseTo(1, 4)
  expect(moment(4)).toBeCloseTo(kurtosis, 2)
  const back = world(shape).toGaussian(z, z.slice())
  expect(Math.max(...back.map((x, i) => Math.abs(x - u[i])))).toBeLessThan(1e-9)
})

test('shape 1 is the Laplace law', () => {
  expect(world(1).density(-1)).toBeCloseTo(Math.exp(-Math.SQRT2) / Math.SQRT2, 8)
  expect(world(1).fromGaussian(Float64Array.of(1.959964))[0]).toBeCloseTo(Math.log(20) / Math.SQRT2, 5)
})
