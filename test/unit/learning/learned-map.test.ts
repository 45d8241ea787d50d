import * as v from 'valibot'
import { beforeAll, describe, expect, test } from 'vitest'
import { Problem } from '@shared/base/problem'
import { buildMap, mapSchema } from '@shared/document/map-spec'
import { alignmentJob } from '@shared/engine/jobs/alignment'
import { learnedCloudsJob } from '@shared/engine/jobs/learning/clouds'
import { spectralJob } from '@shared/engine/jobs/learning/spectral'
import { spectrumJob } from '@shared/engine/jobs/spectrum'
import { learnedMap, packWeights } from '@shared/learning/encoder'
import { exactLoss } from '@shared/math/spectrum'
import { compute } from '../../support/engine'
import { runOf, train } from './support'

const saved = (spec) => v.parse(mapSchema, JSON.parse(JSON.stringify(spec)))
const meanProduct = (a, b) => a.reduce((total, value, i) => total + value * b[i], 0) / a.length

function applied(spec, z) {
  const h = new Float32Array(z.length)
  buildMap(saved(spec)).apply(z, h)
  return h
}

describe.each(['spiral', 'twist'])('an encoder trained on the %s', (kind) => {
  const { settings } = runOf({ mixing: { kind }, steps: 500 })
  let checkpoints, maps
  beforeAll(async () => {
    const history = await train(settings)
    checkpoints = [0, 30, 71].map((i) => history.checkpoints[i])
    maps = checkpoints.map((checkpoint) => learnedMap(settings, checkpoint))
  })

  test('moves the same points at every checkpoint, and comes back from a saved scene', async () => {
    const [first, , last] = await Promise.all(
      maps.map((map) => compute(learnedCloudsJob, { map, seed: 7, points: 1001 })),
    )
    expect([last.z, last.x]).toEqual([first.z, first.x])
    expect(last.h).not.toEqual(first.h)
    expect(applied(maps[2], last.z)).toEqual(last.h)
    expect(last.h.some((value, i) => i % 3 === 2 && value !== 0)).toBe(kind === 'twist')
    expect(buildMap(maps[2]).origin).toBe('trained')
  })

  test('has a spectrum that drains into degree 1 and predicts the measured loss', async () => {
    const linearShares = []
    for (const [i, map] of maps.entries()) {
      const spectrum = await compute(spectrumJob, { map })
      const { loss } = await compute(alignmentJob, { map, rho: 0.9, seed: 1, samples: 30_000 })
      expect(exactLoss(spectrum, 0.9).value / loss.measured).toBeCloseTo(1, 1)
      expect(checkpoints[i].metrics.loss.measured / loss.measured).toBeCloseTo(1, 0.7)
      linearShares.push(Math.min(...spectrum.components.map(({ weights }) => weights[1])))
    }
    expect(linearShares[0]).toBeLessThan(0.5)
    expect(linearShares[2]).toBeGreaterThan(0.95)
  })

  test('is refused when its weights are damaged', () => {
    const { encoder } = maps[2]
    const notNumbers = packWeights(new Float32Array(atob(encoder.weights).length / 4).fill(NaN))
    const changes = [
      { weights: encoder.weights.slice(4) },
      { weights: '<b>' },
      { weights: notNumbers },
      { width: 28 },
      { method: 'spectral' },
    ]
    for (const change of changes)
      expect(() => saved({ ...maps[2], encoder: { ...encoder, ...change } })).toThrow(/damaged/)
    expect(() => saved({ ...maps[2], mixing: { kind: 'formula', text: '(' } })).toThrow(/not a formula/)
  })
})

describe('the spectral solver', () => {
  const solve = (settings, rest?) => compute(spectralJob, runOf(settings, { points: 20_000, ...rest }))

  test.each([
    ['spiral', [0, 1, 1, 2, 2, 2, 3, 3, 3, 3]],
    ['twist', [0, 1, 1, 1, 2, 2, 2, 2, 2, 2]],
  ])('finds the ladder behind the %s', async (kind, degrees) => {
    const solved = await solve({ mixing: { kind } })
    const { eigenvalues, eigenfunctions, clouds, metrics } = solved
    expect(eigenvalues.map(({ degree }) => degree)).toEqual(degrees)
    for (const [i, { measured }] of eigenvalues.entries())
      expect(Math.abs(measured - 0.9 ** degrees[i])).toBeLessThan(0.04)
    expect(metrics.r2).toBeGreaterThan(0.98)
    expect(meanProduct(eigenfunctions[4], eigenfunctions[4])).toBeCloseTo(1, 0.5)
    expect(meanProduct(eigenfunctions[4], eigenfunctions[1])).toBeCloseTo(0, 1)
    expect(clouds.h.filter((_, i) => i % 3 === 0)).toEqual(eigenfunctions[1])
    expect(applied(learnedMap({ mixing: { kind }, shape: 2 }, solved), clouds.z)).toEqual(clouds.h)
  })

  test('says where it does not apply', () =>
    expect(solve({ mixing: { kind: 'coupling', dimension: 4 } })).rejects.toThrow(Problem))
})
