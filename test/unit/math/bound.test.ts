import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { errorBound } from '@shared/math/bound'

const map = { loss: 1.45, rho: 0.5, mean: [0], covariance: [[1.2]], gaussianWorld: true }

describe('the approximate bound', () => {
  it('is D + (ε + D)² where its hypotheses hold', () => {
    expect(errorBound(map)).toEqual({
      epsilon: expect.closeTo(0.2, 12),
      delta: expect.closeTo(0.25, 12),
      bound: expect.closeTo(0.5 + 0.7 ** 2, 12),
    })
  })

  it.each([
    [{ rho: 0 }, 'rho'],
    [{ rho: 1 }, 'rho'],
    [{ gaussianWorld: false }, 'gaussianWorld'],
    [{ mean: [0.3] }, 'centred'],
    [{ mean: [0.05], meanTolerance: 0.01 }, 'centred'],
  ])('is withheld for %j', (change, unmet) => {
    expect(errorBound({ ...map, ...change })).toEqual({ epsilon: expect.any(Number), delta: expect.any(Number), unmet })
  })

  it('is never under the error of h = m + a·z + b·he₂(z)', () => {
    const within = (min, max) => fc.double({ min, max, noNaN: true })
    fc.assert(
      fc.property(within(-0.1, 0.1), within(0, 2), within(0, 2), within(0.01, 0.99), (m, a, b, rho) => {
        const loss = 2 * a * a * (1 - rho) + 2 * b * b * (1 - rho * rho)
        const { bound } = errorBound({ loss, rho, mean: [m], covariance: [[a * a + b * b]], gaussianWorld: true })
        expect(bound).toBeGreaterThan(m * m + (a - 1) ** 2 + b * b - 1e-9)
      }),
      { seed: 1 },
    )
  })
})
