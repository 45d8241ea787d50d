import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { uniforms } from '@shared/math/random'
import { nested } from '@shared/math/rows'
import { randomTurn, reportFor, stepFrom, walks } from '../../support/data-worlds'
import { sweep } from '../../support/sweep'
import { gaussian, twist } from './fixtures'

const same = (point) => point
const turn =
  (angle) =>
  ([a, b]) => [Math.cos(angle) * a - Math.sin(angle) * b, Math.sin(angle) * a + Math.cos(angle) * b]
const u = gaussian(2000, 2)
const later = stepFrom(u, 0.9, 1)
const paired = (z, zNext, map = same) => reportFor({ z, zNext, h: z.map(map), hNext: zNext.map(map) })
const both = (change) => [u, later].map((points) => points.map(change))
const failing = (checks) => Object.keys(checks).filter((name) => checks[name] === false)

describe('with z', () => {
  const coins = uniforms([1, 'test'], u.length)
  const fresh = gaussian(2000, 2, 9)

  test.each([
    ['unequal ρ', 'oneRho', u, stepFrom(u, [0.99, 0.5], 1)],
    [
      'unequal ρ along the diagonals',
      'oneRho',
      ...[u, stepFrom(u, [0.95, 0.7], 1)].map((z) => z.map(turn(Math.PI / 4))),
    ],
    ['a step that turns', 'oneRho', u, later.map(turn(0.4))],
    ['a step that stays or starts afresh', 'oneRho', u, u.map((point, i) => (coins[i] < 0.9 ? point : fresh[i]))],
    ['a step that drifts', 'oneRho', u, later.map(([a, b]) => [a + 0.3, b])],
    ['a bounded z', 'gaussianZ', ...both((point) => point.map((x) => 1.59 * Math.tanh(x)))],
    ['correlated latents', 'gaussianZ', ...both(([a, b]) => [a, 0.6 * a + 0.8 * b])],
  ])('%s fails %s alone, and gets no bound', (_, hypothesis, z, zNext) => {
    const { hypotheses, pairs } = paired(z, zNext)
    expect([failing(hypotheses), pairs.bound]).toEqual([[hypothesis], null])
  })

  test('an h off centre fails centredH alone, and gets no bound', () => {
    const { hypotheses, pairs } = paired(u, later, ([a, b]) => [a + 0.3, b])
    expect([failing(hypotheses), pairs.bound]).toEqual([['centredH'], null])
  })

  test('a uniform z is seen in 200 rows', () => {
    const z = nested({ values: uniforms([1, 'test'], 400).map((x) => Math.sqrt(12) * (x - 0.5)), width: 2 })
    expect(reportFor({ z, h: z }).hypotheses.gaussianZ).toBe(false)
  })

  test('each latent has its own ρ', () => {
    const [first, second] = paired(u, stepFrom(u, [0.99, 0.5], 1)).pairs.rhoByLatent
    expect([first, second]).toEqual([expect.closeTo(0.99, 2), expect.closeTo(0.5, 1)])
  })

  test('z in units of its own gets the bound of the standardised z', () => {
    const [z, zNext] = both(([a, b]) => [100 + 30 * a, b / 20])
    const [own, plain] = [reportFor({ z, zNext, h: u, hNext: later }), paired(u, later)]
    expect(failing(own.hypotheses)).toEqual([])
    expect(own.pairs.bound).toBeCloseTo(plain.pairs.bound, 3)
  })

  test('too few independent rows leave the hypotheses unchecked, and give no bound', () => {
    const z = walks({ steps: 300, width: 2, rho: 0.99 })
    const { hypotheses, pairs } = reportFor({ z, h: z, lag: 1 })
    expect([hypotheses, pairs.bound]).toEqual([{ gaussianZ: null, oneRho: null, centredH: null }, null])
  })
})

