import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sceneOf } from '../../support/figures'
import { setting, sweep } from '../../support/sweep'
import { hermites, integral, readSound } from './theory-support'

const read = (diffusionShape, seed = 7) =>
  readSound(sceneOf('assumptions', { view: 'eigenfunctions', diffusionShape }, { seed }))

/** Shoots the equation φ″ = V′φ′ − λφ outwards from 0, and counts the times that φ′ changes sign. */
function turnsAt(shape, order, rate) {
  const bell = (x) => Math.exp(-(x ** shape))
  const reach = 30 ** (1 / shape)
  const scale = Math.sqrt(integral(bell, 0, reach, 4000) / integral((x) => x * x * bell(x), 0, reach, 4000))
  const width = (scale * reach) / 20_000
  let [value, flux] = order % 2 ? [0, 1] : [1, 0]
  let turns = 0
  for (let i = 0; i < 20_000; i++) {
    const next = flux - rate * value * bell((i * width) / scale) * width * (i ? 1 : 0.5)
    if (next * flux < 0) turns++
    flux = next
    value += (width * flux) / bell(((i + 0.5) * width) / scale)
  }
  return turns
}

function check({ shape, seed }) {
  const { finding, tables } = read(shape, seed)
  const points = tables.eigenfunctions
  // At an eigenvalue the flux just reaches 0 far out, so a slightly larger rate adds a turn.
  for (const { order, rate } of tables.rates)
    expect([0.998, 1.002].map((factor) => turnsAt(shape, order, factor * rate))).toEqual(
      [0, 1].map((more) => Math.floor((order - 1) / 2) + more),
    )
  for (let i = 1; i < points.length; i++) expect(points[i].phi1).toBeGreaterThan(points[i - 1].phi1)

  const mean = (f) => points.reduce((total, point) => total + point.density * f(point), 0)
  const linearShare = mean(({ z, phi1 }) => z * phi1) ** 2 / mean(({ z }) => z * z) / mean(({ phi1 }) => phi1 ** 2)
  expect(finding === 'gaussian').toBe(shape === 2)
  if (finding === 'bends') expect(linearShare).toBeLessThan(0.9992)
  else expect([linearShare > 0.9988, Math.abs(shape - 2) < 0.45]).toEqual([true, true])
}

test.each([1.5, 2, 2.1, 32])('agrees with shooting at shape %d', (shape) => check({ shape, seed: 7 }))

test('says what holds at any setting', () =>
  sweep({ shape: fc.oneof(setting(1.5, 3, 0.1), setting(1.5, 32, 0.5)), seed: fc.nat(1) }, check, 8))

test('draws the Hermite polynomials in a Gaussian world, and nearly cosines in a nearly uniform one', () => {
  for (const { z, phi1, phi2, phi3 } of read(2).tables.eigenfunctions)
    expect([1, phi1, phi2, phi3]).toEqual(hermites(z, 3).map((value) => expect.closeTo(value, 2)))
  for (const { z, phi1, phi2, phi3 } of read(32).tables.eigenfunctions.filter(({ z }) => Math.abs(z) < 1.7))
    for (const [i, value] of [phi1, phi2, phi3].entries())
      expect(Math.abs(value - Math.SQRT2 * Math.cos((((i + 1) * Math.PI) / 2) * (1 - z / Math.sqrt(3))))).toBeLessThan(
        0.05,
      )
})
