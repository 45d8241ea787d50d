import type { LatentReport } from '../report'
import { hasLightTails, lampsOfCloud } from './checks'
import { ROWS_TO_CHECK, rowsForSquares } from './dependence'
import type { Judgement } from './judge'
import { rescaled } from './subsets'
import { spreadsOf } from './sums'
import type { Transition } from './transition'

/** Whether z is N(0, I), in the units that it is judged in. */
function isGaussian({ evidence: { found, units }, dependence, sample }: Judgement): boolean {
  const spreads = spreadsOf(found.covarianceZ).map((spread) => (units.scaled && spread) || 1)
  const cloud = {
    rows: found.rows,
    dependence: dependence.z,
    mean: found.meanZ.map((mean, j) => mean - units.origin[j]),
    covariance: found.covarianceZ.map((row, i) => row.map((entry, j) => entry / (spreads[i] * spreads[j]))),
    sample: rescaled(sample.z, units.origin, spreads),
  }
  const isFull = found.rankZ >= Math.min(found.meanZ.length, found.rows - 2)
  return isFull && Object.values(lampsOfCloud(cloud)).every(({ pass }) => pass) && !hasLightTails(cloud)
}

/** The theorem's hypotheses. A failure counts at any size, but a pass only with enough independent rows. */
export function hypothesesOf(judgement: Judgement, step?: Transition): NonNullable<LatentReport['hypotheses']> {
  const { dependence, lamps, evidence } = judgement
  const checked = (passes: boolean, time: number) =>
    passes && rowsForSquares(evidence.found.rows, time) < ROWS_TO_CHECK ? null : passes
  const gaussian = isGaussian(judgement)
  // The step of a z that is not Gaussian is not Gaussian either, which is no second fault.
  const oneRho = step && step.oneRho && (!gaussian || (step.gaussianStep && step.decays))
  return {
    gaussianZ: checked(gaussian, dependence.z),
    oneRho: oneRho === undefined ? null : checked(oneRho, dependence.z),
    centredH: checked(lamps.mean.pass, dependence.h),
  }
}
