import fc from 'fast-check'
import { Euler, Matrix4, Quaternion, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { measureInvariants } from '@shared/math/invariants'
import { determinant, identity, matrixOf, product, times, transpose } from '@shared/math/matrix'
import { dot, norm, unit } from '@shared/math/points'
import {
  angleApart,
  angleOfPlanes,
  composed,
  eulerAnglesOf,
  eulerMatrix,
  isGimbalLock,
  moveMatrix,
  moveOf,
  normalTo,
  quaternionMatrix,
  quaternionOf,
} from '@shared/math/rotation-forms'
import { singularValuesOf } from '@shared/math/singular-values'
import { between, holds } from '../../support/properties'

// Three.js has conversions of its own, which serve as the independent values.

const RADIANS = Math.PI / 180
const near = (special) =>
  fc
    .tuple(fc.constantFrom(...special), fc.constantFrom(0, 0, 1e-12, -1e-9, 1e-7, -1e-5, 1e-3))
    .map(([angle, off]) => angle + off)
const angle = fc.oneof(fc.noBias(between(-360, 360)), near([0, 90, -90, 180, -180, 360]))
const entry = fc.oneof(fc.noBias(between(-1, 1)), fc.constantFrom(-1, 0, 1))
const axis = fc.tuple(entry, entry, entry).filter((vector) => norm(vector) > 1e-3)
const move = fc.record({ axis, angle, mirror: fc.boolean() })
const turn = (about, by) => ({ axis: about, angle: by, mirror: false })
const mirror = (normal) => ({ axis: normal, angle: 0, mirror: true })

const rowsOf = ({ elements }) => matrixOf((i, j) => elements[4 * j + i])
const gap = (a, b) => Math.max(...a.flat().map((value, i) => Math.abs(value - b.flat()[i])))
const expectSame = (a, b, within = 1e-12) => void expect(gap(a, b)).toBeLessThan(within)

describe('a move', () => {
  test('is Three.js’s turn, and then the mirror I − 2uuᵀ', () =>
    holds([move], (given) => {
      const u = unit(given.axis)
      const turned = rowsOf(new Matrix4().makeRotationAxis(new Vector3(...u), given.angle * RADIANS))
      const reflection = matrixOf((i, j) => identity[i][j] - 2 * given.mirror * u[i] * u[j])
      expectSame(moveMatrix(given), product(reflection, turned))
    }))

  test('is read back from its matrix, at 0° and 180° too', () =>
    holds(
      [move],
      (given) => {
        const q = moveMatrix(given)
        const read = moveOf(q)
        const sign = read.mirror ? -1 : 1
        expectSame(moveMatrix(read), q, 1e-7)
        expect([read.mirror, read.angle >= 0 && read.angle <= 180]).toEqual([given.mirror, true])
        expect(q[0][0] + q[1][1] + q[2][2]).toBeCloseTo(sign + 2 * Math.cos(read.angle * RADIANS), 10)
        expectSame([times(q, read.axis)], [read.axis.map((value) => sign * value)], 1e-10)
      },
      1000,
    ))

  test('has a path from I that is orthogonal for a turn, and flat half-way for a mirror', () =>
    holds([move, between(0, 1)], (given, progress) => {
      const stage = moveMatrix(given, progress)
      expectSame(moveMatrix(given, 0), identity)
      expect(determinant(stage)).toBeCloseTo(given.mirror ? 1 - 2 * progress : 1, 12)
      if (!given.mirror) expectSame(product(stage, transpose(stage)), identity)
    }))

  test('has a unit normal to its axis', () =>
    holds([axis], (u) => expectSame([[norm(normalTo(u)), dot(normalTo(u), unit(u))]], [[1, 0]], 1e-4), 500))
})

describe('Euler angles', () => {
  const angles = fc.tuple(angle, fc.oneof(angle, near([90, -90])), angle)

  test('give Three.js’s matrix for the order ZYX', () =>
    holds([angles], ([yaw, pitch, roll]) => {
      const euler = new Euler(roll * RADIANS, pitch * RADIANS, yaw * RADIANS, 'ZYX')
      expectSame(eulerMatrix([yaw, pitch, roll]), rowsOf(new Matrix4().makeRotationFromEuler(euler)))
    }))

  test('are read back to the same rotation, at and beside gimbal lock too', () =>
    holds(
      [angles],
      (given) => {
        const read = eulerAnglesOf(eulerMatrix(given))
        expectSame(eulerMatrix(read), eulerMatrix(given), 1e-11)
        expect(Math.abs(read[1])).toBeLessThanOrEqual(90)
      },
      2000,
    ))

  test('put the whole turn into the yaw at gimbal lock', () => {
    const [up, down] = [90, -90].map((pitch) => eulerAnglesOf(eulerMatrix([50, pitch, 20])))
    expectSame(
      [up, down],
      [
        [30, 90, 0],
        [70, -90, 0],
      ],
      1e-9,
    )
    expect([up, down, [0, 89.9, 0]].map(isGimbalLock)).toEqual([true, true, false])
  })
})

describe('a quaternion', () => {
  const parts = fc.tuple(entry, entry, entry, entry).filter((all) => Math.hypot(...all) > 1e-3)

  test('of any length gives Three.js’s matrix, as its negative does', () =>
    holds([parts], ([w, x, y, z]) => {
      const expected = rowsOf(new Matrix4().makeRotationFromQuaternion(new Quaternion(x, y, z, w).normalize()))
      expectSame(quaternionMatrix([w, x, y, z]), expected)
      expectSame(quaternionMatrix([-w, -x, -y, -z]), expected)
    }))

  test('is read back with length 1 and w ≥ 0', () =>
    holds(
      [axis, angle],
      (u, by) => {
        const q = moveMatrix(turn(u, by))
        const read = quaternionOf(q)
        expectSame(quaternionMatrix(read), q, 1e-7)
        expect(Math.hypot(...read)).toBeCloseTo(1, 12)
        expect(read[0]).toBeGreaterThanOrEqual(0)
      },
      500,
    ))
})

describe('composing', () => {
  test('quarter turns about z₁ and z₂ gives 120°, about (1, 1, −1) or (1, 1, 1) by their order', () => {
    const quarters = [turn([1, 0, 0], 90), turn([0, 1, 0], 90)].map((each) => moveMatrix(each))
    const [listed, reversed] = [quarters, quarters.toReversed()].map(composed)
    expectSame([moveOf(listed).axis, moveOf(reversed).axis], [unit([1, 1, -1]), unit([1, 1, 1])])
    expectSame([[moveOf(listed).angle, moveOf(reversed).angle, angleApart(listed, reversed)]], [[120, 120, 120]])
  })

  test('two mirrors turns about their line by twice their angle', () =>
    holds([axis, axis], (a, b) => {
      const result = moveOf(composed([mirror(a), mirror(b)].map((each) => moveMatrix(each))))
      expect(result.mirror).toBe(false)
      expect(result.angle).toBeCloseTo(2 * angleOfPlanes(a, b), 8)
      if (result.angle > 0.01) expectSame([[dot(result.axis, a), dot(result.axis, b)]], [[0, 0]], 1e-9)
    }))
})

describe('singular values', () => {
  test('of the unit shear are the golden ratio and its inverse', () => {
    const { values, nearestOrthogonal } = singularValuesOf([
      [1, 1],
      [0, 1],
    ])
    expectSame([values], [[(Math.sqrt(5) + 1) / 2, (Math.sqrt(5) - 1) / 2]])
    expectSame(
      nearestOrthogonal,
      [
        [2, 1],
        [-1, 2],
      ].map((row) => row.map((value) => value / Math.sqrt(5))),
    )
  })

  test('are those that a matrix was built from, and no orthogonal matrix is nearer than UVᵀ', () => {
    const size = fc.oneof(fc.constant(0), between(0.01, 50))
    holds([move, move, move, fc.tuple(size, size, size)], (u, v, other, sizes) => {
      const a = composed([moveMatrix(v), matrixOf((i, j) => (i === j) * sizes[i]), moveMatrix(u)])
      const { values, rank, nearestOrthogonal: q } = singularValuesOf(a)
      const distanceTo = (to) => Math.hypot(...a.flat().map((value, i) => value - to.flat()[i]))
      expectSame([values], [sizes.toSorted((x, y) => y - x)], 1e-10)
      expect(rank).toBe(sizes.filter(Boolean).length)
      expectSame(product(q, transpose(q)), identity)
      expect(distanceTo(q)).toBeLessThanOrEqual(distanceTo(moveMatrix(other)) + 1e-10)
    })
  })
})

test('invariants are measured from the points', () => {
  const z = Float64Array.of(1, 0, 0, 0, 0, 0, 0, 2, 0, 1, 2.5, 0)
  const h = z.map((value, i) => (i % 3 === 0 ? 3 * value : value))
  const { lengths, innerProducts, neighboursKept } = measureInvariants(z, h)
  expect([lengths.largest, innerProducts.largest, neighboursKept]).toEqual([2, 8, 0])
  expect(measureInvariants(z, z).neighboursKept).toBe(1)
})
