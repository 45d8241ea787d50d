import * as v from 'valibot'
import { range } from '../../base/numbers'
import { field, numberBetween } from '../../base/validators'
import { gaussianBins, histogramOf, varianceOf } from '../../math/sample-summary'
import { restVariance, springStep } from '../../math/spring'
import { singleJob } from '../job'

export const stiffnessLimits = { min: 0.25, max: 3 }
export const noiseLimits = { min: 0.2, max: 2.5 }

/** Particles are released at `start`, and followed for `duration` in `frames` steps. */
export const springRun = { start: 3, duration: 6, frames: 240, paths: 12, particles: 20_000, checks: 12 }

const input = v.object({ theta: numberBetween(stiffnessLimits), sigma: numberBetween(noiseLimits), seed: field.seed })
const released = (count: number) => new Float32Array(count).fill(springRun.start)
const DT = springRun.duration / springRun.frames

/** The places of a few particles, frame by frame. */
export const springPathsJob = singleJob({
  name: 'spring paths',
  input,
  kind: 'frame',
  run({ seed, ...spring }) {
    const z = released(springRun.paths)
    return range(0, springRun.frames).map((frame) => {
      if (frame > 0) springStep(z, spring, DT, [seed, 'spring', frame])
      return [...z]
    })
  },
})

/** The variance of many particles, at equal intervals after their release. */
export const springVarianceJob = singleJob({
  name: 'spring variance',
  input,
  run({ seed, ...spring }) {
    const z = released(springRun.particles)
    return range(1, springRun.frames).flatMap((frame) => {
      springStep(z, spring, DT, [seed, 'spring', frame])
      return frame % (springRun.frames / springRun.checks) === 0 ? varianceOf(z) : []
    })
  },
})

/** After 12/θ, less than a hundred-thousandth of the start is left. */
const LONG_RUN = { relaxations: 12, steps: 120 }

/** Where the particles are long after their release. Theory only places the bins. */
export const springRestJob = singleJob({
  name: 'spring at rest',
  input,
  run({ seed, ...spring }) {
    const z = released(springRun.particles)
    const dt = LONG_RUN.relaxations / spring.theta / LONG_RUN.steps
    for (const step of range(1, LONG_RUN.steps)) springStep(z, spring, dt, [seed, 'spring at rest', step])
    const bins = gaussianBins(Math.sqrt(restVariance(spring)))
    return { bins, histogram: histogramOf(z, bins), variance: varianceOf(z) }
  },
})
