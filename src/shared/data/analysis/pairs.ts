import { distanceFromIdentity, trace } from '../../math/moments'
import { lossFloor } from '../../math/ou'
import type { LatentReport } from '../report'
import { lossOf } from './pair-means'
import type { PairRows } from './pair-rows'
import type { Transition } from './transition'

/** The loss of h against the floor that this step sets. The bound is filled in once its hypotheses are known. */
export function pairsOf(
  h: PairRows,
  covarianceH: number[][],
  dependence: number,
  { rho, byAxis, oneRho }: Transition,
): NonNullable<LatentReport['pairs']> {
  const loss = lossOf(h, dependence)
  const scaledFloor = lossFloor(rho.measured, trace(covarianceH))
  return {
    count: h.now.rows,
    rho,
    rhoByLatent: byAxis.map((axis) => axis && axis.measured),
    rhoDiffers: !oneRho,
    loss,
    floor: lossFloor(rho.measured, covarianceH.length),
    scaledFloor,
    epsilon: distanceFromIdentity(covarianceH),
    delta: Math.max(0, loss.measured - scaledFloor),
    bound: null,
  }
}
