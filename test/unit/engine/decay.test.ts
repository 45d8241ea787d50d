import { expect, test } from 'vitest'
import { decayJob } from '@shared/engine/jobs/decay'
import { halfWidth } from '@shared/math/statistics'
import { compute } from '../../support/engine'

test('intervals tighten as samples arrive, to about .005 at degree 8 from 100,000 pairs', async () => {
  const widths = []
  const onProgress = (_, result) => result && widths.push(halfWidth(result().degrees[7]))
  const { degrees, samples } = await compute(
    decayJob,
    { rho: 0.9, seed: 7, samples: 100_000, maxDegree: 8 },
    { onProgress },
  )
  expect(samples).toBe(100_000)
  expect(widths.length).toBeGreaterThan(5)
  expect(widths).toEqual(widths.toSorted((a, b) => b - a))
  expect(halfWidth(degrees[7])).toBeCloseTo(0.005, 3)
  expect(degrees.every(({ measured, exact }) => measured !== exact)).toBe(true)
})

test('at ρ = 1 nothing decays', async () => {
  const { degrees } = await compute(decayJob, { rho: 1, seed: 7, samples: 1000, maxDegree: 8 })
  for (const { measured, standardError } of degrees)
    expect([measured, standardError]).toEqual([expect.closeTo(1, 12), expect.closeTo(0, 6)])
})
