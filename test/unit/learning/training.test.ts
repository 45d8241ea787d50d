import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { Problem } from '@shared/base/problem'
import { shapeSweepJob, sweepShapes } from '@shared/engine/jobs/learning/sweep'
import { trainJob, untrainedJob } from '@shared/engine/jobs/learning/train'
import { Pool } from '@shared/engine/pool'
import { runJob } from '@shared/engine/run'
import { buildMixing } from '@shared/learning/worlds/mixings'
import { sortedAxis } from '@shared/learning/common/observations'
import { trainToEnd } from '@shared/learning/run'
import { defaultTraining, lambdaOf, objectives, trainingSchema } from '@shared/learning/settings'
import { generativeModel } from '@shared/learning/source'
import { ouStep } from '@shared/math/ou'
import { serve } from '@shared/protocol/serve-task'
import { compute, inlinePool } from '../../support/engine'
import { brief, lastOf, runOf, train } from './support'

describe('what is learned', () => {
  test('a default run unwinds the spiral, and its history is in order', async () => {
    const { checkpoints, diverged } = await train()
    const steps = checkpoints.map(({ step }) => step)
    const [first, last] = [checkpoints[0].metrics, checkpoints.at(-1).metrics]
    expect(diverged).toBeUndefined()
    expect(steps).toHaveLength(72)
    expect([steps[0], steps[71]]).toEqual([0, defaultTraining.steps])
    expect(steps.every((step, i) => i === 0 || step > steps[i - 1])).toBe(true)
    expect(first.r2).toBeLessThan(0.2)
    expect(last.r2).toBeGreaterThan(0.985)
    expect(last.orthogonalityError).toBeLessThan(0.1)
    expect(Math.abs(last.loss.measured - 0.4)).toBeLessThan(0.03)
    expect(last.unmet).toBeUndefined()
    for (const { metrics } of checkpoints)
      if (metrics.unmet) expect(metrics.unmet).toBe('centred')
      else expect(metrics.procrustesError).toBeLessThan(metrics.bound)
  })

  test('alignment alone collapses', async () => {
    const { metrics } = await lastOf({ objective: 'alignment', lambda: 0.9, steps: 500 })
    expect(metrics.scaledFloor / metrics.floor).toBeLessThan(1e-3)
  })

  test.each(objectives.flatMap((objective) => [0, 1].map((rho) => ({ objective, rho }))))(
    '$objective runs at ρ = $rho, where there is no bound',
    async ({ objective, rho }) => {
      const { step, metrics } = await lastOf({ ...brief, objective }, { rho })
      expect(step).toBe(brief.steps)
      expect(metrics.bound).toBeUndefined()
      expect(metrics.procrustesError).toBeLessThan(Infinity)
    },
  )
})

describe('the job', () => {
  const run = runOf({ ...brief, steps: 400 })

  test('the numbers depend on the seed alone: not on workers, parts or crashes', async () => {
    const history = await runJob(inlinePool(1), trainJob, run)
    let tasks = 0
    const crashing = new Pool(3, ({ reply, crash }) => ({
      post: (task) => queueMicrotask(() => serve(structuredClone(task), ++tasks % 2 ? crash : reply)),
      terminate() {},
    }))
    expect(await runJob(crashing, trainJob, run)).toEqual(history)
    expect(trainToEnd(run).checkpoints).toEqual(history.checkpoints.slice(-1))
    expect(await compute(untrainedJob, run)).toEqual(history.checkpoints[0])
    expect((await compute(untrainedJob, { ...run, seed: 8 })).encoder).not.toEqual(history.checkpoints[0].encoder)
  })

  test('a cancelled run stops, and a restart goes through the same checkpoints', async () => {
    const [pool, cancel, seen] = [inlinePool(2), new AbortController(), []]
    const onProgress = (_, result) => seen.push(result()) && seen.at(-1).checkpoints.length > 1 && cancel.abort()
    await expect(runJob(pool, trainJob, run, { signal: cancel.signal, onProgress })).rejects.toThrow(/abort/)
    const { checkpoints } = await runJob(pool, trainJob, run)
    const [early, ...afterCancel] = seen.filter((history) => history.checkpoints.length > 1)
    expect(afterCancel).toEqual([])
    expect(checkpoints.slice(0, early.checkpoints.length)).toEqual(early.checkpoints)
  })

  test('divergence ends the run with a message and keeps only good checkpoints', async () => {
    const { checkpoints, diverged } = await train({ learningRate: 10 })
    expect(diverged).toEqual({ en: expect.stringMatching(/diverged at step \d+/), zh: expect.stringContaining('发散') })
    expect(checkpoints[0].step).toBe(0)
    expect(checkpoints.at(-1).step).toBeLessThan(200)
    for (const { metrics } of checkpoints) expect(metrics.loss.measured).toBeLessThan(1e5)
  })

  test('a mixing with no value is refused before any step', async () => {
    await expect(train({ mixing: { kind: 'formula', text: 'log(z1); z2' } })).rejects.toThrow(Problem)
    await expect(train({ mixing: { kind: 'formula', text: 'exp(9*z1); z2' }, shape: 0.5 })).rejects.toThrow(Problem)
  })

  test('a sweep reports every shape in order, beside the best that any encoder can do', async () => {
    const lengths = []
    const onProgress = (_, result) => lengths.push(result().points.length)
    const { points } = await compute(shapeSweepJob, runOf({ ...brief, mixing: { kind: 'sinusoid' } }), {
      onProgress,
    })
    const at = (shape) => points[sweepShapes.indexOf(shape)]
    expect(points.map(({ shape }) => shape)).toEqual(sweepShapes)
    expect(lengths).toEqual([1, 2, 3, 4, 5, 6, 7, 8])
    // Laplace, Gaussian, and nearly the uniform's 3/π.
    expect([1, 2, 32].map((shape) => at(shape).optimumR2)).toEqual(
      [0.963, 1, 0.956].map((r2) => expect.closeTo(r2, 2.3)),
    )
    expect(at(2).metrics.r2).toBeGreaterThan(at(0.5).metrics.r2)
    expect(at(1).metrics.bound).toBeUndefined()
  })
})

