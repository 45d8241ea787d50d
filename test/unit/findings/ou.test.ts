import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readout, readoutTex } from '@shared/base/readout'
import { controlOf } from '../../support/chapter-controls'
import { sceneOf } from '../../support/figures'
import { setting, sweep } from '../../support/sweep'
import {
  anyRho,
  dragGrip,
  expectGripsInPanels,
  expectMeasures,
  integral,
  normalDensity,
  readSound,
  sampling,
} from './theory-support'

const controlsOf = (scene) => Object.fromEntries(['rho', 'sigma', 'time-step'].map((id) => [id, controlOf(scene, id)]))

test('ρ has one value in its box, the figure and the footer after σ is set', () => {
  const opening = sceneOf('ou')
  const scene = controlsOf(opening).sigma.set(0.5)(opening)
  const { rho } = controlsOf(scene)
  expect(readout(rho.value, rho.decimals)).toBe('0.987')
  expect(readSound(scene).words.match(/0\.9\d+(?=\\,I|\$\n\$\\theta)/g)).toEqual(['0.987', '0.987'])
})

test('Δt is infinite at ρ = 0, in its box as in the footer', () => {
  const scene = sceneOf('ou', {}, { rho: 0 })
  expect(controlsOf(scene)['time-step'].value).toBe(Infinity)
  expect(readSound(scene).words).toContain('\\Delta t=\\infty')
})

test.each([2, 3])('a start dragged to a corner stays in its panel in %iD', (dimension) => {
  for (const by of [
    [900, 900],
    [-900, -900],
  ])
    expectGripsInPanels(dragGrip(sceneOf('ou', { dimension }), 'start', by), ['start'])
})

test('the figure says what holds at any setting', () => {
  const settings = {
    theta: setting(0.1, 4.5),
    pairing: fc.constantFrom('parent', 'siblings'),
    dimension: fc.constantFrom(2, 3),
    rho: anyRho,
    step: setting(0, 40, 0.25),
  }
  function check({ theta, pairing, dimension, ...changes }) {
    const scene = sceneOf('ou', { theta, pairing, dimension }, changes)
    const { finding, words, tables } = readSound(scene)
    const r = pairing === 'parent' ? scene.rho : scene.rho ** 2
    expect(finding).toBe({ 0: 'independent', 1: 'identical' }[scene.rho] ?? pairing)
    expect(/relaxes|add noise/.test(words)).toBe(scene.rho < 1)
    expect(words).toContain(`step ${Math.min(30, Math.floor(scene.step))}\n`)

    const { rho, sigma, 'time-step': time } = controlsOf(scene)
    expect(Math.exp(-theta * time.value)).toBeCloseTo(rho.value, 12)
    expect(sigma.value ** 2).toBeCloseTo(2 * theta, 12)
    for (const [name, { value, decimals }] of Object.entries({ '\\rho': rho, '\\sigma': sigma, '\\Delta t': time }))
      expect(words).toContain(`${name}=${readoutTex(value, decimals)}`)

    expect(tables.covariance).toHaveLength(dimension ** 2)
    for (const entry of tables.covariance) expectMeasures(entry, entry.row === entry.column ? r : 0)
    for (const bin of tables.histogram)
      expectMeasures(bin, integral(normalDensity, bin.z - 0.2, bin.z + 0.2) / 0.4, 20 / scene.samples)
    for (const bin of tables['residual mean']) expectMeasures(bin, 0)
    for (const bin of tables['residual variance']) expectMeasures(bin, 1 - r * r, 0.3 * (1 - r * r) + 1e-6)
  }
  sweep({ ...settings, ...sampling }, check, 12)
})
