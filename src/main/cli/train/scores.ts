import { average, fixed } from '@shared/base/numbers'
import { correlationsOf } from '@shared/data/analysis/pair-means'
import { sourceOf } from '@shared/data/common/row-source'
import { npyBytes } from '@shared/data/npy-write'
import { strideFor } from '@shared/learning/common/observations'
import { CENTRED_WITHIN, errorBound } from '@shared/math/bound'
import { measuredLoss } from '@shared/math/loss'
import { type Moments, momentsOf, trace } from '@shared/math/moments'
import { lossFloor } from '@shared/math/ou'
import { linearFit, rotationScores } from '@shared/math/recovery'
import type { Rows } from '@shared/math/rows'
import { halfWidth } from '@shared/math/statistics'
import { table } from '../common/output'

/** Fresh pairs of a known world, with the learned h of each. Points lie `strideFor(dimension)` numbers apart. */
export interface FreshPairs {
  dimension: number
  z: Float32Array
  h: Float32Array
  zNext: Float32Array
  hNext: Float32Array
}

interface KnownWorld {
  /** One for all the latents, or one for each. */
  rhos: number[]
  gaussian: boolean
}

export const rowsIn = ({ dimension }: FreshPairs, values: Float32Array): Rows => ({
  values,
  width: dimension,
  stride: strideFor(dimension),
})

const arraysByFile = { 'z.npy': 'z', 'h.npy': 'h', 'z_next.npy': 'zNext', 'h_next.npy': 'hNext' } as const

export const pairFileNames = Object.keys(arraysByFile)

export const pairFiles = (pairs: FreshPairs) =>
  Object.fromEntries(
    Object.entries(arraysByFile).map(([name, key]) => [name, () => npyBytes(rowsIn(pairs, pairs[key]))]),
  )

const reasons = {
  rho: 'The bound needs 0 < ρ < 1.',
  gaussianWorld: 'The bound needs z ~ N(0, I), and this z is not.',
  unequal: 'The bound needs one ρ for all the latents, and here they differ.',
  centred: 'The bound needs a centred h, and this one is not.',
}

/** The ρ that these pairs happen to have. A floor from it shares the loss's sampling error, which then leaves δ. */
function measuredRho(pairs: FreshPairs): number {
  const [now, next] = [pairs.z, pairs.zNext].map((values) => sourceOf(rowsIn(pairs, values)))
  return correlationsOf({ now, next }, 1, Array(pairs.dimension).fill(1)).rho.measured
}

function boundOf(pairs: FreshPairs, { rhos, gaussian }: KnownWorld, moments: Moments, loss: number, linear: number) {
  const { meanH: mean, covarianceH: covariance, rows } = moments
  const [rho, variance] = [rhos[0], trace(covariance)]
  const oneRho = rhos.every((other) => other === rho)
  const floor = lossFloor(rho, variance)
  // The bound magnifies noise in δ by 1/(2ρ(1−ρ)), so it never takes a δ that Mehler's formula rules out.
  const least = oneRho && gaussian ? floor * rho * (1 - linear) : 0
  const excess = Math.max(least, loss - lossFloor(measuredRho(pairs), variance))
  // Sampling alone moves the mean by √(n/rows).
  const meanTolerance = Math.hypot(CENTRED_WITHIN, 2 * Math.sqrt(pairs.dimension / rows))
  const gaussianWorld = gaussian && oneRho
  const { epsilon, delta, bound, unmet } = errorBound({
    loss: floor + excess,
    ...{ rho, mean, covariance, gaussianWorld, meanTolerance },
  })
  return {
    epsilon,
    delta,
    bound: bound ?? null,
    noBound: unmet ? reasons[oneRho ? unmet : 'unequal'] : null,
    hypotheses: { gaussianZ: gaussian, oneRho, centredH: Math.hypot(...mean) <= meanTolerance },
  }
}

/** The scores come from the very points that are saved, so that `analyze` gives the same. */
export function scoresOf(
  pairs: FreshPairs,
  world: KnownWorld,
  moments = momentsOf(rowsIn(pairs, pairs.z), rowsIn(pairs, pairs.h)),
) {
  const { r2, r2Forward, orthogonalityError } = linearFit(moments)
  const loss = measuredLoss(rowsIn(pairs, pairs.h), rowsIn(pairs, pairs.hNext))
  const rho = average(world.rhos)
  return {
    r2,
    orthogonalityError,
    ...rotationScores(moments),
    loss,
    floor: lossFloor(rho, pairs.dimension),
    scaledFloor: lossFloor(rho, trace(moments.covarianceH)),
    ...boundOf(pairs, world, moments, loss.measured, r2Forward),
  }
}

export type Scores = ReturnType<typeof scoresOf>

/** The table of scores, with any `more` rows under R², and then why there is no bound. */
export const scoreLines = (scores: Scores, more: string[][] = []): string[] => [
  table([
    ['R²', fixed(scores.r2, 4)],
    ...more,
    ['orthogonality error', fixed(scores.orthogonalityError, 4)],
    ['Procrustes error', fixed(scores.procrustesError, 4)],
    ['det Q', String(scores.determinant)],
    ['loss', `${fixed(scores.loss.measured, 4)} ± ${fixed(halfWidth(scores.loss), 4)}`],
    ['floor', fixed(scores.floor, 4)],
    ['2(1−ρ)·tr Cov h', fixed(scores.scaledFloor, 4)],
    ['ε', fixed(scores.epsilon, 4)],
    ['δ', fixed(scores.delta, 4)],
    ['bound on the error', scores.bound === null ? 'none' : fixed(scores.bound, 4)],
  ]),
  ...(scores.noBound ? [scores.noBound] : []),
]
