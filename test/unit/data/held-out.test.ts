import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { range, sum } from '@shared/base/numbers'
import { splitRows } from '@shared/data/analysis/folds'
import { unpackSample } from '@shared/data/sample'
import { randomTurn, reportFor, walks } from '../../support/data-worlds'
import { sweep } from '../../support/sweep'
import { gaussian, twist } from './fixtures'

const shifted = (rows, shift, scale = 1) => rows.map((row) => row.map((x) => shift + scale * x))
const noisy = (rows, size, seed = 77) => {
  const noise = gaussian(rows.length, rows[0].length, seed)
  return rows.map((row, i) => row.map((x, j) => x + size * noise[i][j]))
}
const beside = (a, b) => a.map((row, i) => [...row, ...b[i]])
const notesOf = ({ notes }) => notes.map(({ en }) => en).join(' ')
const mean = (values) => sum(values) / values.length

describe('the split', () => {
  test('never fits to a scored row or its near neighbours, and keeps episodes whole', () => {
    const settings = {
      episodes: fc.integer({ min: 1, max: 30 }),
      steps: fc.integer({ min: 10, max: 60 }),
      dependence: fc.constantFrom(1, 4, 1000),
      single: fc.boolean(),
    }
    function check({ episodes, steps, ...options }) {
      const rows = episodes * steps
      const episodeStarts = range(0, episodes - 1).map((k) => k * steps)
      const { folds, by } = splitRows(rows, { ...options, episodeStarts })
      expect(by).toBe(episodes > 1 ? 'episode' : 'block')
      for (const { train, gap, test } of folds) {
        expect([...train, ...gap, ...test].sort((a, b) => a - b)).toEqual(range(0, rows - 1))
        expect(Math.min(train.length, test.length)).toBeGreaterThan(0)
        const scored = new Set([...test].map((row) => (episodes > 1 ? Math.floor(row / steps) : row)))
        expect([...train].filter((row) => scored.has(episodes > 1 ? Math.floor(row / steps) : row))).toEqual([])
      }
      if (!options.single) expect(folds.flatMap(({ test }) => [...test])).toEqual(range(0, rows - 1))
    }
    sweep(settings, check, 60)
  })

  test('leaves a gap as long as the dependence on each side of a block', () =>
    expect([...splitRows(100, { dependence: 4, single: false }).folds[1].gap]).toEqual([17, 18, 19, 40, 41, 42]))
})

test('held-out R² is that of five plain regressions, each scored on the block that it left out', () => {
  const z = gaussian(500, 1).map(([x]) => Math.fround(x))
  const h = gaussian(500, 1, 2).map(([noise], i) => Math.fround(3 + z[i] + 0.5 * noise))
  const errors = range(0, 499).map((i) => {
    const others = range(0, 499).filter((k) => Math.floor(k / 100) !== Math.floor(i / 100))
    const [meanZ, meanH] = [z, h].map((values) => mean(others.map((k) => values[k])))
    const slope = sum(others.map((k) => (z[k] - meanZ) * (h[k] - meanH))) / sum(others.map((k) => (h[k] - meanH) ** 2))
    return (z[i] - meanZ - slope * (h[i] - meanH)) ** 2
  })
  const report = reportFor({ z: z.map((x) => [x]), h: h.map((x) => [x]) })
  expect(report.r2HeldOut).toBeCloseTo(1 - sum(errors) / sum(z.map((x) => (x - mean(z)) ** 2)), 9)
  expect(report.r2HeldOut).toBeLessThan(report.r2)
})

