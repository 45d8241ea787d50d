import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { controlOf } from '../../support/chapter-controls'
import { drawFigure, sceneOf } from '../../support/figures'
import { readFigure, setting, sweep } from '../../support/sweep'
import { anyRho, expectMeasures, integral, normalDensity, readSound, sampling } from './theory-support'

const pressed = (scene, id) => controlOf(scene, id).action(scene)

function expectGaussian(bins, variance, slack) {
  const width = bins[1].z - bins[0].z
  for (const bin of bins) {
    const mass = integral((z) => normalDensity(z, 0, variance), bin.z - width / 2, bin.z + width / 2)
    expectMeasures(bin, mass / width, slack / width)
  }
}

describe('the spring', () => {
  /** Integrates dV/dt = σ² − 2θV from V = 0, without its closed form. */
  const varianceAt = (theta, sigma, time) => integral((t) => sigma ** 2 * Math.exp(-2 * theta * t), 0, time, 4000)

  test('says what holds at any θ and σ', () => {
    const settings = { stiffness: setting(0.25, 3), noise: setting(0.2, 2.5), rho: anyRho, step: setting(0, 40, 0.25) }
    function check({ stiffness, noise, ...changes }) {
      const { finding, tables } = readSound(sceneOf('ou', { view: 'spring', stiffness, noise }, changes))
      const rest = varianceAt(stiffness, noise, 12 / stiffness)
      expect(finding).toBe(Math.abs(rest - 1) < 1e-5 ? 'standard' : rest < 1 ? 'narrower' : 'wider')
      expect(tables.variance).toHaveLength(12)
      for (const row of tables.variance) {
        expect(row.exact).toBeCloseTo(varianceAt(stiffness, noise, row.time), 3)
        expectMeasures(row, row.exact)
      }
      expectMeasures(tables['long-run variance'][0], rest)
      expectGaussian(tables.histogram, rest, 1e-4)
    }
    sweep({ ...settings, ...sampling }, check, 8)
  })

  test('its band holds 95% of the simulated paths', () => {
    const inside = [1, 2, 3, 4].flatMap((seed) =>
      readFigure(
        sceneOf('ou', { view: 'spring', stiffness: 3 }, { seed, panels: { 'ou/spring': { shown: ['paths'] } } }),
      )
        .tables.paths.slice(1)
        .flatMap((row) =>
          Object.values(row)
            .slice(3)
            .map((z) => z > row.low && z < row.high),
        ),
    )
    expect(Math.abs(inside.filter(Boolean).length / inside.length - 0.95)).toBeLessThan(0.015)
  })

  test.each([0.25, 0.7, 3])('at θ = %d, one button gives the standard Gaussian and leaves ρ alone', (stiffness) => {
    const scene = pressed(sceneOf('ou', { view: 'spring', stiffness }), 'balance')
    const { finding, tables } = readSound(scene)
    expect([finding, scene.rho, controlOf(scene, 'balance').disabled]).toEqual(['standard', 0.9, true])
    expectMeasures(tables['long-run variance'][0], 1)
  })
})

describe('stationarity', () => {
  test('says what holds for any amount of noise', () => {
    const settings = { gain: fc.oneof(fc.constant(1), setting(0, 2)), rho: anyRho, step: setting(0, 40, 0.25) }
    function check({ gain, ...changes }) {
      const { rho, samples } = changes
      const { finding, words, tables } = readSound(sceneOf('ou', { view: 'stationarity', gain }, changes))
      const next = (variance) => rho * rho * variance + gain * gain * (1 - rho * rho)
      const trend = Math.abs(next(1) - 1) < 1e-14 ? 'stationary' : next(1) > 1 ? 'growing' : 'shrinking'
      expect(finding).toBe(rho === 1 ? 'frozen' : trend)
      expect(words.includes('The variance stays 1')).toBe(trend === 'stationary')
      expect(words.includes('The shape stays Gaussian')).toBe(next(1) > 0)
      for (const row of tables.mean) expectMeasures(row, 0)
      expectMeasures(tables.variance[0], next(1))
      if (next(1) > 1e-5) expectGaussian(tables.histogram, next(1), 8 / samples)
      expect(tables.covariance.map(({ exact }) => exact)).toEqual([rho, 0, 0, rho])
      for (const row of tables.covariance) expectMeasures(row, row.exact)
      tables['variance by step'].reduce((variance, row) => {
        expect(row.exact).toBeCloseTo(variance, 9)
        expectMeasures(row, variance)
        return next(variance)
      }, 1)
    }
    sweep({ ...settings, ...sampling }, check, 20)
    check({ gain: 0, rho: 0, step: 1.5, samples: 1000 })
  })

  test('the cloud does not shrink between two steps', () => {
    const { marks } = drawFigure(sceneOf('ou', { view: 'stationarity' }, { rho: 0, step: 3.5 }))
    const { from, to, weights } = marks.find(({ type }) => type === 'cloud').layers[0].positions
    const squares = from.reduce((total, z, i) => total + (weights[0] * z + weights[1] * to[i]) ** 2, 0)
    expect(Math.abs(squares / ((2 * from.length) / 3) - 1)).toBeLessThan(0.1)
  })
})

