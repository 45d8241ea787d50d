import * as v from 'valibot'
import { range } from '../../base/numbers'
import { field, numberBetween } from '../../base/validators'
import { flatten } from '../../math/points'
import { mixNormals, normals } from '../../math/random'
import { gaussianBins, varianceOf } from '../../math/sample-summary'
import { addSample, binOf, densitiesIn, meansIn, newTally } from '../../math/tally'
import { singleJob } from '../job'
import { samplingJob } from '../sampling'

// These jobs take the step z′ = ρz + gain·√(1−ρ²)·η, which is the OU step when the gain is 1.

export const gainLimits = { min: 0, max: 2 }
export const repeatedSteps = { steps: 30, points: 1500, measured: 20_000 }

export interface NoisyStep {
  rho: number
  gain: number
}

export const noiseOf = ({ rho, gain }: NoisyStep): number => gain * Math.sqrt(1 - rho * rho)

/** The variance of a standard cloud after so many steps. */
export const varianceAtStep = ({ rho, gain }: NoisyStep, steps: number): number =>
  rho ** (2 * steps) + gain ** 2 * (1 - rho ** (2 * steps))

const step = { rho: field.rho, gain: numberBetween(gainLimits), seed: field.seed }

/** The cells of the tally: three means, the square of z′, a 2×2 covariance, and the histogram. */
const [SQUARE, COVARIANCE, HISTOGRAM] = [3, 4, 8]
/** A cloud that has collapsed to a point still needs bins of some width. */
const binsFor = (input: NoisyStep) => gaussianBins(Math.max(1e-3, Math.sqrt(varianceAtStep(input, 1))))

/** The moments and the histogram of one step in the plane. All but the covariance are of the first coordinate. */
export const stepMomentsJob = samplingJob({
  name: 'step moments',
  input: v.object({ ...step, samples: field.samples }),

  sample(input, batch, count) {
    const [{ rho, seed }, noise, bins] = [input, noiseOf(input), binsFor(input)]
    const tally = newTally(HISTOGRAM + bins.bins)
    const [z, eta] = [0, 1].map((stream) => normals([seed, 'step moments', batch, stream], 2 * count))
    const next = z.map((value, i) => rho * value + noise * eta[i])
    for (let at = 0; at < z.length; at += 2) {
      addSample(tally, 0, rho * z[at])
      addSample(tally, 1, noise * eta[at])
      addSample(tally, 2, next[at])
      addSample(tally, SQUARE, next[at] ** 2)
      for (let i = 0; i < 2; i++)
        for (let j = 0; j < 2; j++) addSample(tally, COVARIANCE + 2 * i + j, next[at + i] * z[at + j])
      const bin = binOf(bins, next[at])
      if (bin !== undefined) addSample(tally, HISTOGRAM + bin, 1)
    }
    return tally
  },

  summarise: (tally, samples, input) => ({
    /** The means of ρz, of the noise, and of z′. */
    means: meansIn(tally, 0, 3),
    variance: meansIn(tally, SQUARE, 1)[0],
    covariance: [0, 2].map((row) => meansIn(tally, COVARIANCE + row, 2).filter((entry) => !!entry)),
    bins: binsFor(input),
    histogram: densitiesIn(tally, HISTOGRAM, binsFor(input), samples),
  }),
})

export type StepMoments = ReturnType<typeof stepMomentsJob.summarise>

/** Takes a standard cloud of `count` numbers through the steps, and reads it at the start and after each. */
function overSteps<Read>(input: NoisyStep & { seed: number }, count: number, read: (z: Float32Array) => Read): Read[] {
  const z = normals([input.seed, 'repeated steps', 0], count)
  return range(0, repeatedSteps.steps).map((taken) => {
    if (taken > 0) mixNormals([input.seed, 'repeated steps', taken], z, input.rho, noiseOf(input))
    return read(z)
  })
}

export const repeatedCloudJob = singleJob({
  name: 'repeated cloud',
  input: v.object(step),
  kind: 'frame',
  run: (input) => overSteps(input, 3 * repeatedSteps.points, (z) => flatten(z.slice(), 2)),
})

export const repeatedVarianceJob = singleJob({
  name: 'repeated variance',
  input: v.object(step),
  run: (input) => overSteps(input, repeatedSteps.measured, varianceOf),
})
