import fc from 'fast-check'
import { expect } from 'vitest'
import { figureFaults } from './figure-faults'
import { drawFigure } from './figures'
import { readFigure, setting } from './sweep'

// Maps with their properties worked out here, in closed form, for the sweeps to check the figures against.
// `form` is what the map is: 'rotation', 'mirror', 'scrambled' (Gaussian but not linear), or the hypothesis that it
// breaks first. `loss` is a function of ρ.

export const formula = (text) => ({ kind: 'formula', text })

const total = (values) => values.reduce((a, b) => a + b, 0)
const dot = (a, b) => total(a.map((x, i) => x * b[i]))
const det = (a) =>
  a.length === 1
    ? a[0][0]
    : total(a[0].map((x, j) => (-1) ** j * x * det(a.slice(1).map((row) => row.toSpliced(j, 1)))))
const matrix = (n, entry) => Array.from({ length: n }, (_, i) => Array.from({ length: n }, (_, j) => entry(i, j)))

function linear(map, a) {
  const isOrthogonal = a.every((u, i) => a.every((v, j) => Math.abs(dot(u, v) - +(i === j)) < 1e-12))
  const size = total(a.map((row) => dot(row, row)))
  return {
    map,
    n: a.length,
    form: isOrthogonal ? (det(a) < 0 ? 'mirror' : 'rotation') : 'covariance',
    lamps: [true, isOrthogonal, size > 0],
    linear: true,
    constant: size === 0,
    singular: Math.abs(det(a)) < 1e-12,
    loss: (rho) => 2 * (1 - rho) * size,
  }
}

const dimension = fc.constantFrom(2, 3)
const often = (value, others) => fc.oneof(fc.constant(value), others)
const kind = (fields, make) => fc.record(fields).map(make)

const turned = kind({ n: dimension, angle: setting(0, 360, 1), mirror: fc.boolean() }, ({ n, angle, mirror }) =>
  // Every rotation, and every mirror, has the properties of this one.
  linear(
    { kind: 'rotation', dimension: n, axis: [0.2, -0.5, 0.7], angle, mirror },
    matrix(n, (i, j) => (i !== j ? 0 : i === 0 && mirror ? -1 : 1)),
  ),
)

const permuted = fc.constantFrom([2, -1], [2, 1], [2, -3, 1], [-1, -2, 3]).map((order) =>
  linear(
    { kind: 'permutation', order },
    matrix(order.length, (i, j) => (Math.abs(order[i]) === j + 1 ? Math.sign(order[i]) : 0)),
  ),
)

const sheared = kind(
  { n: dimension, scale: often(1, setting(0.2, 2.5)), shear: fc.oneof(fc.constantFrom(0, 0.01), setting(-2, 2)) },
  ({ n, scale, shear }) =>
    linear(
      { kind: 'shear', dimension: n, scale, shear },
      matrix(n, (i, j) => (i === 0 ? [scale, shear, 0][j] : +(i === j))),
    ),
)

const collapsed = kind({ n: dimension, s: often(0.99, setting(0, 1)), copy: fc.boolean() }, ({ n, s, copy }) =>
  linear(
    { kind: 'collapse', dimension: n, s, copy },
    matrix(n, (i, j) => s * +(j === (copy ? 0 : i))),
  ),
)

export const twistLoss = (a, rho) => 4 * (1 - rho * Math.exp(-a * a * (1 - rho))) + 2 * (1 - rho)

const twisted = fc.oneof(fc.constantFrom(0, 0.01), setting(0, 4)).map((a) => ({
  map: { kind: 'twist', a },
  n: 3,
  form: a === 0 ? 'rotation' : 'scrambled',
  lamps: [true, true, true],
  linear: a === 0,
  loss: (rho) => twistLoss(a, rho),
}))

export const weightsFor = fc.array(fc.oneof(fc.constantFrom(0, 0, 0.01), setting(0, 1)), { minLength: 8, maxLength: 8 })
export const correlationOf = (weights, rho) => total(weights.map((w, d) => w * rho ** (d + 1))) / total(weights)

const mixed = kind({ n: dimension, weights: weightsFor.filter((w) => w.slice(1).some(Boolean)) }, ({ n, weights }) => ({
  map: { kind: 'mixture', dimension: n, ...Object.fromEntries(weights.map((w, d) => [`w${d + 1}`, w])) },
  n,
  form: 'shape',
  lamps: [true, true, false],
  loss: (rho) => 2 * n * (1 - correlationOf(weights, rho)),
}))

/** A turn or a mirror of the plane, with its entries rounded as a student would type them. */
const typed = kind(
  { degrees: setting(10, 80, 1), digits: setting(2, 6, 1), mirror: fc.boolean(), scale: fc.constantFrom(1, 1, 1.05) },
  ({ degrees, digits, mirror, scale }) => {
    const [c, s] = [Math.cos, Math.sin].map((f) => (scale * f((degrees * Math.PI) / 180)).toFixed(digits))
    const text = mirror ? `${c}z1+${s}z2; ${s}z1-${c}z2` : `${c}z1-${s}z2; ${s}z1+${c}z2`
    return {
      map: formula(text),
      n: 2,
      form: scale !== 1 ? 'covariance' : mirror ? 'mirror' : 'rotation',
      lamps: [true, scale === 1, true],
      linear: true,
      loss: (rho) => 4 * (1 - rho) * (c * c + s * s),
    }
  },
)

