import * as v from 'valibot'
import { range } from '../../base/numbers'
import { field, integerBetween, numberBetween } from '../../base/validators'
import { hermiteValues } from '../../math/hermite'
import { gaussianDensity, transitionDensity } from '../../math/mehler'
import { ouStep } from '../../math/ou'
import { binCentre, binOf, type Bins, densitiesIn, newTally, addSample } from '../../math/tally'
import { singleJob } from '../job'
import { samplingJob } from '../sampling'

export const kernelTerms = { min: 1, max: 100 }
export const kernelGrid: Bins = { min: -3, max: 3, bins: 150 }
export const sliceBins: Bins = { min: -4, max: 4, bins: 64 }

/**
 * The kernel and its partial sum on a square, with z across and z′ up, as shares of the kernel's peak; and the largest
 * gap between them for every number of terms. At ρ = 1 the kernel is a spike, with no values and no gaps.
 */
export const kernelJob = singleJob({
  name: 'kernel',
  input: v.object({ rho: field.rho, terms: integerBetween(kernelTerms) }),
  kind: 'frame',
  run({ rho, terms }) {
    const places = range(0, kernelGrid.bins - 1).map((bin) => binCentre(kernelGrid, bin))
    const polynomials = places.map((x) => hermiteValues(x, new Float64Array(kernelTerms.max)))
    const powers = Float64Array.from({ length: kernelTerms.max }, (_, d) => rho ** d)
    const peak = rho < 1 ? transitionDensity(0, 0, rho) : Math.sqrt(terms) / Math.PI
    const [exact, partial] = [new Float32Array(places.length ** 2), new Float32Array(places.length ** 2)]
    const gaps = new Float64Array(kernelTerms.max)
    for (const [row, next] of places.entries())
      for (const [column, z] of places.entries()) {
        const at = (places.length - 1 - row) * places.length + column
        const truth = rho < 1 ? transitionDensity(z, next, rho) / peak : +(row === column)
        const [before, after, weight] = [polynomials[column], polynomials[row], gaussianDensity(next) / peak]
        exact[at] = truth
        for (let d = 0, total = 0; d < kernelTerms.max; d++) {
          total += weight * powers[d] * before[d] * after[d]
          gaps[d] = Math.max(gaps[d], Math.abs(total - truth))
          if (d === terms - 1) partial[at] = total
        }
      }
    return {
      exact,
      partial,
      peak,
      gaps: rho < 1 ? [...gaps] : [],
      lowest: peak * partial.reduce((a, b) => Math.min(a, b)),
    }
  },
})

/** Measures the density of z′ after one OU step from a given z. */
export const sliceJob = samplingJob({
  name: 'slice',
  input: v.object({ rho: field.rho, seed: field.seed, samples: field.samples, z: numberBetween(kernelGrid) }),
  sample({ rho, seed, z }, batch, count) {
    const tally = newTally(sliceBins.bins)
    const next = new Float32Array(count).fill(z)
    ouStep(next, rho, [seed, 'slice', batch])
    for (const value of next) {
      const bin = binOf(sliceBins, value)
      if (bin !== undefined) addSample(tally, bin, 1)
    }
    return tally
  },
  summarise: (tally, samples) => ({ densities: densitiesIn(tally, 0, sliceBins, samples) }),
})
