import { expect, test } from 'vitest'
import { buildMap, mapPresets } from '@shared/document/map-spec'
import { alignmentJob } from '@shared/engine/jobs/alignment'
import { mixtureOf } from '@shared/maps/mixture'
import { openingRotation } from '@shared/maps/rotation'
import { histogramRange } from '@shared/math/cloud-sums'
import { lampsOf } from '@shared/math/lamps'
import { normals } from '@shared/math/random'
import { exactCorrelation, exactLoss } from '@shared/math/spectrum'
import { world } from '@shared/math/worlds'
import { compute } from '../../support/engine'

const formula = (text) => ({ kind: 'formula', text })
const measure = (map, options = {}) => compute(alignmentJob, { map, rho: 0.9, seed: 7, samples: 20_000, ...options })
const failing = (lamps) => Object.keys(lamps).filter((name) => !lamps[name].pass)
const errors = ({ measured, standardError }, exact) => Math.abs(measured - exact) / standardError

test.each(mapPresets)('$name.en in $dimension dimensions measures as its spectrum says', async ({ spec }) => {
  const [result, spectrum] = [await measure(spec), buildMap(spec).spectrum()]
  expect(errors(result.loss, exactLoss(spectrum, 0.9).value)).toBeLessThan(4)
  for (const [i, component] of spectrum.components.entries())
    expect(errors(result.correlations[i], exactCorrelation(component, 0.9).value)).toBeLessThan(4)
  const gaps = spectrum.covariance.flat().map((entry, k) => Math.abs(entry - result.covariance.flat()[k]))
  expect(Math.max(...gaps)).toBeLessThan(spec.kind === 'mixture' ? 0.3 : 0.08)
  expect(result.procrustesError).toBeLessThanOrEqual(result.bound)
})

test.each([openingRotation, { kind: 'twist', a: 3 }, { kind: 'spiral', a: Math.PI }])(
  'every lamp is green for the $kind at any sample size',
  async (map) => {
    for (const samples of [1000, 1001, 1250, 5000, 150_000])
      expect(failing((await measure(map, { samples })).lamps)).toEqual([])
  },
)

test.each([
  [{ kind: 'shear', dimension: 3, scale: 2.5, shear: 2 }, ['covariance']],
  [{ kind: 'collapse', dimension: 2, s: 0.3, copy: false }, ['covariance']],
  [{ kind: 'collapse', dimension: 3, s: 1, copy: true }, ['covariance']],
  [formula('z1 + 0.5; z2'), ['mean']],
  [formula('sign(z1)*abs(z2); z2'), ['shape']],
  [formula('z1; z2; sign(z1*z2)*abs(z3)'), ['shape']],
  [mixtureOf([0, 1], 3), ['shape']],
  [formula('exp(3z1) - exp(-3z1)'), ['covariance', 'shape']],
])('%j puts out %j', async (map, names) => {
  for (const samples of [1000, 20_000]) expect(failing((await measure(map, { samples })).lamps)).toEqual(names)
})

test('a total collapse gives plain zeros', async () => {
  const result = await measure({ kind: 'collapse', dimension: 3, s: 0, copy: false })
  expect(result).toMatchObject({ loss: { measured: 0, standardError: 0 }, correlations: [null, null, null] })
  expect(failing(result.lamps)).toEqual(['covariance', 'shape'])
  expect(result.procrustesError).toBeCloseTo(3, 0)
  JSON.stringify(result, (_, value) => (expect(value).not.toBeNaN(), value))
})

test('at ρ = 1 nothing moves, and the bound says nothing', async () => {
  const result = await measure({ kind: 'spiral', a: 2 }, { rho: 1 })
  expect(result).toMatchObject({ loss: { measured: 0 }, correlations: [{ measured: 1 }, { measured: 1 }], bound: null })
})

test('the histogram and the Procrustes error of the twist are the known ones', async () => {
  const { histograms, procrustesError } = await measure({ kind: 'twist', a: 1 }, { samples: 100_000 })
  const { min, max, bins } = histogramRange
  for (const [bin, density] of histograms[0].density.entries()) {
    const x = min + ((bin + 0.5) * (max - min)) / bins
    expect(Math.abs(density - Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI))).toBeLessThan(0.015)
  }
  expect(procrustesError).toBeCloseTo(4 * (1 - Math.exp(-0.5)), 1)
})

test('a formula with no variance to measure is refused', () =>
  expect(measure(formula('1/z1'))).rejects.toThrow(/not square-integrable/))

test.each([1, 5, 64, 300])('lamps read rows of width %d', (width) => {
  const values = normals([1, 'rows', width], 1500 * width)
  expect(failing(lampsOf({ values, width }))).toEqual([])
  expect(failing(lampsOf({ values: world(32).fromGaussian(values), width }))).toEqual(['shape'])
})