describe('trajectories', () => {
  const z = walks({ episodes: 20, steps: 100, width: 2, rho: 0.9 })

  test.each([1, 5])('are paired %i rows apart, and never across episodes', (lag) => {
    const { pairs, heldOut } = reportFor({ z, h: z, steps: 100, lag })
    expect([pairs.count, heldOut.by]).toEqual([20 * (100 - lag), 'episode'])
    expect(Math.abs(pairs.rho.measured - 0.9 ** lag)).toBeLessThan(3 * pairs.rho.standardError)
  })

  test('get the wider interval of an autoregression, √((1 − ρ²)/N), and the rows that it is worth', () => {
    const { pairs, effectiveRows } = reportFor({ z, h: z, steps: 100, lag: 1 })
    expect(Math.abs(Math.log(pairs.rho.standardError / Math.sqrt(0.19 / 4000)))).toBeLessThan(0.4)
    expect(Math.abs(Math.log(effectiveRows / (2000 / 19)))).toBeLessThan(0.5)
  })

  test('of a true OU world fail no check, with z or without', () => {
    const settings = {
      episodes: fc.constantFrom(1, 10),
      rho: fc.constantFrom(0.3, 0.9, 0.97),
      width: fc.constantFrom(1, 2, 5),
      lag: fc.constantFrom(1, 5),
      seed: fc.nat(10_000),
    }
    function check({ lag, ...world }) {
      const z = walks({ ...world, steps: 100 })
      const h = z.map(randomTurn(world.width, world.seed))
      const [known, unknown] = [z, undefined].map((latents) => reportFor({ z: latents, h, steps: 100, lag }))
      expect(known.notes.map(({ en }) => en).join()).not.toMatch(/off centre/)
      expect([...failing(known.hypotheses), ...failing(unknown.checks)]).toEqual([])
    }
    sweep(settings, check, 20)
  })
})

describe('with no z', () => {
  const alone = (z, zNext, map = same) => reportFor({ h: z.map(map), hNext: zNext.map(map) })

  test('a rotation is consistent, which is said not to be proof', () => {
    const report = alone(u, later, turn(1))
    expect(report).toMatchObject({ finding: 'consistent', r2: null, pairs: { bound: null } })
    expect(report.notes[0].en).toMatch(/necessary, and not sufficient/)
    for (const { degree, measured, standardError } of report.pairs.decay)
      expect(Math.abs(measured - 0.9 ** degree)).toBeLessThan(3 * standardError)
  })

  test('the twist at 1.5 has the correlations .90, .72 and .72, and decays too slowly', () => {
    const z = gaussian(40_000, 3)
    const { finding, checks, pairs } = alone(z, stepFrom(z, 0.9, 1), twist(1.5))
    const across = 0.9 * Math.exp(-(1.5 ** 2) * 0.1)
    ;[0.9, across, across].forEach((exact, i) => expect(Math.abs(pairs.correlations[i] - exact)).toBeLessThan(0.01))
    expect([finding, failing(checks)]).toEqual(['inconsistent', ['oneRho', 'gaussianStep', 'decay']])
  })

  test.each([
    ['inconsistent', /it has a covariance other than I\./, later, ([a, b]) => [2 * a, b]],
    ['undecided', /only if 0 < ρ < 1/, gaussian(2000, 2, 9), same],
    ['undecided', /ρ = 1.000/, u, same],
    ['collapsed', /to a point/, later, () => [1, 1]],
  ])('the finding is %s: %s', (finding, sentence, next, map) => {
    const report = alone(u, next, map)
    expect([report.finding, report.verdict.en]).toEqual([finding, expect.stringMatching(sentence)])
  })

  test('more columns than rows give the spectrum of the first few, and say so', () => {
    const z = gaussian(60, 100)
    const { pairs, notes } = alone(z, stepFrom(z, 0.9, 1))
    expect(notes.at(-1).en).toContain(`the first ${pairs.correlations.length}.`)
  })
})
