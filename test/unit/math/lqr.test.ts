import fc from 'fast-check'
import { Matrix, solve } from 'ml-matrix'
import { expect, test } from 'vitest'
import { riccati, rollOut } from '@shared/math/lqr'

const scalar = (a, b, w, r) => ({ a: new Matrix([[a]]), b: new Matrix([[b]]), w: new Matrix([[w]]), r })

test('with every number 1, the recursion gives ratios of Fibonacci numbers', () => {
  const { gains, p } = riccati(scalar(1, 1, 1, 1), 4)
  expect(gains.map((gain) => gain.get(0, 0))).toEqual([21 / 34, 8 / 13, 3 / 5, 1 / 2].map((k) => expect.closeTo(k, 12)))
  expect(p.get(0, 0)).toBeCloseTo(55 / 34, 12)
})

test.each([
  [1.3, 0.5, 2, 3],
  [-0.8, 2, 0.1, 10],
])('a long scalar problem (%d, %d, %d, %d) costs the root of its quadratic', (a, b, w, r) => {
  const linear = r * (1 - a * a) - w * b * b
  const root = (-linear + Math.sqrt(linear ** 2 + 4 * b * b * w * r)) / (2 * b * b)
  expect(riccati(scalar(a, b, w, r), 200).p.get(0, 0)).toBeCloseTo(root, 9)
})

test('the feedback gives the controls that minimise the cost as one quadratic in all of them', () => {
  const numbers = (length) =>
    fc.array(
      fc.integer({ min: -12, max: 12 }).map((i) => i / 10),
      { minLength: length, maxLength: length },
    )
  const steps = 4
  function check(a, b, root, start, r) {
    const dot = (x, y) => x[0] * y[0] + x[1] * y[1]
    const times = (m, x) => [dot(m.slice(0, 2), x), dot(m.slice(2), x)]
    function cost(controls) {
      let [x, total] = [start, 0]
      for (let t = 0; t <= steps; t++) {
        total += dot(times(root, x), times(root, x))
        if (t === steps) break
        const u = controls.slice(2 * t, 2 * t + 2)
        total += r * dot(u, u)
        x = times(a, x).map((value, i) => value + times(b, u)[i])
      }
      return total
    }
    const places = Array.from({ length: 2 * steps }, (_, i) => i)
    const at = (...ones) => cost(places.map((i) => ones.filter((one) => one === i).length))
    const hessian = places.map((i) => places.map((j) => at(i, j) - at(i) - at(j) + at()))
    const gradient = places.map((i) => at(i) - at() - hessian[i][i] / 2)
    const best = solve(new Matrix(hessian), Matrix.columnVector(gradient)).neg().to1DArray()

    const [aMatrix, bMatrix, rootMatrix] = [a, b, root].map((entries) => Matrix.from1DArray(2, 2, entries))
    const problem = { a: aMatrix, b: bMatrix, w: rootMatrix.transpose().mmul(rootMatrix), r }
    const { gains, p } = riccati(problem, steps)
    const { controls, stateCost, controlCost } = rollOut(problem, gains, start)
    expect(controls.flat()).toEqual(best.map((u) => expect.closeTo(u, 6)))
    expect(stateCost + controlCost).toBeCloseTo(cost(best), 6)
    expect(dot(start, times(p.to1DArray(), start))).toBeCloseTo(cost(best), 6)
  }
  fc.assert(fc.property(numbers(4), numbers(4), numbers(4), numbers(2), fc.integer({ min: 1, max: 20 }), check), {
    seed: 7,
    numRuns: 40,
  })
})
