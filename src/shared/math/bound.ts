import { distanceFromIdentity, trace } from './moments'

export interface ApproximateBound {
  /** ε = ‖Cov h − I‖_F. */
  epsilon: number
  /** δ: how far the loss is above 2(1−ρ)·tr Cov h. */
  delta: number
  /** The most that the Procrustes error of a zero-mean h can be. The theorem says nothing at ρ = 0 or 1. */
  bound?: number
}

/** Evaluates the approximate version of Theorem 1 for a map with this loss and covariance. */
export function approximateBound(loss: number, rho: number, covarianceH: number[][]): ApproximateBound {
  const epsilon = distanceFromIdentity(covarianceH)
  const delta = Math.max(0, loss - 2 * (1 - rho) * trace(covarianceH))
  if (!(rho > 0 && rho < 1)) return { epsilon, delta }
  const d = delta / (2 * rho * (1 - rho))
  return { epsilon, delta, bound: d + (epsilon + d) ** 2 }
}
