import { describe, expect, test } from 'vitest'
import { buildMap } from '@shared/document/map-spec'
import { dampingJob } from '@shared/engine/jobs/damping'
import { mixtureOf } from '@shared/maps/mixture'
import { dampedByGrid } from '@shared/math/damping'
import { embed, transformPoints } from '@shared/math/matrix'
import { flatten } from '@shared/math/points'
import { normals } from '@shared/math/random'
import { pooledSpectrum } from '@shared/math/spectrum'

const formula = (text) => ({ kind: 'formula', text })
const cloudIn = (dimension) => flatten(Float64Array.from(normals([1, 'test'], 900)), dimension)
const gap = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i])))

function image(apply, z) {
  const h = new Float64Array(z.length)
  apply(z, h)
  return h
}

const byGrid = (map, factor) => dampedByGrid(buildMap(map).apply, dampingJob.run({ map, factor }), factor)

/** E f(x) for a standard x, by the midpoint rule. */
function expectation(f, count = 4000) {
  let total = 0
  for (let i = 0; i < count; i++) {
    const x = 16 * ((i + 0.5) / count - 0.5)
    total += f(x) * Math.exp((-x * x) / 2)
  }
  return (16 * total) / count / Math.sqrt(2 * Math.PI)
}

describe('closed forms', () => {
  test('the twist’s is E[h(z′) | z] / r, integrated over the noise', () => {
    const [a, r, z] = [1.5, 0.7, Float64Array.of(0.8, -1.1, 1.3)]
    const angle = (noise) => a * (r * z[2] + Math.sqrt(1 - r * r) * noise)
    const [cos, sin] = [Math.cos, Math.sin].map((wave) => expectation((noise) => wave(angle(noise))))
    const expected = [cos * z[0] - sin * z[1], sin * z[0] + cos * z[1], z[2]]
    expect(gap(image(buildMap({ kind: 'twist', a }).damped(r), z), expected)).toBeLessThan(1e-12)
  })

  test.each([{ kind: 'twist', a: 2 }, mixtureOf([0.5, 0.2, 0.3], 3)])(
    'run from h to its linear part: $kind',
    (spec) => {
      const [map, z] = [buildMap(spec), cloudIn(3)]
      const linear = image((from, to) => transformPoints(embed(map.spectrum().linear), from, to), z)
      expect(gap(image(map.damped(1), z), image(map.apply, z))).toBeLessThan(1e-12)
      expect(gap(image(map.damped(0), z), linear)).toBeLessThan(1e-12)
    },
  )
})

describe('the grid', () => {
  test.each([0, 0.3, 0.9, 0.99, 1])('agrees with the closed forms at r = %f', (r) => {
    for (const [spec, within] of [
      [{ kind: 'twist', a: 1.5 }, 3e-3],
      [mixtureOf([0.5, 0.2, 0.3], 2), 3e-3],
    ]) {
      const map = buildMap(spec)
      const z = cloudIn(map.dimension)
      expect(gap(image(byGrid(spec, r), z), image(map.damped(r), z))).toBeLessThan(within)
    }
  })

  test.each([
    ['max(z1, 0)', (x) => Math.max(x, 0), 1e-4],
    ['sign(z1); z2', Math.sign, 2e-3],
    ['max(z1, 0); z2; z3', (x) => Math.max(x, 0), 1e-2],
    ['sign(z1); z2; z3', Math.sign, 5e-2],
  ])('keeps the mean, and blurs the kink or jump of %s', (text, f, within) => {
    const z = cloudIn(buildMap(formula(text)).dimension).slice(0, 120)
    const mean = expectation(f)
    for (const r of [0.2, 0.8, 0.97]) {
      const first = image(byGrid(formula(text), r), z).filter((_, i) => i % 3 === 0)
      // The variable of integration is z′ itself, so that the jump lies between two nodes.
      const blurred = (x) =>
        expectation((y) => (f(y) * Math.exp(y ** 2 / 2 - (y - r * x) ** 2 / (2 - 2 * r * r))) / Math.sqrt(1 - r * r))
      expect(
        gap(
          first,
          first.map((_, i) => mean + (blurred(z[3 * i]) - mean) / r),
        ),
      ).toBeLessThan(within)
    }
  })

  test('ends at the spiral’s linear part', () => {
    const [spec, z] = [{ kind: 'spiral', a: 1.5 }, cloudIn(2)]
    const linear = image((from, to) => transformPoints(embed(buildMap(spec).spectrum().linear), from, to), z)
    expect(gap(image(byGrid(spec, 0), z), linear)).toBeLessThan(1e-3)
  })
})

test('a whole map’s weights count each component by its variance', () => {
  const { weights, variance } = pooledSpectrum(buildMap(formula('z1; z2^2')).spectrum())
  expect(gap([variance, weights[1], weights[2]], [3, 1 / 3, 2 / 3])).toBeLessThan(1e-6)
})
