import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { memoize } from '@shared/base/memoize'
import { range } from '@shared/base/numbers'
import { buildMap } from '@shared/document/map-spec'
import { erf } from '@shared/math/erf'
import { exactCorrelation } from '@shared/math/spectrum'
import golden from '../maps/golden-spectra.json'

const spectrumOf = (text) => buildMap({ kind: 'formula', text }).spectrum()
const padded = (first) => [first, 'z2', 'z3'].slice(0, /z3/.test(first) ? 3 : /z2/.test(first) ? 2 : 1).join(';')
// Several tests read the same spectrum, and one in three dimensions takes half a second.
const component = memoize((first) => spectrumOf(padded(first)).components[0], Infinity)
const goldenOf = (name) => golden.find(({ args }) => args[1] === name).components[0]
const correlation = (spectrum, rho) => exactCorrelation(spectrum, rho).value

function expectNear(actual, expected, tolerance) {
  const gaps = [
    actual.mean - expected.mean,
    actual.variance / expected.variance - 1,
    correlation(actual, 0.9) - expected.correlation,
    ...expected.weights.map((weight, degree) => actual.weights[degree] - weight),
  ]
  expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(tolerance)
}

/** A plain midpoint sum over 200,000 points, with its own Hermite recurrence. */
function bruteForce(f) {
  const coefficients = new Float64Array(100)
  let squares = 0
  for (let i = 0; i < 200_000; i++) {
    const x = -20 + (i + 0.5) * 2e-4
    const mass = (2e-4 * f(x) * Math.exp((-x * x) / 2)) / Math.sqrt(2 * Math.PI)
    squares += mass * f(x)
    for (let d = 0, before = 0, he = 1; d < 100; d++) {
      coefficients[d] += mass * he
      const next = (x * he - Math.sqrt(d) * before) / Math.sqrt(d + 1)
      before = he
      he = next
    }
  }
  const variance = squares - coefficients[0] ** 2
  const shares = [...coefficients].map((c, d) => (d ? (c * c) / variance : 0))
  const total = shares.reduce((sum, share, d) => sum + share * 0.9 ** d, 0)
  return { mean: coefficients[0], variance, weights: shares.slice(0, 33), correlation: total }
}

// A function of one direction has the same spectrum whichever direction it is.
const directions = ['z1', '((z1+z2)/sqrt(2))', '((z1+z2+z3)/sqrt(3))', '((2z1-3z2+6z3)/7)']

describe.each([
  ['tanh(2*U)', (x) => Math.tanh(2 * x), 1e-6],
  ['U^10/945', (x) => x ** 10 / 945, 1e-6],
  ['exp(U)', Math.exp, 1e-6],
  ['exp(U^2/8)', (x) => Math.exp((x * x) / 8), 1e-6],
  ['sin(U)/U', (x) => Math.sin(x) / x, 1e-6],
  ['1/(1+U^2)', (x) => 1 / (1 + x * x), 1e-6],
  ['cos(5U)', (x) => Math.cos(5 * x), 1e-6],
  ['sigmoid(U)', (x) => (1 + Math.tanh(x / 2)) / 2, 1e-6],
  ['softplus(U)', (x) => Math.log(1 + Math.exp(x)), 1e-6],
  ['relu(U)', (x) => (x + Math.abs(x)) / 2, 2e-3],
  ['floor(U)', Math.floor, 2e-3],
  ['cbrt(U)', Math.cbrt, 2e-3],
  ['abs(U-0.3)', (x) => Math.abs(x - 0.3), 2e-3],
  ['sign(U)', Math.sign, 2e-3],
  ['sign(U-1.1)', (x) => Math.sign(x - 1.1), 2e-3],
])('%s', (pattern, f, tolerance) => {
  const expected = bruteForce(f)
  test.each(directions)('along %s', (u) => expectNear(component(pattern.replaceAll('U', u)), expected, tolerance))
})

