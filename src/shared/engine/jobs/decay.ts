import * as v from 'valibot'
import { range } from '../../base/numbers'
import { field, integerBetween } from '../../base/validators'
import { hermiteValues } from '../../math/hermite'
import { normals } from '../../math/random'
import { addRatio, type Estimate, RATIO_SUMS, ratioAt } from '../../math/statistics'
import { samplingJob } from '../sampling'

/** The degrees stop at 12, the highest at which the coverage of the confidence intervals is tested. */
export const decayDegrees = { min: 1, max: 12 }

export const decayLags = { min: 1, max: 12 }

/** The unit vector along which the noises of `lag` steps add up to move z. */
function noiseDirection(rho: number, lag: number): number[] {
  const weights = range(1, lag).map((step) => rho ** (lag - step))
  return weights.map((weight) => weight / Math.hypot(...weights))
}

export type DegreeEstimate = Estimate & { degree: number }

/**
 * Measures E[he_d(z)·he_d(z′)], z′ being `lag` steps on. The plain mean is dominated by rare large z, and its intervals
 * are too narrow; so z and the noise are drawn wider and weighted back, and the product is divided by the measured
 * E[he_d²].
 */
export const decayJob = samplingJob({
  name: 'decay',
  input: v.object({
    rho: field.rho,
    seed: field.seed,
    samples: field.samples,
    maxDegree: integerBetween(decayDegrees),
    lag: v.optional(integerBetween(decayLags)),
  }),

  sample({ rho, seed, maxDegree, lag = 1 }, batch, count) {
    const sums = new Float64Array(RATIO_SUMS * maxDegree)
    const noise = normals([seed, 'decay', batch], (1 + lag) * count)
    const direction = noiseDirection(rho, lag)
    const [before, after] = [new Float64Array(maxDegree + 1), new Float64Array(maxDegree + 1)]
    const spread = Math.sqrt(1 - rho * rho)
    for (let i = 0; i < noise.length; i += 1 + lag) {
      const a = noise[i]
      let b = 0
      for (let step = 0; step < lag; step++) b += direction[step] * noise[i + 1 + step]
      // Widening the noise in the one direction that matters keeps the weights from degenerating over many steps.
      let z = 3 * a
      for (let step = 0; step < lag; step++) z = rho * z + spread * (noise[i + 1 + step] + 0.5 * b * direction[step])
      const weight = 4.5 * Math.exp(-4 * a * a - 0.625 * b * b)
      hermiteValues(3 * a, before)
      hermiteValues(z, after)
      for (let d = 1, at = 0; d <= maxDegree; d++, at += RATIO_SUMS) {
        const p = weight * before[d] * after[d]
        const s = (weight * (before[d] * before[d] + after[d] * after[d])) / 2
        addRatio(sums, at, p, s)
      }
    }
    return sums
  },

  summarise: (sums, _samples, { rho, maxDegree, lag = 1 }) => ({
    degrees: range(1, maxDegree).map((degree): DegreeEstimate => ({
      degree,
      exact: rho ** (lag * degree),
      ...ratioAt(sums, RATIO_SUMS * (degree - 1)),
    })),
  }),
})
