import * as v from 'valibot'
import { range } from '../../base/numbers'
import { field, numberBetween } from '../../base/validators'
import { buildMap } from '../../document/map-spec'
import { errorBound } from '../../math/bound'
import { trace } from '../../math/moments'
import { ouPairs, ouStep } from '../../math/ou'
import { flatten, type Points } from '../../math/points'
import { normals } from '../../math/random'
import { exactLoss } from '../../math/spectrum'
import { numericSpectrum } from '../../math/spectrum-numeric'
import { addRatio, RATIO_SUMS, ratioAt } from '../../math/statistics'
import { meansIn, newTally, addSample } from '../../math/tally'
import { world, worldShapes } from '../../math/worlds'
import { singleJob } from '../job'
import { samplingJob } from '../sampling'

const shape = numberBetween(worldShapes)

/**
 * For the 2D world z = F⁻¹(Φ(u)), computes a cloud of z and u, the curve that joins them, and the spectrum of z as a
 * map of u.
 */
export const worldJob = singleJob({
  name: 'world',
  input: v.object({ shape, seed: field.seed, points: field.points }),
  kind: 'frame',
  run({ shape, seed, points }) {
    const { fromGaussian } = world(shape)
    const u = flatten(normals([seed, 'world'], 3 * points), 2)
    const curve = range(-70, 70).map((i): [number, number] => [fromGaussian(Float64Array.of(i / 20))[0], i / 20])
    const { components } = numericSpectrum({
      dimension: 1,
      apply: (from: Points, to: Points) => void fromGaussian(from, to),
    })
    return { u, z: fromGaussian(u, new Float32Array(u.length)), curve, components: [components[0], components[0]] }
  },
})

/**
 * In the 2D world z = F⁻¹(Φ(u)), measures the loss of h = z, the loss of h = u, and the R² between z and u. Their
 * correlation is measured as Σzu ÷ Σ(z² + u²)/2, which cannot pass 1.
 */
export const worldLossJob = samplingJob({
  name: 'world loss',
  input: v.object({ shape, rho: field.rho, seed: field.seed, samples: field.samples }),
  sample({ shape, rho, seed }, batch, count) {
    const [tally, overlap] = [newTally(2), new Float64Array(RATIO_SUMS)]
    const { z: u, next: uNext } = ouPairs([seed, 'world loss', batch], count, 2, rho)
    const [z, zNext] = [u, uNext].map((points) => world(shape).fromGaussian(points.slice()))
    for (let i = 0; i < u.length; i += 3) {
      addSample(tally, 0, (zNext[i] - z[i]) ** 2 + (zNext[i + 1] - z[i + 1]) ** 2)
      addSample(tally, 1, (uNext[i] - u[i]) ** 2 + (uNext[i + 1] - u[i + 1]) ** 2)
      for (let j = i; j < i + 2; j++) addRatio(overlap, 0, z[j] * u[j], (z[j] * z[j] + u[j] * u[j]) / 2)
    }
    return Float64Array.of(...overlap, ...tally)
  },
  summarise(sums) {
    const [linear, best] = meansIn(sums.subarray(RATIO_SUMS), 0, 2)
    const { measured, standardError } = ratioAt(sums, 0)
    return { linear, best, r2: { measured: measured ** 2, standardError: 2 * measured * standardError } }
  },
})

/** Where two axes have different ρ, measures the loss of h = z, and of h = (z₁, he₂(z₁)) with z₁ the slow axis. */
export const unequalLossJob = samplingJob({
  name: 'unequal loss',
  input: v.object({ slow: field.rho, fast: field.rho, seed: field.seed, samples: field.samples }),
  sample({ slow, fast, seed }, batch, count) {
    const tally = newTally(2)
    const [[x, xNext], [y, yNext]] = [slow, fast].map((rho, axis) => {
      const before = normals([seed, 'unequal', batch, axis, 0], count)
      const after = before.slice()
      ouStep(after, rho, [seed, 'unequal', batch, axis, 1])
      return [before, after]
    })
    const he2 = (value: number) => (value * value - 1) / Math.SQRT2
    for (let i = 0; i < count; i++) {
      addSample(tally, 0, (xNext[i] - x[i]) ** 2 + (yNext[i] - y[i]) ** 2)
      addSample(tally, 1, (xNext[i] - x[i]) ** 2 + (he2(xNext[i]) - he2(x[i])) ** 2)
    }
    return tally
  },
  summarise(tally) {
    const [linear, folded] = meansIn(tally, 0, 2)
    return { linear, folded }
  },
})

export const twistStrengths = { min: 0, max: 2 }

/** The twist's exact loss and Procrustes error, and the approximate theorem's bound on that error. */
export function twistTerms(a: number, rho: number) {
  const spectrum = buildMap({ kind: 'twist', a }).spectrum()
  const { covariance, components, linear } = spectrum
  const loss = exactLoss(spectrum, rho).value
  const gaps = errorBound({ loss, rho, mean: components.map(({ mean }) => mean), covariance, gaussianWorld: true })
  // The twist's linear part A is diagonal and positive, so the nearest rotation is the identity.
  return { a, loss, ...gaps, error: 2 * (3 - trace(linear)) }
}

/** Computes the twist's terms at each strength. */
export const boundCurveJob = singleJob({
  name: 'bound curve',
  input: v.object({ rho: field.rho }),
  run: ({ rho }) => range(1, 100).map((i) => twistTerms((twistStrengths.max * i) / 100, rho)),
})