test('a jump is placed as well in any direction', () => {
  const slope = fc.integer({ min: -9, max: 9 })
  const property = fc.property(fc.integer({ min: 1, max: 9 }), slope, slope, (a, b, c) =>
    expectNear(component(`sign(${a}z1 + ${b}z2 + ${c}z3)`), goldenOf('sign(z1)'), 2e-3),
  )
  fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true })
})

test.each([
  ['z1*cos(z3) - z2*sin(z3)', 'twist:1'],
  ['z1*cos(pi z3) - z2*sin(pi z3)', 'twist:3.141592653589793'],
  ['z1*cos(pi sqrt(z1^2+z2^2)) - z2*sin(pi sqrt(z1^2+z2^2))', 'spiral:3.141592653589793'],
])('%s is %s', (text, name) => expectNear(component(text), goldenOf(name), 1e-6))

test.each([
  ['sign(z1*z2)', 2],
  ['sign(z1*z2*z3)', 3],
])('%s is a product of independent signs', (text, factors) => {
  const sign = goldenOf('sign(z1)')
  const times = (a) => a.map((_, d) => range(0, d).reduce((sum, k) => sum + a[k] * sign.weights[d - k], 0))
  const weights = range(2, factors).reduce(times, sign.weights)
  expectNear(component(text), { mean: 0, variance: 1, weights, correlation: sign.correlation ** factors }, 2e-3)
})

test('the largest of three has its known moments', () => {
  const { components, linear, covariance } = spectrumOf('max(z1,z2,z3); z2; min(z1,z2,z3)')
  expect(components[0].mean).toBeCloseTo(1.5 / Math.sqrt(Math.PI), 3)
  expect(components[0].variance).toBeCloseTo(1 + Math.sqrt(3) / (2 * Math.PI) - 2.25 / Math.PI, 3)
  for (const entry of [...linear[0], covariance[0][1]]) expect(entry).toBeCloseTo(1 / 3, 3)
  expect(covariance[2][0]).toBeCloseTo((2.25 - Math.sqrt(3)) / Math.PI, 3)
})

// P(χ²₃ < r²) for each r².
test.each([
  [1, 0.198748],
  [2, 0.427593],
  [3, 0.608375],
])('a jump on the sphere r² = %d encloses the right probability', (squared, inside) => {
  const { mean, variance } = component(`sign(z1^2 + z2^2 + z3^2 - ${squared})`)
  expect(Math.abs(mean - (1 - 2 * inside))).toBeLessThan(2e-3)
  expect(Math.abs(variance - 4 * inside * (1 - inside))).toBeLessThan(2e-3)
})

test.each([
  ['relu(z1)', { mean: 0.398942, variance: 0.340845, correlation: 0.867298 }, 2e-6],
  ['erf(z1/√2)', { mean: 0, variance: 1 / 3, correlation: (6 / Math.PI) * Math.asin(0.45) }, 1e-9],
  ['norm(z)^2 + 0z3', { mean: 3, variance: 6, correlation: 0.81 }, 1e-9],
])('%s has its closed form', (text, expected, tolerance) =>
  expectNear(component(text), { ...expected, weights: [] }, tolerance),
)

test.each([
  ['gelu(z1)', 0.5 / Math.sqrt(Math.PI), 1 / 3 + 1 / (2 * Math.PI * Math.sqrt(3)), 1e-9],
  ['norm(z) + 0z2', Math.sqrt(Math.PI / 2), 2, 2e-3],
  ['norm(z) + 0z3', Math.sqrt(8 / Math.PI), 3, 2e-3],
  ['atan2(z2, z1)', 0, Math.PI ** 2 / 3, 2e-3],
])('%s has its known moments', (text, mean, meanSquare, tolerance) => {
  const found = component(text)
  expect(Math.abs(found.mean - mean)).toBeLessThan(tolerance)
  expect(Math.abs(found.variance / (meanSquare - mean ** 2) - 1)).toBeLessThan(tolerance)
})

