import fc from 'fast-check'
import { expect, test } from 'vitest'
import { determinant, identity, product, times, transpose } from '@shared/math/matrix'
import { axisAngleMatrix, axisAngleOf, partialInverse, randomAxisAngle, rotationAbout } from '@shared/math/orthogonal'
import { between, holds } from '../../support/properties'

const gap = (a, b) => Math.max(...a.flat().map((entry, i) => Math.abs(entry - b.flat()[i])))
const turns = fc.record({
  axis: fc.tuple(between(-1, 1), between(-1, 1), between(0.01, 1)),
  angle: fc.oneof(between(0, 360), fc.constantFrom(0, 180)),
  mirror: fc.boolean(),
})

test('a quarter turn about the third axis takes e₁ to e₂', () => {
  expect(gap(times(rotationAbout([0, 0, 2], 90), [1, 0, 0]), [0, 1, 0])).toBeLessThan(1e-15)
})

test('every turn is orthogonal, has its determinant, and is recovered from its matrix', () => {
  holds([turns], (turn) => {
    const q = axisAngleMatrix(turn)
    expect(gap(product(transpose(q), q), identity)).toBeLessThan(1e-12)
    expect(determinant(q)).toBeCloseTo(turn.mirror ? -1 : 1, 12)
    expect(gap(axisAngleMatrix(axisAngleOf(q)), q)).toBeLessThan(1e-9)
  })
})

test('partialInverse starts from nothing and ends at the inverse, mirrors included', () => {
  holds([turns], (turn) => {
    const q = axisAngleMatrix(turn)
    expect(gap(partialInverse(q, 0), identity)).toBeLessThan(1e-12)
    expect(gap(product(partialInverse(q, 1), q), identity)).toBeLessThan(1e-9)
  })
})

// Under the uniform law on O(n) the trace has mean 0 and mean square 1, and an entry has mean square 1/n.
test.each([2, 3])('random turns are uniform on O(%i)', (n) => {
  const draws = Array.from({ length: 20_000 }, (_, i) => axisAngleMatrix(randomAxisAngle([7, 'test', i], n)))
  const mean = (f) => draws.reduce((total, q) => total + f(q), 0) / draws.length
  const trace = (q) => q[0][0] + q[1][1] + (n === 3 ? q[2][2] : 0)
  expect(Math.abs(mean(determinant))).toBeLessThan(0.03)
  expect(Math.abs(mean(trace))).toBeLessThan(0.03)
  expect(Math.abs(mean((q) => trace(q) ** 2) - 1)).toBeLessThan(0.04)
  for (let i = 0; i < n; i++)
    for (let j = 0; j < n; j++) expect(Math.abs(mean((q) => q[i][j] ** 2) - 1 / n)).toBeLessThan(0.01)
})