describe('the worlds of a sweep', () => {
  const PAIRS = 40_000
  /** Kolmogorov–Smirnov's 0.1% point for two independent samples. Those of a positive pair lie closer still. */
  const SAME_LAW = 1.95 * Math.sqrt(2 / PAIRS)

  /** A batch as the trainer draws it. With no mixing, what it observes is z itself. */
  const pairsOf = (shape, rho) =>
    generativeModel({ mixing: { kind: 'formula', text: 'z1; z2' }, shape })
      .observations(rho)
      .pairs([7, 'batch', 0], PAIRS)

  /** The largest gap between the distribution functions of two samples, along either axis. */
  function distance(z, next) {
    let gap = 0
    for (const axis of [0, 1]) {
      const [a, b] = [z, next].map((points) => sortedAxis(points, 2, axis))
      for (let i = 0, j = 0; i < PAIRS && j < PAIRS; gap = Math.max(gap, Math.abs(i - j)))
        if (a[i] <= b[j]) i++
        else j++
    }
    return gap / PAIRS
  }

  test.each(sweepShapes)('at shape %d, z′ has moved but has the law of z', (shape) => {
    for (const rho of [0.5, 0.9]) {
      const { x, next } = pairsOf(shape, rho)
      expect(next[0]).not.toBe(x[0])
      expect(distance(x, next)).toBeLessThan(SAME_LAW)
    }
  })

  // This step keeps the mean and the variance, so only a check of the whole law can tell.
  test.each(sweepShapes)('at shape %d, an OU step on z itself keeps the law only if it is Gaussian', (shape) => {
    const { x } = pairsOf(shape, 0.5)
    const next = x.slice()
    ouStep(next, 0.5, [7, 'additive'])
    expect(distance(x, next) < SAME_LAW).toBe(shape === 2)
  })
})

describe('settings', () => {
  test.each([
    { width: 30 },
    { width: 68 },
    { lambda: 1.1 },
    { mixing: { kind: 'coupling', dimension: 4 } },
    { mixing: { kind: 'formula', text: 'z1' } },
    { mixing: { kind: 'formula', text: 'z1 +; z2' } },
  ])('%j is refused', (change) => expect(v.is(trainingSchema, { ...defaultTraining, ...change })).toBe(false))

  test('λ is the one that is set, or else the objective’s own', () => {
    expect(lambdaOf({ ...defaultTraining, lambda: 0 }, 0.9)).toBe(0)
    expect(lambdaOf(defaultTraining, 0.5)).toBeGreaterThan(lambdaOf(defaultTraining, 0.9))
    expect(lambdaOf({ ...defaultTraining, objective: 'infonce' }, 0.5)).toBe(1)
  })

  test.each([
    ['spiral', [0.3, 0.4, 0], [-0.4, 0.3, 0]],
    ['banana', [2, 1, 0], [2, 5, 0]],
    ['sinusoid', [1, Math.PI / 3, 0], [2, Math.PI / 3, 0]],
    ['twist', [1, 0, Math.PI / 3], [0, 1, Math.PI / 3]],
  ])('the %s is the reference’s', (kind, z, expected) => {
    const x = new Float64Array(3)
    buildMixing({ kind }).apply(Float64Array.from(z), x)
    expect([...x]).toEqual(expected.map((value) => expect.closeTo(value, 9)))
  })
})