// These values come from Python's math.erf.
test.each([
  [1e-9, 1.1283791670955127e-9],
  [0.03125, 0.035250373867322826],
  [-0.5, -0.5204998778130465],
  [1.96875, 0.9946345516338942],
  [3.3, 0.9999969422902035],
  [5.9, 0.9999999999999999],
  [Infinity, 1],
])('erf(%d) has double precision', (x, expected) => expect(Math.abs(erf(x) / expected - 1)).toBeLessThan(2e-15))

test('a logarithmic pole is square-integrable', () => {
  const { mean, variance } = component('log(abs(z1))')
  expect(Math.abs(mean + (0.5772156649 + Math.LN2) / 2)).toBeLessThan(2e-3)
  expect(Math.abs(variance - Math.PI ** 2 / 8)).toBeLessThan(2e-3)
})

test('a large mean does not swamp the spectrum', () => {
  expect(component('1e8 + z1').weights[1]).toBeCloseTo(1, 6)
})

test.each([0.9, 0.99, 0.999, 1])('the weight above the last degree still counts at ρ = %d', (rho) => {
  const sign = (2 / Math.PI) * Math.asin(rho)
  const abs = (Math.sqrt(1 - rho * rho) + rho * Math.asin(rho) - 1) / (Math.PI / 2 - 1)
  for (const u of directions)
    for (const [name, exact] of Object.entries({ sign, abs })) {
      const { value, low, high } = exactCorrelation(component(`${name}(${u})`), rho)
      expect(Math.abs(value - exact), `${name}(${u})`).toBeLessThan(2e-3)
      expect(low).toBeLessThanOrEqual(exact + 1e-12)
      expect(high).toBeGreaterThanOrEqual(exact - 1e-12)
    }
})

test.each([
  ['3', /constant/],
  ['z1 - z1', /constant/],
  ['sin(z1)^2 + cos(z1)^2 - 1', /constant/],
  ['z1/z1', /constant/],
  ['log(z1)', /not finite.* z1 = -/],
  ['sqrt(z1)', /not finite/],
  ['sqrt(z1 + 6)', /not finite/],
  ['z1/0', /not finite/],
  ['1/z1', /not square-integrable.*pole at z1 = 0.00/],
  ['z1^-1', /not square-integrable/],
  ['1/(z1-0.3)', /not square-integrable.*z1 = 0.30/],
  ['z1 + 0.001/(z1-4)', /not square-integrable/],
  ['1/(z1+z2)', /not square-integrable/],
  ['z3/(z1*z2)', /not square-integrable/],
  ['1/sqrt(abs(z1))', /not square-integrable/],
  ['1/(z1^2+z2^2)', /not square-integrable/],
  ['1/(z1^2+z2^2+z3^2-1)', /not square-integrable/],
  ['exp(1/z1)', /not square-integrable/],
  ['tan(z1)', /not square-integrable/],
  ['tan(z1/4)', /not square-integrable/],
  ['exp(z1^2)', /not square-integrable.*grows/],
  ['exp(z1^2/4)', /not square-integrable/],
  ['exp(z1*z2)', /not square-integrable/],
  ['exp(z1*z2/2)', /not square-integrable/],
  ['exp(z1^3)', /not square-integrable/],
  ['exp(exp(z1))', /not square-integrable/],
  ['exp(15*z1)', /too large/],
  ['sin(200*z1*z2)', /too sharply/],
  ['sin(30*z1*z2*z3)', /too sharply/],
])('%s is refused', (text, message) => expect(() => component(text)).toThrow(message))

test('a fault names its component', () => expect(() => spectrumOf('z1; 1/z2')).toThrow(/^Component 2 /))

test.each([
  'z1/abs(z1)',
  '(1-cos(z1))/z1^2',
  'z1/sqrt(z1^2+z2^2)',
  '1/(1+exp(-z1))',
  'sqrt(z1^2)',
  'he32(z1)',
  'max(z1,3)',
])('%s is accepted', (text) => expect(component(text).error).toBeLessThan(2e-3))