describe('at any shift, scale, width and autocorrelation', () => {
  const world = {
    episodes: fc.constantFrom(1, 2, 8),
    rho: fc.constantFrom(0, 0.5, 0.9, 0.99, 0.9999),
    width: fc.constantFrom(1, 2, 3, 8),
    shift: fc.constantFrom(0, 0.5, 20),
    scale: fc.constantFrom(1, 0.01, 100),
    marked: fc.boolean(),
    seed: fc.nat(10_000),
  }

  test('independent z and h are never praised', () => {
    function check({ shift, scale, marked, wider, seed, ...shape }) {
      const z = shifted(walks({ ...shape, seed }), shift, scale)
      const h = shifted(walks({ ...shape, width: wider || shape.width, seed: seed + 50_000 }), shift)
      expect(['unrelated', 'undecided']).toContain(reportFor({ z, h, steps: marked && shape.steps }).finding)
    }
    sweep({ ...world, steps: fc.constantFrom(20, 60), wider: fc.constantFrom(0, 0, 1, 5, 40) }, check, 60)
  })

  test('a rotation of z as it is given always is', () => {
    function check({ shift, scale, marked, seed, ...shape }) {
      const z = shifted(walks({ ...shape, seed }), shift, scale)
      const h = z.map(randomTurn(shape.width, seed))
      expect(reportFor({ z, h, steps: marked && shape.steps }).finding).toBe('rotation')
    }
    sweep({ ...world, steps: fc.constantFrom(20, 60) }, check, 40)
  })

  test('and so is a slightly noisy rotation of z in other units, given a few independent rows', () => {
    function check({ shift, scale, marked, seed, ...shape }) {
      const u = walks({ ...shape, steps: 80, seed })
      const z = u.map((row) => row.map((x, j) => shift + x * scale ** (j % 2 ? -1 : 1)))
      const h = noisy(u.map(randomTurn(shape.width, seed)), 0.02)
      expect(reportFor({ z, h, steps: marked && 80 }).finding).toBe('rotation')
    }
    sweep({ ...world, episodes: fc.constant(8), rho: fc.constantFrom(0, 0.9, 0.99) }, check, 25)
  })
})

describe('an unrelated h that fits the rows it saw', () => {
  test('because it has more columns than rows', () => {
    const report = reportFor({ z: gaussian(60, 2), h: gaussian(60, 150, 2) })
    expect([report.finding, report.r2.toFixed(3)]).toEqual(['unrelated', '1.000'])
    expect(report.r2HeldOut).toBeLessThan(0.05)
    // The drawn h is aligned by fits that did not see it, so it does not look like z either.
    const { z, aligned } = unpackSample(report.sample)
    expect(sum([...z].map((x, i) => (x - aligned[i]) ** 2))).toBeGreaterThan(0.9 * sum([...z].map((x) => x * x)))
  })

  test('because both are slow, which the notes say', () => {
    const [z, h] = [2, 40].map((width) => walks({ episodes: 8, steps: 100, width, rho: 0.995, seed: width }))
    const report = reportFor({ z, h })
    expect(report.r2).toBeGreaterThan(0.9)
    expect(report.r2HeldOut).toBeLessThan(0.3)
    expect([report.finding, notesOf(report)]).toEqual(['unrelated', expect.stringMatching(/rows are dependent/)])
  })
})

describe('a related h is found', () => {
  test('in more columns than rows', () => {
    const z = gaussian(80, 3)
    const report = reportFor({ z, h: noisy(z.map(randomTurn(3, 1, 200)), 0.005) })
    expect(report.verdict.en).toMatch(/keeps its lengths, inside a space of 200/)
    expect(report.r2HeldOut).toBeGreaterThan(0.999)
  })

  test('in a file that is sorted by a latent', () => {
    const z = gaussian(600, 2).sort((a, b) => a[0] - b[0])
    expect(reportFor({ z, h: noisy(z, 0.1) }).finding).toBe('rotation')
  })

  test('by a single fit, where five would be too dear', () => {
    const z = gaussian(1700, 2)
    const report = reportFor({ z, h: beside(z, gaussian(1700, 258, 2)) })
    expect([report.heldOut.rows, report.r2ByLatent, report.heldOut.rest]).toEqual([340, [1, 1], 'noise'])
  })

  test('with more latents than rows, only if it is exact', () => {
    const z = gaussian(12, 20)
    const h = z.map(randomTurn(20, 1))
    expect(reportFor({ z, h }).verdict.en).toMatch(/exactly a rotation of z on these rows/)
    expect(reportFor({ z, h: noisy(h, 0.1) }).finding).toBe('undecided')
  })
})

