import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { askNothing } from '@renderer/engine/ask'
import { analyse } from '@shared/data/analysis'
import { sourceOf } from '@shared/data/common/row-source'
import { sceneOf } from '../../support/figures'
import { readFigure, setting, sweep } from '../../support/sweep'
import { gaussian, twist } from '../data/fixtures'
import { readSound } from './theory-support'

const table = (rows) => sourceOf({ values: Float32Array.from(rows.flat()), width: rows[0].length })
const inputs = ['z', 'h'].map((role) => ({ role, file: 'run.npz', part: role, width: 3, byOrder: false }))

function readData({ map, rho = 0.9, rows = 1000, seed = 1, world = (u) => u }) {
  const [u, noise] = [gaussian(rows, 3, seed), gaussian(rows, 3, seed + 1001)]
  const rhos = Array.isArray(rho) ? rho : [rho, rho, rho]
  const later = u.map((point, i) => point.map((x, j) => rhos[j] * x + Math.sqrt(1 - rhos[j] ** 2) * noise[i][j]))
  const [z, next] = [u, later].map((points) => points.map((point) => point.map(world)))
  const both = (points) => ({ z: table(points), h: table(points.map(map)) })
  const report = analyse({ ...both(z), next: both(next), inputs, others: [], notes: [] })
  const shown = readSound(sceneOf('data', { report }, { seed }))
  return { ...shown, report, fit: Object.fromEntries(shown.tables.fit.map(({ quantity, value }) => [quantity, value])) }
}

const same = (point) => point

test('the figure is pending until the example has come', () =>
  expect(readFigure(sceneOf('data'), { ask: askNothing }).finding).toBe('pending'))

describe('the headline agrees with the verdict', () => {
  test.each([
    ['up to a rotation and a mirror', 'up to a rotation and a mirror', ([a, b, c]) => [b, a, c]],
    ['is a rotation, but shifted', 'a rotation of z but shifted', ([a, b, c]) => [a + 2, b, c]],
    ['keeps the lengths', 'keeps its lengths', ([a, b, c]) => [a, b, c, 0]],
    ['linear, but not a rotation', 'linear in z but not a rotation', ([a, b, c]) => [2 * a, b, c]],
  ])('%s', (headline, verdict, map) => {
    const { texts } = readData({ map })
    expect(texts.slice(0, 2)).toEqual([expect.stringContaining(headline), expect.stringContaining(verdict)])
  })

  test('and the shift is from Qz, when it is z that is off centre', () => {
    const { report } = readData({ map: (point) => point.map((x) => x - 4), world: (u) => u + 4 })
    expect(report.verdict.en).toMatch(/its mean is 6\.9 from that of Qz/)
  })
})

test.each([
  ['$h$ is off centre', true, { map: ([a, b, c]) => [a + 1, b, c] }],
  ['needs $0<\\rho<1$', true, { map: same, rho: 1 }],
  ['needs $0<\\rho<1$', true, { map: same, rho: 0 }],
  ['widths differ', true, { map: ([a, b, c]) => [a, b, c, a * b] }],
  ['$z$ is not $\\mathcal N(0,I)$', false, { map: same, world: Math.tanh }],
  ['not one OU step', false, { map: same, rho: -0.5 }],
  ['not one OU step', false, { map: ([a, b]) => [a, b, (a * a - 1) / Math.SQRT2], rho: [0.95, 0.95, 0.5] }],
  ['$h$ is constant', false, { map: () => [1, 1, 1] }],
])('there is no bound, and the figure says: %s', (why, hasFloor, data) => {
  const { texts, fit, explanation } = readData(data)
  expect(texts[texts.indexOf('No bound') + 1]).toBe(why)
  expect([fit.bound, fit.scaledFloor !== '', texts.includes('No floor')]).toEqual(['', hasFloor, !hasFloor])
  expect(explanation).toMatch(/bound/)
})

test('a loss that is under its floor by chance does not count against the pairs', () => {
  const { fit } = readData({ map: twist(1), rho: 0, rows: 200, seed: 414 })
  expect(fit.loss + 1.96 * fit.lossStandardError).toBeLessThan(fit.scaledFloor)
})

test('the report’s own bound allows for a mean, and is absent in a world that is not Gaussian', () => {
  const { pairs, procrustesError } = readData({ map: ([a, b, c]) => [a + 1, b, c] }).report
  expect(pairs.bound).toBeGreaterThan(0.95 * procrustesError)
  expect(readData({ map: same, world: Math.tanh }).report.pairs.bound).toBeNull()
})

test('the figure says what holds of a twisted, scaled, shifted or mirrored h', () => {
  const often = (usual, other) => fc.oneof({ weight: 2, arbitrary: fc.constant(usual) }, other)
  const settings = {
    a: setting(0, 1),
    size: often(1, setting(0.3, 2)),
    shift: often(0, setting(0, 1)),
    sign: fc.constantFrom(1, -1),
    rho: setting(0, 1),
    rows: fc.constantFrom(30, 200, 2000),
    seed: fc.nat(1000),
  }
  function check({ a, size, shift, sign, ...data }) {
    const map = ([x, y, z]) => {
      const [cos, sin] = [Math.cos(a * z), Math.sin(a * z)]
      return [size * (x * cos - y * sin) + shift, size * (x * sin + y * cos), size * sign * z]
    }
    const { finding, texts, fit, marks, words } = readData({ map, ...data })
    const error = 3 * size ** 2 + 3 - 2 * size * (1 + 2 * Math.exp((-a * a) / 2)) + shift ** 2
    const margin = 1 + 12 / Math.sqrt(data.rows)
    if (finding === 'rotation') expect(error).toBeLessThan(0.06 * margin)
    if (finding === 'near') expect(error).toBeLessThan(0.3 * margin)
    if (error < 0.06 / margin) expect(finding).toBe('rotation')
    if (['rotation', 'near', 'shifted'].includes(finding))
      expect([/mirror/.test(texts[0]), /mirror/.test(texts[1]), words.includes('Q=-1')]).toEqual(
        Array(3).fill(sign < 0),
      )

    if (fit.scaledFloor !== '')
      expect(fit.loss + 1.96 * (fit.lossStandardError + fit.scaledFloorStandardError)).toBeGreaterThan(
        0.9999 * fit.scaledFloor - 1e-9,
      )
    if (fit.bound !== '') {
      expect(marks.find(({ source }) => source === 'mean').ink).toBe('good')
      expect(fit.bound + 1.96 * fit.boundStandardError).toBeGreaterThan(0.9999 * fit.procrustesError)
    }
    expect(words).not.toContain('not one OU step')
  }
  sweep(settings, check, 12)
})