const written = (text, n, form, lamps, loss, more = {}) => ({ map: formula(text), n, form, lamps, loss, ...more })
const straight = { linear: true }
const [yes, no] = [true, false]

const formulas = fc.constantFrom(
  written('-z1', 1, 'mirror', [yes, yes, yes], (rho) => 2 * (1 - rho), straight),
  written('z2; z1; z3', 3, 'mirror', [yes, yes, yes], (rho) => 6 * (1 - rho), straight),
  written('z1 + 1; z2', 2, 'mean', [no, yes, yes], (rho) => 4 * (1 - rho), straight),
  written('z1 + 0.01; z2', 2, 'mean', [no, yes, yes], (rho) => 4 * (1 - rho), straight),
  written('0.99z1; z2', 2, 'covariance', [yes, no, yes], (rho) => 2 * (1 - rho) * 1.9801, straight),
  written('z1 + 0.01z2; z2', 2, 'covariance', [yes, no, yes], (rho) => 2 * (1 - rho) * 2.0001, straight),
  written('3*z1; 3*z2', 2, 'covariance', [yes, no, yes], (rho) => 36 * (1 - rho), straight),
  written('z1; z1', 2, 'covariance', [yes, no, yes], (rho) => 4 * (1 - rho), { ...straight, singular: true }),
  written('he2(z1); he2(z2)', 2, 'shape', [yes, yes, no], (rho) => 4 * (1 - rho ** 2)),
  written('0.707(z1^2 - 1); z2', 2, 'shape', [yes, yes, no], (rho) => 4 * 0.707 ** 2 * (1 - rho ** 2) + 2 * (1 - rho)),
  written('z1*z2; z2', 2, 'shape', [yes, yes, no], (rho) => 2 * (1 - rho ** 2) + 2 * (1 - rho)),
  written('sign(z1); z2', 2, 'shape', [yes, yes, no], (rho) => 4 - (4 / Math.PI) * Math.asin(rho) - 2 * rho),
  written('z1^3; z2', 2, 'covariance', [yes, no, no], (rho) => 2 * (15 - 9 * rho - 6 * rho ** 3) + 2 * (1 - rho)),
  written('exp(z1)', 1, 'mean', [no, no, no], (rho) => 2 * Math.E * (Math.E - Math.exp(rho))),
  written('z1 cos(z3) - z2 sin(z3); z1 sin(z3) + z2 cos(z3); z3', 3, 'scrambled', [yes, yes, yes], (rho) =>
    twistLoss(1, rho),
  ),
)

export const knownMap = fc.noBias(
  fc.oneof(turned, permuted, sheared, collapsed, twisted, mixed, typed, formulas, formulas),
)

/** The settings that every sweep of a map varies. */
export const sampling = {
  rho: setting(0, 1),
  seed: fc.nat(1000),
  samples: fc.constantFrom(1000, 4000),
  language: fc.constantFrom('en', 'en', 'zh'),
}

export const isWhitened = ({ lamps }) => lamps[0] && lamps[1]

/** Reads a figure in English, having checked its layout and its printed values in `language`. */
export function readChecked(scene, language) {
  expect(figureFaults(drawFigure(scene, { language }), 20)).toEqual([])
  return readFigure(scene)
}

export const lampsOf = ({ marks }) =>
  marks.filter(({ source }) => /^(mean|covariance|Gaussian shape)$/.test(source)).map(({ ink }) => ink === 'good')

/** The loss panel's heading, floor and exact value agree with what is known of the map. */
export function expectLossPanel({ texts }, known, rho) {
  const whitened = isWhitened(known)
  const said = texts.filter((text) => /(its|the|No) floor/.test(text) && !text.startsWith('The floor is'))
  const onFloor = known.linear || rho === 0 || rho === 1
  // Rounded digits leave a variance just short of 1, which at a small ρ outweighs the nonlinear part.
  const under = known.loss(rho) < 2 * (1 - rho) * known.n
  const expected = !whitened ? /^No floor/ : onFloor ? /on (its|the) floor/i : under ? /^Under/ : /above its floor/i
  expect(said).toEqual([expect.stringMatching(expected)])
  expect(texts.some((text) => text.startsWith('floor $'))).toBe(whitened)

  const [low, high = low] = /=(.*)\$/
    .exec(texts.find((text) => text.startsWith('exact $L')))[1]
    .split('\\ldots')
    .map(Number)
  const slack = known.map.text?.includes('sign') ? 0.01 : 0.0006
  expect(known.loss(rho)).toBeGreaterThan(low - slack)
  expect(known.loss(rho)).toBeLessThan(high + slack)
}
