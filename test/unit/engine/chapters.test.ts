import { expect, test } from 'vitest'
import { boundCurveJob, unequalLossJob, worldJob, worldLossJob } from '@shared/engine/jobs/assumptions'
import { cloudJob, fitJob } from '@shared/engine/jobs/cloud'
import { exampleJob } from '@shared/engine/jobs/example'
import { conditionalJob, crossDegreeJob, paintJob } from '@shared/engine/jobs/hermite'
import { kernelJob, sliceJob } from '@shared/engine/jobs/kernel'
import { propertiesJob, release, releaseJob } from '@shared/engine/jobs/process'
import { openingRotation, rotationMatrix } from '@shared/maps/rotation'
import { exactLoss } from '@shared/math/spectrum'
import { compute } from '../../support/engine'

const pairs = { rho: 0.9, seed: 7, samples: 200_000 }

/** Within four standard errors, and those small enough to mean something. */
function expectNear({ measured, standardError }, truth, precision) {
  expect(Math.abs(measured - truth)).toBeLessThan(4 * standardError)
  expect(standardError).toBeLessThan(precision)
}

test.each([
  [2, false],
  [2, true],
  [3, false],
  [3, true],
])('Procrustes finds Q from the clouds in %iD, mirror %s', async (dimension, mirror) => {
  const map = { ...openingRotation, dimension, mirror }
  const { q, error } = await compute(fitJob, { seed: 7, rho: 0.9, step: 3, points: 100, dimension, map })
  expect(q.flat()).toEqual(
    rotationMatrix(map)
      .flat()
      .map((entry) => expect.closeTo(entry, 5)),
  )
  expect(error).toBeLessThan(1e-5)
})

test('Procrustes leaves the twist its exact error', async () => {
  const { error } = await compute(fitJob, {
    seed: 7,
    rho: 0.9,
    step: 0,
    points: 200_000,
    dimension: 3,
    map: { kind: 'twist', a: 1 },
  })
  expect(error).toBeCloseTo(4 * (1 - Math.exp(-0.5)), 1)
})

test('a released cluster has mean ρ^t·z and variance 1 − ρ^2t', async () => {
  const frames = await compute(releaseJob, { rho: 0.9, seed: 7, start: [3, 0, 0], dimension: 3 })
  const xs = frames[5 * release.framesPerStep].filter((_, i) => i % 3 === 0)
  const mean = xs.reduce((total, x) => total + x) / xs.length
  expect(Math.abs(mean - 1.77147)).toBeLessThan(0.1)
  expect(Math.abs(xs.reduce((total, x) => total + (x - mean) ** 2, 0) / xs.length - 0.65132)).toBeLessThan(0.11)
})

test.each([
  ['parent', 0.9],
  ['siblings', 0.81],
])('%s pairs are stationary, correlate at %d and have an independent residual', async (pairing, r) => {
  const { marginal, covariance, residual, squaredResidual } = await compute(propertiesJob, {
    ...pairs,
    samples: 1e6,
    pairing,
  })
  // The bin from 0 to 0.4.
  expectNear(marginal[9], 0.155422 / 0.4, 0.003)
  covariance.forEach((row, i) => row.forEach((entry, j) => expectNear(entry, i === j ? r : 0, 0.004)))
  for (const bin of residual) expectNear(bin, 0, 0.012)
  for (const bin of squaredResidual) expectNear(bin, 1 - r * r, 0.01)
})

test.each([0.9, 0.3])('at ρ = %d the conditional mean of he₃ is ρ³·he₃, and degrees do not mix', async (rho) => {
  const { means } = await compute(conditionalJob, { ...pairs, rho, degree: 3 })
  means.forEach((mean, i) => {
    const z = -3 + i / 4
    expectNear(mean, (rho ** 3 * (z ** 3 - 3 * z)) / Math.sqrt(6), 0.05)
  })
  const { entries } = await compute(crossDegreeJob, { ...pairs, rho })
  entries.forEach((row, j) => row.forEach((entry, k) => expectNear(entry, j === k ? rho ** (j + 1) : 0, 0.01)))
})

test('the paint belongs to the points of the cloud at step 0', async () => {
  const points = 20_000
  const { z } = await compute(cloudJob, { seed: 7, rho: 0.4, step: 0, points, dimension: 3 })
  const paint = await compute(paintJob, { seed: 7, points, degree: 2 })
  for (const i of [0, 16_383, 16_384, 19_999]) expect(paint[i]).toBeCloseTo((z[3 * i + 1] ** 2 - 1) / Math.SQRT2, 5)
})

test('the kernel’s partial sum goes negative, needs more terms as ρ grows, and matches a simulation', async () => {
  const needed = async (rho) => (await compute(kernelJob, { rho, terms: 9 })).gaps.findLastIndex((gap) => gap > 0.01)
  expect((await compute(kernelJob, { rho: 0.9, terms: 9 })).lowest).toBeLessThan(-0.1)
  expect(await needed(0.5)).toBeLessThan((await needed(0.9)) / 4)
  expect((await compute(kernelJob, { rho: 1, terms: 100 })).partial.every(Number.isFinite)).toBe(true)
  // The bin from 0 to 0.125, for z′ ~ N(0, 0.64).
  expectNear((await compute(sliceJob, { ...pairs, rho: 0.6, z: 0 })).densities[32], 0.062082 / 0.125, 0.005)
})

test('a Laplace world keeps R² = .963, and its optimum beats h = z', async () => {
  const exact = await compute(worldJob, { shape: 1, seed: 7, points: 100 })
  const { linear, best, r2 } = await compute(worldLossJob, { ...pairs, shape: 1 })
  expect(exact.components[0].weights[1]).toBeCloseTo(0.963, 3)
  expectNear(r2, 0.963, 0.01)
  expectNear(best, 0.4, 0.002)
  expectNear(linear, exactLoss(exact, 0.9).value, 0.003)
  expect(linear.measured).toBeGreaterThan(0.41)
})

test('with ρ = (.95, .5), the slow axis and its square lose .295 against 1.10', async () => {
  const { linear, folded } = await compute(unequalLossJob, { slow: 0.95, fast: 0.5, seed: 7, samples: 200_000 })
  expectNear(linear, 1.1, 0.004)
  expectNear(folded, 0.295, 0.002)
})

test('the approximate bound is above the true error, and nearly tight when that is small', async () => {
  const curve = await compute(boundCurveJob, { rho: 0.9 })
  for (const { a, error, bound } of curve) {
    expect(error).toBeCloseTo(4 * (1 - Math.exp((-a * a) / 2)), 9)
    expect(bound).toBeGreaterThan(error)
  }
  expect(curve[2].bound / curve[2].error).toBeLessThan(1.02)
})

test('the bundled example is near a rotation, and has pairs and a label', async () => {
  const report = await compute(exampleJob, null)
  expect(report.finding).toBe('near')
  expectNear(report.pairs.rho, 0.9, 0.005)
  expect(report.sample.labels[0].categories).toHaveLength(3)
})
