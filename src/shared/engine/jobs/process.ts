import * as v from 'valibot'
import { range } from '../../base/numbers'
import { field } from '../../base/validators'
import { ouStep } from '../../math/ou'
import { flatten } from '../../math/points'
import { normals } from '../../math/random'
import { binOf, type Bins, densitiesIn, meansIn, newTally, addSample } from '../../math/tally'
import { singleJob } from '../job'
import { samplingJob } from '../sampling'

export const release = { particles: 700, steps: 30, framesPerStep: 4 }

/** Simulates particles that all start at one point. Each frame is an exact OU step of a fraction of Δt. */
export const releaseJob = singleJob({
  name: 'release',
  input: v.object({ rho: field.rho, seed: field.seed, start: field.vector, dimension: field.dimension }),
  kind: 'frame',
  run({ rho, seed, start, dimension }) {
    const z = Float32Array.from({ length: 3 * release.particles }, (_, i) => start[i % 3])
    return range(0, release.steps * release.framesPerStep).map((frame) => {
      if (frame > 0) ouStep(z, rho ** (1 / release.framesPerStep), [seed, 'release', frame])
      return flatten(z.slice(), dimension)
    })
  },
})

export const pairings = ['parent', 'siblings'] as const
export const marginalBins: Bins = { min: -3.6, max: 3.6, bins: 18 }
export const residualBins: Bins = { min: -2.7, max: 2.7, bins: 9 }

/**
 * The correlation within a pair. Siblings are two steps apart, back to their parent z and forward again, so theirs is
 * ρ².
 */
export const pairCorrelation = (rho: number, pairing: (typeof pairings)[number]): number =>
  pairing === 'parent' ? rho : rho * rho

const COVARIANCE = marginalBins.bins
const RESIDUAL = COVARIANCE + 9
const SQUARED_RESIDUAL = RESIDUAL + residualBins.bins

/** The three properties of a pair (a, b): b's histogram, Cov(b, a), and the residual of b for each range of a. */
export const propertiesJob = samplingJob({
  name: 'properties',
  input: v.object({ rho: field.rho, seed: field.seed, samples: field.samples, pairing: v.picklist(pairings) }),

  sample({ rho, seed, pairing }, batch, count) {
    const tally = newTally(SQUARED_RESIDUAL + residualBins.bins)
    const a = normals([seed, 'properties', batch, 0], 3 * count)
    const b = a.slice()
    ouStep(b, rho, [seed, 'properties', batch, 1])
    if (pairing === 'siblings') ouStep(a, rho, [seed, 'properties', batch, 2])
    const drift = pairCorrelation(rho, pairing)
    for (let at = 0; at < a.length; at += 3) {
      const [landed, started] = [binOf(marginalBins, b[at]), binOf(residualBins, a[at])]
      if (landed !== undefined) addSample(tally, landed, 1)
      for (let i = 0; i < 3; i++)
        for (let j = 0; j < 3; j++) addSample(tally, COVARIANCE + 3 * i + j, b[at + i] * a[at + j])
      if (started === undefined) continue
      const residual = b[at] - drift * a[at]
      addSample(tally, RESIDUAL + started, residual)
      addSample(tally, SQUARED_RESIDUAL + started, residual * residual)
    }
    return tally
  },

  summarise: (tally, samples) => ({
    marginal: densitiesIn(tally, 0, marginalBins, samples),
    covariance: [0, 3, 6].map((row) => meansIn(tally, COVARIANCE + row, 3)),
    residual: meansIn(tally, RESIDUAL, residualBins.bins),
    squaredResidual: meansIn(tally, SQUARED_RESIDUAL, residualBins.bins),
  }),
})
