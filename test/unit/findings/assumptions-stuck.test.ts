import fc from 'fast-check'
import { EigenvalueDecomposition, Matrix, solve } from 'ml-matrix'
import { expect, test } from 'vitest'
import { stuckFinding } from '@renderer/chapters/assumptions/stuck-finding'
import { twoStartsJob } from '@shared/engine/jobs/learning/two-starts'
import { askAtOnce, sceneOf } from '../../support/figures'
import { setting, sweep } from '../../support/sweep'
import { anyRho, normalDensity, readSound } from './theory-support'

const read = (settings, changes = {}) =>
  readSound(sceneOf('assumptions', { view: 'stuck', ...settings }, { points: 100, ...changes }))

const weightsOf = (row) => [row.weight1, row.weight2, row.weight3, row.weight4]
const rowsOf = ({ tables }, run) => tables.runs.filter((row) => row.run === run)
const nudgedEnds = (shown) => [1, 2, 3, 4, 5, 6, 7, 8].map((i) => rowsOf(shown, `nudge ${i}`).at(-1).loss)

/** L + 2‖Cov h − I‖² at ρ = 0.9 by quadrature on a grid, with the mixing and the encoder written out. */
function exactLoss(weights) {
  const grid = Array.from({ length: 121 }, (_, i) => (i - 60) / 12)
  const normalised = (row) => row.map((value) => value / row.reduce((a, b) => a + b))
  const masses = normalised(grid.map((z) => normalDensity(z)))
  const step = new Matrix(grid.map((z) => grid.map((next) => normalDensity(next, 0.9 * z, 0.19) / 12)))
  const [h1, h2] = [0, 1].map(() => new Matrix(121, 121))
  for (const [i, z1] of grid.entries())
    for (const [j, z2] of grid.entries()) {
      const point = [z1, z2]
      for (const [k, w] of [1, 1, 1, -1].entries()) point[1 - (k % 2)] += Math.tanh(2 * w * point[k % 2])
      for (const [k, w] of weights.entries()) point[k % 2] -= Math.tanh(2 * w * point[1 - (k % 2)])
      h1.set(i, j, point[0])
      h2.set(i, j, point[1])
    }
  const mean = (f, g) => Matrix.mul(f, g).mulRowVector(masses).mulColumnVector(masses).sum()
  const [a, b, c] = [mean(h1, h1), mean(h1, h2), mean(h2, h2)]
  const kept = (h) => mean(h, step.mmul(h).mmul(step.transpose()))
  return 2 * (a + c - kept(h1) - kept(h2)) + 2 * ((a - 1) ** 2 + 2 * b * b + (c - 1) ** 2)
}

test('run 1 ends beside a strict local minimum of the exact loss, and run 2 on the floor', () => {
  const shown = read({})
  const [first, second] = ['run 1', 'run 2'].map((run) => rowsOf(shown, run).at(-1))
  expect(shown.finding).toBe('stuck')
  expect(shown.words).toContain('8 of 8 nudges fall back')
  expect(exactLoss(weightsOf(second))).toBeCloseTo(0.4, 2)

  const [axes, size] = [[0, 1, 2, 3], 1e-3]
  const moved = (...moves) =>
    exactLoss(weightsOf(first).map((w, i) => moves.reduce((to, [axis, by]) => to + (axis === i ? by * size : 0), w)))
  const centre = moved()
  const [up, down] = [1, -1].map((by) => axes.map((i) => moved([i, by])))
  const bend = (i) => up[i] + down[i] - 2 * centre
  const hessian = new Matrix(4, 4)
  for (const i of axes)
    for (const j of axes.slice(i)) {
      const both = () => moved([i, 1], [j, 1]) + moved([i, -1], [j, -1]) - 2 * centre
      const entry = (i === j ? bend(i) : (both() - bend(i) - bend(j)) / 2) / size ** 2
      hessian.set(i, j, entry).set(j, i, entry)
    }
  const gradient = Matrix.columnVector(axes.map((i) => (up[i] - down[i]) / (2 * size)))
  expect(Math.min(...new EigenvalueDecomposition(hessian).realEigenvalues)).toBeGreaterThan(0.02)
  expect(solve(hessian, gradient).norm()).toBeLessThan(0.1)
  expect(Math.abs(first.loss - centre)).toBeLessThan(3 * first.standardError)
  expect(centre).toBeGreaterThan(5)
})

test('a large nudge frees run 1, and the headline follows', () => {
  const shown = read({ nudge: 1.5 })
  expect(shown.finding).toBe('escapes')
  const lower = nudgedEnds(shown).filter((loss) => loss < 0.9 * rowsOf(shown, 'run 1').at(-1).loss)
  expect(shown.words).toContain(`${lower.length} of 8 nudges end lower`)
})

test('a replay withholds the verdict and the scores', () => {
  const { finding, words } = read({ played: 0.9 })
  expect(finding).toBe('playing')
  expect(words).not.toMatch(/R\^2|fall back/)
})

test('claims no local optimum while any of its evidence is missing', () => {
  const result = askAtOnce(twoStartsJob, { rho: 0.9, seed: 7, nudge: 0.5, randomStart: false }).value
  const [first, second] = result.runs
  const scaled = (stops, factor) =>
    stops.with(-1, { ...stops.at(-1), loss: { ...stops.at(-1).loss, measured: factor * stops.at(-1).loss.measured } })
  const idWith = (changes) => stuckFinding({ ...result, ...changes }, 1).id
  expect(idWith({ runs: [first, { ...second, isRotation: false }] })).toBe('neither')
  expect(idWith({ runs: [{ ...first, stops: scaled(first.stops, 0.9) }, second] })).toBe('unsettled')
  expect(idWith({ nudged: result.nudged.with(0, scaled(result.nudged[0], 1.2)) })).toBe('stalled')
})

test('says what holds at any setting', () => {
  function check({ rho, seed, ...settings }) {
    const shown = read(settings, { rho, seed })
    const { finding } = shown
    const [first, floor] = [rowsOf(shown, 'run 1').at(-1), 4 * (1 - rho)]
    expect(finding === 'identical').toBe(rho === 1)
    for (const { loss, standardError } of shown.tables.runs)
      expect(loss).toBeGreaterThan(floor - 4 * standardError - 1e-6)
    if (rho === 1) return
    expect(finding === 'found').toBe(first.loss < floor + 0.05)
    if (!settings.randomStart && settings.nudge <= 0.5) expect(finding).toBe('stuck')
    if (finding === 'stuck')
      for (const loss of nudgedEnds(shown)) expect(Math.abs(loss / first.loss - 1)).toBeLessThan(0.02)
    if (finding === 'escapes') expect(Math.min(...nudgedEnds(shown))).toBeLessThan(0.99 * first.loss)
  }
  sweep({ rho: anyRho, seed: fc.nat(1000), nudge: setting(0.1, 2), randomStart: fc.boolean() }, check, 5)
})
