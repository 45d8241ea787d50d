// Checks what the Learn chapter says against plain Monte Carlo, on samples and formulas of this file's own.
import { determinant, inverse, Matrix, SingularValueDecomposition } from 'ml-matrix'
import { expect } from 'vitest'
import { showOnly } from '@renderer/chapters/panel-edits'
import { figureOf } from '@renderer/chapters/scene-figure'
import { buildMap } from '@shared/document/map-spec'
import { untrainedJob } from '@shared/engine/jobs/learning/train'
import { learnedMap } from '@shared/learning/encoder'
import { defaultTraining } from '@shared/learning/settings'
import { askAtOnce, sceneOf } from '../../support/figures'
import { readFigure } from '../../support/sweep'

export const typed = (text) => ({ kind: 'formula', text })

/** Mixings with no inverse, and the finding that names why. */
export const lossy = {
  'z1; z1': 'flattens',
  'z1 + z2; tanh(z1 + z2)': 'flattens',
  'max(z1, 0); z2': 'flattens',
  'z1; z2; z1 - z2': 'flattens',
  'z1; z2^2': 'folds',
  'abs(z1); z2': 'folds',
}

export const learnScene = (view, { rho = 0.9, seed = 7, step = 0, ...training }) =>
  sceneOf('learn', { view, training: { ...defaultTraining, ...training } }, { rho, seed, step, points: 100 })

const COUNT = 6000
let state = 12345
const uniform = () => (state = (state * 48271) % 2147483647) / 2147483647
const u = Float64Array.from(
  { length: 3 * COUNT },
  () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()),
)

/** The moments of a learned map, and what follows from them. */
function measure(spec) {
  const { dimension: n, apply } = buildMap(spec)
  const [input, output] = [u.map((value, i) => (i % 3 < n ? value : 0)), new Float64Array(u.length)]
  apply(input, output)
  const average = (f) => {
    let total = 0
    for (let at = 0; at < u.length; at += 3) total += f(at)
    return total / COUNT
  }
  const axes = [...Array(n).keys()]
  const meanOf = (a) => axes.map((i) => average((at) => a[at + i]))
  function covarianceOf(a, b) {
    const [ma, mb] = [meanOf(a), meanOf(b)]
    return new Matrix(axes.map((i) => axes.map((j) => average((at) => (a[at + i] - ma[i]) * (b[at + j] - mb[j])))))
  }
  const [mean, covariance, cross] = [meanOf(output), covarianceOf(output, output), covarianceOf(output, input)]
  const slopes = cross.mmul(inverse(covarianceOf(input, input)))
  const explained = slopes.mmul(cross.transpose())
  const length = Math.hypot(...mean)
  const nuclear = new SingularValueDecomposition(slopes).diagonal.reduce((a, b) => a + b)
  return {
    /** The largest entry of the mean. */
    offset: Math.max(...mean.map(Math.abs)),
    variance: covariance.trace() / n,
    /** The largest entry of Cov h − I. */
    skew: Matrix.sub(covariance, Matrix.eye(n)).abs().max(),
    w1: explained.trace() / covariance.trace(),
    leastW1: Math.min(...axes.map((i) => explained.get(i, i) / covariance.get(i, i))),
    r2: cross.transpose().mmul(inverse(covariance, true)).mmul(cross).trace() / n,
    determinant: determinant(slopes),
    error: covariance.trace() + length ** 2 + n - 2 * nuclear,
  }
}

function read(scene, panels) {
  const shown = readFigure(showOnly(panels)(scene))
  const words = shown.texts.join('\n')
  expect(words + shown.explanation).not.toMatch(/NaN|Infinity|undefined/)
  return { ...shown, words, map: figureOf(scene, askAtOnce).leave(scene).map }
}

const isLinear = (h) => h.leastW1 > 0.95 && h.r2 > 0.85
const isOrthogonal = (h) => isLinear(h) && h.skew < 0.18 && h.offset < 0.16
const isRough = (h) => h.r2 > 0.87 && h.leastW1 < 0.985
const isPartial = (h) => h.r2 > 0.12 && h.r2 < 0.93

/** The untrained encoder of a run. */
function startOf(settings) {
  const { settings: saved, rho, seed } = learnScene('train', settings)
  const { training } = saved.learn
  return measure(learnedMap(training, askAtOnce(untrainedJob, { settings: training, rho, seed }).value))
}

/** The claims of the findings that blame the world, which the three figures share. */
const worldClaims = ({ rho, mixing }) => ({
  unrelated: rho === 0,
  identical: rho === 1,
  flattens: lossy[mixing?.text] === 'flattens',
  folds: lossy[mixing?.text] === 'folds',
})

