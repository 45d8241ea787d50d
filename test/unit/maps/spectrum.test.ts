import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { range, sum } from '@shared/base/numbers'
import {
  buildMap,
  mapName,
  mapParameters,
  mapPresets,
  mapSchema,
  mapTex,
  withParameter,
} from '@shared/document/map-spec'
import { familyLossJob } from '@shared/engine/jobs/spectrum'
import { mixtureOf, tableMixtures } from '@shared/maps/mixture'
import { transformPoints } from '@shared/math/matrix'
import { axisAngleMatrix, randomAxisAngle } from '@shared/math/orthogonal'
import { exactCorrelation, exactLoss } from '@shared/math/spectrum'
import { numericSpectrum } from '@shared/math/spectrum-numeric'
import { compute } from '../../support/engine'

const unit = fc.double({ min: 0, max: 1, noNaN: true })
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits))
const correlationOf = (spec, rho) => exactCorrelation(buildMap(spec).spectrum().components[0], rho)

test('no weights beat ρ', () => {
  const property = fc.property(fc.array(unit, { minLength: 8, maxLength: 8 }), unit, (weights, rho) => {
    fc.pre(sum(weights) > 1e-6)
    const direct = sum(weights.map((weight, i) => weight * rho ** (i + 1))) / sum(weights)
    expect(direct).toBeLessThanOrEqual(rho + 1e-12)
    expect(correlationOf(mixtureOf(weights, 1), rho).value).toBeCloseTo(direct, 12)
  })
  fc.assert(property, { seed: 1 })
})

test('the table reads .900, .810, .729 and .855', () => {
  const correlations = tableMixtures.map(({ weights }) => correlationOf(mixtureOf(weights, 1), 0.9).value)
  expect(correlations).toEqual(near([0.9, 0.81, 0.729, 0.855], 12))
})

test('rotating z or h leaves the total spectrum unchanged', () => {
  const map = buildMap({ kind: 'formula', text: 'z1 + z2^2; sin(z1 + z3); z2*z3 + 1' })
  const total = ({ components }) => range(0, 32).map((d) => sum(components.map((c) => c.variance * c.weights[d])))
  const property = fc.property(fc.nat(), (seed) => {
    const [before, after] = [0, 1].map((side) => axisAngleMatrix(randomAxisAngle([seed, 'turn', side], 3)))
    function apply(z, h) {
      const turned = z.slice()
      transformPoints(before, z, turned)
      map.apply(turned, h)
      transformPoints(after, h, h)
    }
    expect(total(numericSpectrum({ dimension: 3, apply }))).toEqual(near(total(map.spectrum()), 6))
  })
  fc.assert(property, { seed: 1, numRuns: 4 })
})

test.each(mapPresets)('$name.en in $dimension dimensions: coarse quadrature finds the stated spectrum', ({ spec }) => {
  const map = buildMap(spec)
  const figures = ({ components, covariance, linear }) =>
    [components.map(({ mean, weights }) => [mean, ...weights]), covariance, linear].flat(2)
  expect(figures(numericSpectrum(map, { quality: 'coarse' }))).toEqual(near(figures(map.spectrum()), 2))
})

test.each(mapPresets)('$name.en in $dimension dimensions: every slider position gives a valid map', ({ spec }) => {
  const ends = mapParameters(spec).flatMap((slider) =>
    [slider.min, slider.max].map((x) => withParameter(spec, slider, x)),
  )
  for (const moved of [spec, ...ends]) {
    expect(v.parse(mapSchema, moved)).toEqual(moved)
    expect(mapName(moved).zh).toMatch(/\p{Script=Han}/u)
    expect(JSON.stringify(mapTex(moved))).not.toMatch(/NaN|undefined/)
    expect(exactLoss(buildMap(moved).spectrum(), 0.9).value).toBeGreaterThanOrEqual(0)
  }
})

test.each([1, Math.PI, 10])('at a = %d the closed forms hold as ρ nears 1', (a) => {
  for (const rho of [0, 0.9, 0.99, 0.9999, 1])
    expect(correlationOf({ kind: 'twist', a }, rho).value).toBeCloseTo(rho * Math.exp(-a * a * (1 - rho)), 9)
  // The mean degree is 1 + a², which is the correlation's slope at ρ = 1.
  expect((1 - correlationOf({ kind: 'spiral', a }, 1 - 1e-6).value) / 1e-6 / (1 + a * a)).toBeCloseTo(1, 3)
  const { low, high } = correlationOf({ kind: 'spiral', a }, 0.99)
  expect(high - low).toBeLessThan(1e-6)
})

test('the loss along a family starts on the floor and rises', async () => {
  const curve = await compute(familyLossJob, { map: { kind: 'twist', a: 2 }, rho: 0.9 })
  expect(curve.map(({ loss }) => loss)).toEqual(
    near(
      curve.map(({ value }) => 4.2 - 3.6 * Math.exp(-0.1 * value ** 2)),
      9,
    ),
  )
  expect(curve[0]).toEqual({ value: 0, loss: expect.closeTo(0.6, 12) })
  expect(await compute(familyLossJob, { map: mixtureOf([1], 2), rho: 0.9 })).toEqual([])
})
