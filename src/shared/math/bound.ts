import { distanceFromIdentity, trace } from './moments'

/** The hypotheses of the approximate theorem: 0 < ρ < 1, z ~ N(0, I) with one ρ for all axes, and a centred h. */
export type Hypothesis = 'rho' | 'gaussianWorld' | 'centred'

/** What the approximate theorem needs to know of a map and its world. */
export interface BoundInput {
  loss: number
  rho: number
  mean: number[]
  covariance: number[][]
  /** Whether z is N(0, I), with one ρ for all axes. */
  gaussianWorld: boolean
  /** The largest ‖mean h‖ that counts as centred. */
  meanTolerance?: number
}

export interface ApproximateBound {
  /** ε = ‖Cov h − I‖_F. */
  epsilon: number
  /** δ: how far the loss is above 2(1−ρ)·tr Cov h. */
  delta: number
  /** The most that the Procrustes error can be. It is absent exactly when `unmet` is present. */
  bound?: number
  /** The first hypothesis that fails. */
  unmet?: Hypothesis
}

/** A tenth of a standard deviation, which suits a trained or typed map. */
export const CENTRED_WITHIN = 0.1

/**
 * Evaluates the approximate version of Theorem 1, or names the hypothesis that fails. A mean within the tolerance adds
 * its square to the Procrustes error, and so to the bound.
 */
export function errorBound(input: BoundInput): ApproximateBound {
  const { loss, rho, mean, covariance, gaussianWorld, meanTolerance = CENTRED_WITHIN } = input
  const epsilon = distanceFromIdentity(covariance)
  const delta = Math.max(0, loss - 2 * (1 - rho) * trace(covariance))
  const offset = Math.hypot(...mean)
  if (!(rho > 0 && rho < 1)) return { epsilon, delta, unmet: 'rho' }
  if (!gaussianWorld) return { epsilon, delta, unmet: 'gaussianWorld' }
  if (!(offset <= meanTolerance)) return { epsilon, delta, unmet: 'centred' }
  const d = delta / (2 * rho * (1 - rho))
  return { epsilon, delta, bound: d + (epsilon + d) ** 2 + offset ** 2 }
}

/** @deprecated It takes the hypotheses on trust; use `errorBound`. */
export function approximateBound(loss: number, rho: number, covariance: number[][]): Omit<ApproximateBound, 'unmet'> {
  const { epsilon, delta, bound } = errorBound({ loss, rho, mean: [], covariance, gaussianWorld: true })
  return bound === undefined ? { epsilon, delta } : { epsilon, delta, bound }
}