/** Checks one checkpoint of a run, and returns its finding. */
export function checkTrain(settings) {
  const { rho = 0.9, shape = 2, step, objective = 'sigreg', steps = defaultTraining.steps } = settings
  const { finding, words, tables, map } = read(learnScene('train', settings), ['scores', 'loss', 'error'])
  const rows = tables.training
  const row = rows[Math.min(step, rows.length - 1)]
  const context = `${finding} at ${JSON.stringify(settings)}`
  if (finding === 'diverged') expect([row, row.step < steps], context).toEqual([rows.at(-1), true])
  if (row.step === 0) expect(['untrained', 'diverged'], context).toContain(finding)
  if (row.step === 0 || finding === 'diverged') return finding

  const h = measure(map)
  const [ended, free, gaussian] = [row.step === steps, objective === 'alignment', shape === 2]
  const hasSignal = rho > 0 && rho < 1
  const claims = {
    ...worldClaims({ rho, ...settings }),
    searching: !ended && h.w1 < 0.85,
    draining: !ended && h.w1 > startOf(settings).w1 + 0.03,
    mostlyLinear: !ended && h.w1 > 0.75,
    collapsing: free && rho < 1,
    collapsed: free && ended && h.variance < 0.025,
    overpowered: !free && h.variance < 0.025,
    rotation: ended && gaussian && isOrthogonal(h) && h.determinant > 0,
    mirror: ended && gaussian && isOrthogonal(h) && h.determinant < 0,
    skewed: ended && gaussian && isLinear(h) && (h.skew > 0.04 || h.offset > 0.06),
    gaussianised: ended && !gaussian && isLinear(h),
    rough: ended && isRough(h),
    partial: ended && isPartial(h),
    nothing: ended && h.r2 < 0.3,
  }
  expect(claims[finding], `${context}: ${JSON.stringify(h)}`).toBe(true)
  if (!hasSignal) expect(['unrelated', 'identical', 'collapsing', 'collapsed', 'overpowered']).toContain(finding)
  if (finding === 'rotation') expect(words).not.toContain('mirror')
  if (finding === 'mirror') expect(words).toContain('\\det\\hat Q=-1$, with a mirror')
  if (finding === 'rotation' || finding === 'mirror') expect(words, context).not.toMatch(/\\ne I/)

  const bound = /^bound \$(.+)\$$/m.exec(words)
  expect(!!bound, context).toBe(row.bound !== '')
  if (bound) {
    expect([hasSignal, gaussian, h.offset < 0.1 + 0.07 * Math.sqrt(h.variance)], context).toEqual([true, true, true])
    expect(row.bound, context).toBeGreaterThanOrEqual(row.procrustesError)
    expect(row.bound, context).toBeGreaterThan(0.9 * h.error - 0.003)
  } else expect(words, context).toMatch(/no bound/)
  if (/^floor \$/m.test(words)) expect(h.skew, context).toBeLessThan(0.2)
  const scaled = /scaled (?:floor )?\$([\d.]+)\$/.exec(words)
  expect(row.loss + 4 * row.standardError + 5e-4, context).toBeGreaterThanOrEqual(+scaled[1])
  return finding
}

/** Checks the solver's figure, and returns its finding. */
export function checkSolve(settings) {
  const { rho = 0.9 } = settings
  const { finding, tables, map } = read(learnScene('spectral', settings), ['scores', 'ladder'])
  const h = measure(map)
  const degrees = buildMap(map).dimension === 2 ? [0, 1, 1, 2, 2, 2, 3, 3, 3, 3] : [0, 1, 1, 1, 2, 2, 2, 2, 2, 2]
  const misses = tables.eigenvalues.map(({ measured }, i) => Math.abs(measured - rho ** degrees[i]))
  const nearerAnother = tables.eigenvalues.some(
    ({ measured }, i) => Math.abs(measured - rho ** (degrees[i] + 1)) <= misses[i],
  )
  const lands = Math.max(...misses) < 0.05 && !nearerAnother
  const claims = {
    ...worldClaims({ rho, ...settings }),
    ladder: lands && isLinear(h),
    missedRungs: !lands && isLinear(h),
    rough: isRough(h),
    partial: isPartial(h),
    nothing: h.r2 < 0.3,
  }
  expect(claims[finding], `${finding} at ${JSON.stringify({ settings, h, misses })}`).toBe(true)
  return finding
}

/** Checks a sweep's finding against the scores that it plots, and returns it. */
export function checkSweep(settings) {
  const { rho = 0.9, objective } = settings
  const { finding, tables, words } = read(learnScene('sweep', settings), ['recovery'])
  const [best, second] = tables.sweep.filter(({ r2 }) => r2 !== '').toSorted((a, b) => b.r2 - a.r2)
  const isClear = best?.r2 >= 0.9 && best.r2 - (second?.r2 ?? 0) >= 0.01
  const claims = {
    ...worldClaims({ rho, ...settings }),
    diverged: !best,
    unconstrained: objective === 'alignment' && best?.r2 < 0.9,
    nothing: best?.r2 < 0.2,
    partial: best?.r2 < 0.9,
    gaussian: isClear && best.shape === 2,
    elsewhere: isClear && words.includes(`peaks at $\\beta=${best.shape}$`),
    nearlyGaussian: !isClear && [1.5, 2, 3, 4].includes(best?.shape) && best.r2 >= 0.9,
    tie: !isClear && best?.r2 >= 0.9,
  }
  expect(claims[finding], `${finding} at ${JSON.stringify([settings, tables.sweep])}`).toBe(true)
  const hasOptimum = rho > 0 && rho < 1 && objective !== 'alignment' && !lossy[settings.mixing?.text]
  expect(words.includes('least loss')).toBe(hasOptimum)
  return finding
}
