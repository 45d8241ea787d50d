import { distanceFromIdentity, trace } from './moments'

/** The hypotheses of the approximate theorem: 0 < ρ < 1, z ~ N(0, I) with one ρ for all axes, and a centred h. */
export type Hypothesis = 'rho' | 'gaussianWorld' | 'centred'

interface Conditions {
  rho: number
  /** Whether z is N(0, I), with one ρ for all axes. */
  gaussianWorld: boolean
  /** The largest ‖mean h‖ that counts as centred. */
  meanTolerance?: number
}

/** What the approximate theorem needs to know of a map and its world. */
export interface BoundInput extends Conditions {
  loss: number
  mean: number[]
  covariance: number[][]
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

/** The bound divides δ by ρ(1−ρ). Nearer than this to 0 or 1, δ is lost in the rounding of the loss. */
const RHO_MARGIN = 1e-9

/**
 * Evaluates the approximate version of Theorem 1 from ε, δ and `offset` = ‖mean h‖, or names the hypothesis that fails.
 * A mean within the tolerance adds its square to the Procrustes error, and so to the bound.
 */
export function boundFromGaps(
  input: Conditions & { epsilon: number; delta: number; offset: number },
): ApproximateBound {
  const { epsilon, delta, offset, rho, gaussianWorld, meanTolerance = CENTRED_WITHIN } = input
  if (!(rho > RHO_MARGIN && rho < 1 - RHO_MARGIN)) return { epsilon, delta, unmet: 'rho' }
  if (!gaussianWorld) return { epsilon, delta, unmet: 'gaussianWorld' }
  if (!(offset <= meanTolerance)) return { epsilon, delta, unmet: 'centred' }
  const d = delta / (2 * rho * (1 - rho))
  return { epsilon, delta, bound: d + (epsilon + d) ** 2 + offset ** 2 }
}

/** The same, from a map's loss and moments. */
export const errorBound = ({ loss, mean, covariance, ...conditions }: BoundInput): ApproximateBound =>
  boundFromGaps({
    ...conditions,
    epsilon: distanceFromIdentity(covariance),
    delta: Math.max(0, loss - 2 * (1 - conditions.rho) * trace(covariance)),
    offset: Math.hypot(...mean),
  })