describe('the range of ρ', () => {
  test('says where ρ lies, and has no ratio where both losses are 0', () => {
    function check(changes) {
      const { rho } = changes
      const { finding, words } = readSound(sceneOf('ou', { view: 'range' }, changes))
      expect(finding).toBe(rho % 1 === 0 ? 'tie' : rho >= 0.8 && rho <= 0.95 ? 'within' : rho < 0.8 ? 'below' : 'above')
      expect(words.includes('no ratio')).toBe(rho === 1)
    }
    sweep({ rho: fc.oneof(anyRho, fc.constantFrom(0.8, 0.95)), seed: sampling.seed }, check, 25)
  })

  test('its curves are the difference and the ratio of the two degrees', () => {
    const { tables } = readFigure(sceneOf('ou', { view: 'range' }))
    for (const { rho, exact } of tables.margin) expect(exact).toBeCloseTo(rho - rho ** 2, 12)
    for (const { rho, exact } of tables['loss ratio']) expect(exact).toBeCloseTo((2 - 2 * rho ** 2) / (2 - 2 * rho), 9)
  })

  test('the pairs stand alone without degrees, and close up as ρ grows', () => {
    const { texts, tables } = readFigure(
      sceneOf('ou', { view: 'range' }, { panels: { 'ou/range': { shown: ['pairs'] } } }),
    )
    expect(texts.join()).not.toMatch(/degree/i)
    const lengths = [0.05, 0.9, 0.99].map((rho) =>
      tables.pairs
        .filter((pair) => pair.rho === rho)
        .reduce((total, { z1, z2, next1, next2 }) => total + Math.hypot(next1 - z1, next2 - z2), 0),
    )
    expect(lengths[0]).toBeGreaterThan(2 * lengths[1])
    expect(lengths[1]).toBeGreaterThan(2 * lengths[2])
  })
})

describe('the sampling code', () => {
  test('has the scene’s ρ, and its two recipes measure ρ and ρ²', () => {
    function check(changes) {
      const { rho } = changes
      const { finding, texts, tables } = readSound(sceneOf('ou', { view: 'code' }, changes))
      expect(finding).toBe(rho === rho * rho ? 'alike' : 'squared')
      expect(Number(texts.find((text) => text.startsWith('rho = ')).slice(6))).toBeCloseTo(rho, 3)
      expectMeasures(tables.parent[0], rho)
      expectMeasures(tables.siblings[0], rho * rho)
    }
    sweep({ rho: anyRho, ...sampling }, check, 20)
  })

  test('one button takes the authors’ ρ', () => {
    expect(readFigure(pressed(sceneOf('ou', { view: 'code' }), 'reference-rho')).texts[0]).toMatch(/0\.95\$.*0\.9025\$/)
  })

  test('is set in the code typeface', () => {
    const { runs } = drawFigure(sceneOf('ou', { view: 'code' })).marks.find(({ source }) => source === 'def step(z):')
    expect(runs.map(({ run }) => [run.font.typeface, +run.width.toFixed(3)])).toEqual([['code', 7.2]])
  })
})