describe('each latent', () => {
  test.each([3, 20])('is named if it is lost, however small its variance, among %i', (width) => {
    const u = gaussian(800, width)
    const spare = gaussian(800, 1, 2)
    const z = u.map((row) => row.with(1, row[1] / 1000))
    const report = reportFor({ z, h: u.map((row, i) => row.with(1, spare[i][0])).map(randomTurn(width, 1)) })
    expect(report.r2).toBeGreaterThan(0.99)
    expect([report.finding, report.heldOut.lost]).toEqual(['lost', [2]])
    expect(report.verdict.en).toMatch(/lost latent 2:/)
    report.r2ByLatent.forEach((r2, j) => expect(r2).toBeCloseTo(j === 1 ? 0 : 1, 1))
  })

  test('is not called lost if a twist only hides it from the linear fit', () => {
    const z = gaussian(1500, 3)
    const report = reportFor({ z, h: z.map(twist(3)) })
    expect(report.r2ByLatent[0]).toBeLessThan(0.05)
    expect([report.finding, report.heldOut.lost, report.heldOut.rest]).toEqual(['nonlinear', [], 'curvature'])
  })

  test('has no score if it does not vary', () => {
    const z = gaussian(200, 2).map(([x]) => [x, 7])
    expect(reportFor({ z, h: z.map(([x]) => [x]) })).toMatchObject({ r2ByLatent: [1, null] })
  })

  test('is matched up to order, sign and a monotone bend', () => {
    const z = gaussian(600, 3)
    const report = reportFor({ z, h: z.map(([a, b, c]) => [Math.exp(c), -(a ** 3), Math.tanh(b)]) })
    expect(report.finding).toBe('elementwise')
    expect(report.mcc).toBeCloseTo(1, 6)
  })

  test('has the MCC of Gaussian ranks, (6/π)·asin(r/2), after a turn by 45°', () => {
    const z = gaussian(4000, 2)
    const { mcc } = reportFor({ z, h: z.map(([a, b]) => [(a + b) / Math.SQRT2, (b - a) / Math.SQRT2]) })
    expect(Math.abs(mcc - (6 / Math.PI) * Math.asin(Math.SQRT1_2 / 2))).toBeLessThan(0.02)
  })
})

describe('a shift is blamed on the array that has it', () => {
  const u = gaussian(600, 2)
  test.each([
    ['rotation', /^z is off centre and h is not/, shifted(u, 4), u],
    ['rotation', /z was standardised. z is off centre and h is not/, shifted(u, 100, 30), u],
    ['rotation', /^z is off centre, and h carries its mean along.$/, shifted(u, 4), shifted(u, 4)],
    ['linear', /^h is off centre, by 5.7.$/, u, shifted(u, 4)],
    [
      'unrelated',
      /z is off centre, so z was centred. h is off centre/,
      shifted(u, 20),
      shifted(gaussian(600, 2, 2), 20),
    ],
  ])('%s: %s', (finding, notes, z, h) => {
    const report = reportFor({ z, h })
    expect([report.finding, notesOf(report)]).toEqual([finding, expect.stringMatching(notes)])
  })
})

test.each([
  ['noise', (_, noise) => noise],
  ['curvature', ([a, b]) => [a * b, (a * a - 1) / 2]],
  ['both', ([a, b], [noise]) => [a * b, 1.3 * noise]],
])('the other columns of a wider h are told to be %s', (rest, others) => {
  const [z, noise] = [gaussian(1000, 2), gaussian(1000, 2, 2)]
  const report = reportFor({ z, h: z.map((row, i) => [...row, ...others(row, noise[i])]) })
  expect([report.finding, report.heldOut.rest]).toEqual(['readable', rest])
})

test('each checkpoint is scored as it would be alone, and the report is on the last', () => {
  const z = gaussian(400, 3)
  const checkpoints = [2, 0.4, 0].map((a, step) => ({ name: `h${step}`, step, h: z.map(twist(a)) }))
  const report = reportFor({ z, h: checkpoints[2].h, checkpoints })
  const alone = checkpoints.map(({ h }) => reportFor({ z, h }))
  expect(report.checkpoints).toMatchObject(alone.map(({ finding, r2HeldOut, mcc }) => ({ finding, r2HeldOut, mcc })))
  expect(report.verdict).toEqual(alone[2].verdict)
})
