import { Matrix, QrDecomposition } from 'ml-matrix'
import { sum } from '../base/numbers'
import { type MapForm, trainedForm } from '../maps/assessment'
import { type ApproximateBound, errorBound } from '../math/bound'
import { measuredLoss } from '../math/loss'
import { type Moments, momentsOf, trace } from '../math/moments'
import { lossFloor } from '../math/ou'
import type { Points } from '../math/points'
import { normals } from '../math/random'
import { type BestRotation, bestRotation, linearFit } from '../math/recovery'
import type { Measurement } from '../math/statistics'
import { strideFor } from './common/observations'
import { GAUSSIAN_SHAPE, type TrainingRun } from './settings'
import { generativeModel } from './source'

/** The measured quality of an encoder. */
export interface Metrics extends BestRotation, ApproximateBound {
  /** The number of held-out pairs that the metrics were measured on. */
  pairs: number
  loss: Measurement
  /**
   * The loss of h = u, 2Σ(1−ρᵢ). With one ρ for all axes, no h with zero mean and unit covariance does better. With
   * several, one may.
   */
  floor: number
  /** 2(1−ρ)·tr Cov h, for the largest ρ: the floor for a cloud of this size. */
  scaledFloor: number
  /** The mean variance of a coordinate of h. */
  variance: number
  r2: number
  orthogonalityError: number
  /** R² of the Gaussian u behind z, which in a Gaussian world is z itself. */
  gaussianR2: number
  /** w₁: the share of h's variance that is linear in u. */
  linearShare: number
  /** What the map u ↦ h is, within a trained map's tolerance. */
  form: MapForm
}

export type Encode = (x: Points, h: Points) => void

export const FINAL_PAIRS = 16_384

/**
 * Gaussian pairs, first views then partners, whose u and noise have exactly their ideal means and covariances. The
 * linear part of h then adds no sampling error to δ, which the bound would magnify.
 */
export function matchedPairs(seed: number, pairs: number, rhos: number[]): Float32Array {
  const dimension = rhos.length
  const columns = 1 + 2 * dimension
  const drawn = Matrix.from1DArray(pairs, columns, normals([seed, 'fresh'], pairs * columns))
  const matched = new QrDecomposition(drawn.setColumn(0, new Array(pairs).fill(1))).orthogonalMatrix
  const [stride, size] = [strideFor(dimension), Math.sqrt(pairs)]
  const spreads = rhos.map((rho) => Math.sqrt(1 - rho * rho))
  const u = new Float32Array(2 * pairs * stride)
  for (let i = 0; i < pairs; i++)
    for (let axis = 0; axis < dimension; axis++) {
      const [first, noise] = [matched.get(i, 1 + axis), matched.get(i, 1 + dimension + axis)]
      u[i * stride + axis] = size * first
      u[(pairs + i) * stride + axis] = size * (rhos[axis] * first + spreads[axis] * noise)
    }
  return u
}

/** Held-out pairs, first views then partners: the Gaussian u, and z where that is not u itself. */
export interface Latents {
  u: Points
  z?: Points
  /** Each axis's ρ. */
  rhos: number[]
}

/** Measures h at these latents, and also gives the moments of z and h. It returns undefined for an h that is not finite. */
export function measureEmbedding({ u, z, rhos }: Latents, h: Points): [Metrics, Moments] | undefined {
  const [dimension, rho] = [rhos.length, Math.max(...rhos)]
  const rows = (values: Points) => ({ values, width: dimension, stride: strideFor(dimension) })
  const loss = measuredLoss(rows(h.subarray(0, h.length / 2)), rows(h.subarray(h.length / 2)))
  if (!Number.isFinite(loss.measured)) return undefined
  const moments = momentsOf(rows(z ?? u), rows(h))
  const { meanH: mean, covarianceH: covariance } = moments
  const fit = linearFit(moments)
  const gaussianFit = z ? linearFit(momentsOf(rows(u), rows(h))) : fit
  const form = trainedForm(mean, covariance, gaussianFit.forward)
  const oneRho = rhos.every((other) => other === rho)
  const gaussianWorld = !z && oneRho
  // One test of the mean serves both, so that a rotation is never called off centre.
  const meanTolerance = form.checks.mean ? Infinity : 0
  // The bound magnifies noise in L by 1/(2ρ(1−ρ)), so it never takes an L that Mehler's formula rules out.
  const leastLoss = lossFloor(rho, trace(covariance)) * (1 + rho * (1 - gaussianFit.r2Forward))
  const metrics = {
    pairs: h.length / (2 * strideFor(dimension)),
    loss,
    floor: oneRho ? lossFloor(rho, dimension) : sum(rhos.map((each) => lossFloor(each, 1))),
    scaledFloor: lossFloor(rho, trace(covariance)),
    variance: trace(covariance) / dimension,
    r2: fit.r2,
    orthogonalityError: fit.orthogonalityError,
    gaussianR2: gaussianFit.r2,
    linearShare: gaussianFit.r2Forward,
    form,
    ...bestRotation(moments),
    ...errorBound({ loss: Math.max(loss.measured, leastLoss), rho, mean, covariance, gaussianWorld, meanTolerance }),
  }
  return [metrics, moments]
}

/** Measures encoders on one set of pairs that no learner sees. It returns undefined for an h that is not finite. */
export function evaluator(
  { settings, rho, seed }: TrainingRun,
  pairs: number,
): (encode: Encode) => Metrics | undefined {
  const { dimension, observeSample } = generativeModel(settings)
  const rhos = new Array<number>(dimension).fill(rho)
  const u = matchedPairs(seed, pairs, rhos)
  const { z, x } = observeSample(u)
  const latents = { u, z: settings.shape === GAUSSIAN_SHAPE ? undefined : z, rhos }
  return (encode) => {
    const h = new Float32Array(x.length)
    encode(x, h)
    return measureEmbedding(latents, h)?.[0]
  }
}
