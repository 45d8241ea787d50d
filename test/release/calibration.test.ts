// Each test repeats a measurement with hundreds of seeds, to see that it errs as often as it says it does.
import { describe, expect, test } from 'vitest'
import { range, sum } from '@shared/base/numbers'
import { degreesOf } from '@shared/data/analysis/spectrum'
import { buildMap } from '@shared/document/map-spec'
import { alignmentJob } from '@shared/engine/jobs/alignment'
import { decayJob } from '@shared/engine/jobs/decay'
import { mixtureOf } from '@shared/maps/mixture'
import { lampsOf } from '@shared/math/lamps'
import { normals } from '@shared/math/random'
import { recovery } from '@shared/math/recovery'
import { rowsOf } from '@shared/math/rows'
import { exactCorrelation, exactLoss } from '@shared/math/spectrum'
import { halfWidth } from '@shared/math/statistics'
import { reportFor, walks } from '../support/data-worlds'
import { compute } from '../support/engine'
import { gaussian, twist } from '../unit/data/fixtures'

describe('decay', () => {
  const RUNS = 1000

  // 1,000 pairs is the first and roughest batch that the window ever shows.
  test.each([
    { rho: 0.9, samples: 1000, maxDegree: 12 },
    { rho: 0.5, samples: 1000, maxDegree: 8 },
    { rho: 0, samples: 2000, maxDegree: 12 },
    { rho: 0.99, samples: 1000, maxDegree: 8 },
    { rho: 0.9, samples: 2000, maxDegree: 8, lag: 6 },
  ])('95% intervals cover the truth 95% of the time: %o', async (input) => {
    const covered = new Array(input.maxDegree).fill(0)
    for (let seed = 0; seed < RUNS; seed++)
      for (const estimate of (await compute(decayJob, { ...input, seed })).degrees) {
        const truth = input.rho ** (estimate.degree * (input.lag ?? 1))
        covered[estimate.degree - 1] += +(Math.abs(estimate.measured - truth) <= halfWidth(estimate)) / RUNS
      }
    // 3.3 binomial standard errors either way.
    expect(Math.min(...covered)).toBeGreaterThan(0.927)
    expect(Math.max(...covered)).toBeLessThan(0.973)
  })
})

describe('alignment', () => {
  test.each([
    ['the twist', { kind: 'twist', a: 1 }, 0.9],
    ['he₈', mixtureOf([0, 0, 0, 0, 0, 0, 0, 1], 3), 0.9],
    ['he₃ at a low ρ', mixtureOf([0, 0, 1], 2), 0.3],
    ['an offset exponential', { kind: 'formula', text: '100 + exp(z1)' }, 0.9],
  ])('95%% intervals cover the exact values for %s', async (_, map, rho) => {
    const spectrum = buildMap(map).spectrum()
    const [loss, correlation] = [exactLoss(spectrum, rho), exactCorrelation(spectrum.components[0], rho)]
    const runs = await Promise.all(
      range(1, 200).map((seed) => compute(alignmentJob, { map, rho, seed, samples: 2000 })),
    )
    const coverage = (pick, { value }) =>
      runs.map(pick).filter((m) => Math.abs(m.measured - value) <= halfWidth(m)).length / 200
    for (const share of [coverage((run) => run.loss, loss), coverage((run) => run.correlations[0], correlation)]) {
      expect(share).toBeGreaterThanOrEqual(0.9)
      expect(share).toBeLessThanOrEqual(0.99)
    }
  })

  test('false alarms are rare', () => {
    const runs = range(1, Number(process.env.LAMP_RUNS ?? 500))
    const failing = (lamps) => Object.keys(lamps).filter((name) => !lamps[name].pass)
    const alarms = runs.flatMap((seed) => failing(lampsOf({ values: normals([seed, 'rows'], 3000), width: 3 })))
    expect(alarms.length).toBeLessThan(runs.length / 1000)
  })
})

describe('the share by degree in data', () => {
  const noisy = (noise) => (point, i) => point.map((x, j) => x + noise[i][j] / 2)
  const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1))
  test.each([
    ['a twist', () => twist(1), (degree) => ((2 / 3) * Math.exp(-1)) / factorial(degree - 1)],
    [
      'a banana',
      () =>
        ([a, b, c]) => [a, b + a * a, c],
      (degree) => (degree === 2 ? 0.4 : 0),
    ],
    ['noise', noisy, () => 0],
  ])('is unbiased on %s, and its intervals cover', (_, mapWith, exact) => {
    const runs = range(1, 100).map((seed) => {
      const points = gaussian(2000, 3, seed)
      const h = points.map(mapWith(gaussian(2000, 3, 1000 + seed)))
      const tables = [rowsOf(points), rowsOf(h)]
      return degreesOf(...tables, recovery(...tables), { origin: [0, 0, 0], scale: [1, 1, 1] }).degrees
    })
    for (const degree of [2, 3]) {
      const shares = runs.map((degrees) => degrees[degree - 2])
      const errors = shares.map(({ measured }) => measured - exact(degree))
      expect(Math.abs(sum(errors))).toBeLessThan(3 * Math.hypot(...errors))
      expect(shares.filter((share, i) => Math.abs(errors[i]) <= halfWidth(share)).length / runs.length).toBeGreaterThan(
        0.89,
      )
    }
  })
})

test('intervals on trajectories cover ρ and the loss', () => {
  const runs = range(1, 200).map((seed) => {
    const z = walks({ episodes: 10, steps: 100, width: 2, rho: 0.9, seed })
    return reportFor({ z, h: z, steps: 100, lag: 1 }).pairs
  })
  for (const [name, exact] of Object.entries({ rho: 0.9, loss: 0.4 })) {
    const covered = runs.filter((pairs) => Math.abs(pairs[name].measured - exact) <= halfWidth(pairs[name]))
    expect(covered.length / runs.length, name).toBeGreaterThanOrEqual(0.9)
  }
})
