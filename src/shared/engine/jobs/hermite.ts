import * as v from 'valibot'
import { range } from '../../base/numbers'
import { field, integerBetween } from '../../base/validators'
import { factorial, hermiteValues } from '../../math/hermite'
import { CHUNK_POINTS, pathChunk, pathWeights } from '../../math/ou'
import { normals } from '../../math/random'
import { importanceWeight, meanOf } from '../../math/statistics'
import { binCentre, type Bins, meansIn, newTally, addSample } from '../../math/tally'
import { singleJob } from '../job'
import { samplingJob } from '../sampling'

export const shownDegrees = { min: 1, max: 6 }
export const factorDegrees = { min: 0, max: shownDegrees.max }
export const startingPlaces: Bins = { min: -3.125, max: 3.125, bins: 25 }

const pairInput = { rho: field.rho, seed: field.seed, samples: field.samples }
const SIZE = shownDegrees.max

/** Measures E[he_d(z′) | z] at evenly spaced values of z. */
export const conditionalJob = samplingJob({
  name: 'conditional means',
  input: v.object({ ...pairInput, degree: integerBetween(shownDegrees) }),
  sample({ rho, seed, degree }, batch, count) {
    const tally = newTally(startingPlaces.bins)
    const values = new Float64Array(degree + 1)
    const spread = Math.sqrt(1 - rho * rho)
    // Wider noise keeps the intervals honest from few samples. It narrows with the step, so at ρ = 1 the mean is exact.
    const width = 1 + spread
    for (const [i, noise] of normals([seed, 'conditional', batch], count).entries()) {
      const place = i % startingPlaces.bins
      hermiteValues(rho * binCentre(startingPlaces, place) + spread * width * noise, values)
      addSample(tally, place, importanceWeight(noise, width) * values[degree])
    }
    return tally
  },
  summarise: (tally) => ({ means: meansIn(tally, 0, startingPlaces.bins) }),
})

/** Measures E[he_j(z)·he_k(z′)] for every pair of shown degrees j and k. */
export const crossDegreeJob = samplingJob({
  name: 'cross degrees',
  input: v.object(pairInput),
  sample({ rho, seed }, batch, count) {
    const tally = newTally(SIZE * SIZE)
    const noise = normals([seed, 'cross degrees', batch], 2 * count)
    const [before, after] = [new Float64Array(SIZE + 1), new Float64Array(SIZE + 1)]
    const spread = Math.sqrt(1 - rho * rho)
    for (let i = 0; i < noise.length; i += 2) {
      const weight = importanceWeight(noise[i], 3) * importanceWeight(noise[i + 1], 2)
      hermiteValues(3 * noise[i], before)
      hermiteValues(rho * 3 * noise[i] + spread * 2 * noise[i + 1], after)
      for (let j = 0; j < SIZE; j++)
        for (let k = 0; k < SIZE; k++) addSample(tally, SIZE * j + k, weight * before[j + 1] * after[k + 1])
    }
    return tally
  },
  summarise: (tally) => ({ entries: range(0, SIZE - 1).map((j) => meansIn(tally, SIZE * j, SIZE)) }),
})

const factorDegree = integerBetween(factorDegrees)

/** Measures the mean of Π He_j(zᵢ)·He_k(zᵢ) over independent coordinates, each with its own two degrees j and k. */
export const productMeanJob = samplingJob({
  name: 'product mean',
  input: v.object({
    seed: field.seed,
    samples: field.samples,
    degrees: v.pipe(v.array(v.strictTuple([factorDegree, factorDegree])), v.maxLength(2)),
  }),
  sample({ seed, degrees }, batch, count) {
    const products = new Float64Array(count).fill(1)
    for (const [axis, [j, k]] of degrees.entries()) {
      const values = new Float64Array(Math.max(j, k) + 1)
      const [width, scale] = [Math.sqrt(1 + j + k), Math.sqrt(factorial(j) * factorial(k))]
      for (const [i, noise] of normals([seed, 'product mean', batch, axis], count).entries()) {
        hermiteValues(width * noise, values)
        products[i] *= importanceWeight(noise, width) * scale * values[j] * values[k]
      }
    }
    const tally = newTally(1)
    for (const product of products) addSample(tally, 0, product)
    return tally
  },
  summarise: ([count, total, squares]) => meanOf(total, squares, count),
})

/** Computes he_d(z₂) for each point of the cloud at step 0, by which the points are coloured. */
export const paintJob = singleJob({
  name: 'paint',
  input: v.object({ seed: field.seed, points: field.points, degree: integerBetween(shownDegrees) }),
  kind: 'frame',
  run({ seed, points, degree }) {
    const paint = new Float32Array(points)
    const values = new Float64Array(degree + 1)
    for (let first = 0; first < points; first += CHUNK_POINTS) {
      const z = pathChunk(seed, first / CHUNK_POINTS, Math.min(CHUNK_POINTS, points - first), pathWeights(0, 0))
      for (let i = 0; 3 * i < z.length; i++) paint[first + i] = hermiteValues(z[3 * i + 1], values)[degree]
    }
    return paint
  },
})
