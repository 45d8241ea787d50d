import { expect, test } from 'vitest'
import { buildMap } from '@shared/document/map-spec'
import { normals } from '@shared/math/random'
import { trainJob } from '@shared/engine/jobs/learning/train'
import { defaultTraining } from '@shared/learning/settings'
import { askAtOnce, sceneOf } from '../support/figures'
import { lampsOf, readChecked } from '../support/known-maps'

const training = { ...defaultTraining, objective: 'whitening' }
function trained(checkpoint, seed = 7) {
  const { checkpoints } = askAtOnce(trainJob, { settings: training, rho: 0.9, seed }).value
  return { kind: 'learned', mixing: training.mixing, shape: 2, encoder: checkpoints.at(checkpoint).encoder }
}

/** How far a map of the plane is from centred, whitened and linear, by plain Monte Carlo. */
function sampled(map, count = 40_000) {
  const z = Float64Array.from(normals([1, 'trained maps'], 3 * count), (x, i) => (i % 3 === 2 ? 0 : x))
  const h = new Float64Array(z.length)
  buildMap(map).apply(z, h)
  const average = (f) => Array.from({ length: count }, (_, k) => f(3 * k)).reduce((a, b) => a + b) / count
  const axes = [0, 1]
  const mean = axes.map((i) => average((at) => h[at + i]))
  const against = (x) => axes.map((i) => axes.map((j) => average((at) => (h[at + i] - mean[i]) * x[at + j])))
  const [covariance, a, ofZ] = [against(h), against(z), axes.map((j) => average((at) => z[at + j] ** 2))]
  return {
    mean: Math.max(...mean.map(Math.abs)),
    covariance: Math.max(...covariance.flatMap((row, i) => row.map((x, j) => Math.abs(x - +(i === j))))),
    nonlinear: Math.max(...axes.map((i) => 1 - (a[i][0] ** 2 / ofZ[0] + a[i][1] ** 2 / ofZ[1]) / covariance[i][i])),
    kind: a[0][0] * a[1][1] < a[0][1] * a[1][0] ? 'mirror' : 'rotation',
  }
}

test('a map trained with whitening is on the floor, though its loss is a little under', () => {
  const proofOf = (map) => readChecked(sceneOf('proof', { proofStep: 4 }, { map }), 'zh')
  const isUnder = (map) => +/exact \$L=([\d.]+)/.exec(proofOf(map).texts.join())[1] < 0.4
  const map = [1, 2, 3, 4].map((seed) => trained(-1, seed)).find(isUnder)
  const shown = proofOf(map)
  expect(shown.texts).toContain('On the floor, as near as training gets')
  expect([shown.finding, lampsOf(shown)]).toEqual(['applies', [true, true, true]])
  expect(readChecked(sceneOf('rotation', {}, { map }), 'zh').texts[0]).toBe(
    `The trained encoder has found a ${sampled(map).kind}`,
  )
})

test.each([0, 8, 16, 22, 28, 40])('at checkpoint %i the findings follow what plain samples show', (checkpoint) => {
  const map = trained(checkpoint)
  const gaps = sampled(map)
  /** Undefined where sampling noise could put the gap on either side. */
  const within = (gap, limit, noise) => (Math.abs(gap - limit) < noise ? undefined : gap < limit)
  const [mean, covariance] = [gaps.mean, gaps.covariance].map((gap) => within(gap, 0.1, 0.025))
  const linear = within(gaps.nonlinear, 0.03, 0.006)

  const rotation = readChecked(sceneOf('rotation', {}, { map }), 'en')
  const lamps = lampsOf(rotation)
  expect(lamps.slice(0, 2)).toEqual([mean ?? lamps[0], covariance ?? lamps[1]])
  const broken = ['mean', 'covariance', 'shape'][lamps.indexOf(false)]
  if (broken || linear !== undefined) expect(rotation.finding).toBe(broken ?? (linear ? gaps.kind : 'trainedNonlinear'))
  if (linear !== undefined)
    expect(readChecked(sceneOf('spectrum', {}, { map }), 'zh').finding).toBe(linear ? 'nearlyLinear' : 'nonlinear')
})
