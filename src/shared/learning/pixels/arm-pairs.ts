// The arm's side of a run: it makes the pairs, and it alone uses z, to measure the checkpoints.
import { leastSquares } from '../../math/least-squares'
import type { Moments } from '../../math/moments'
import { inner } from '../../math/products'
import { normals } from '../../math/random'
import { matchedPairs, measureEmbedding, type Metrics } from '../metrics'
import { armPictures, PICTURE_SIDE } from '../worlds/arm'
import type { ArmRun } from './arm-run'
import { networkEncoder, type PixelNetwork, type PixelProjection, projector } from './encoder'
import type { PairSource } from './pair-source'

/** The number of pairs that the learner is given. It holds out some of them. */
export const ARM_PAIRS = 32_768
const EXAM_PAIRS = 4096

export function armPairs({ arm, rhos, seed }: ArmRun): PairSource {
  const [z, next] = [0, 1].map((view) => normals([seed, 'arm pairs', view], 3 * ARM_PAIRS))
  for (const [joint, rho] of rhos.entries())
    for (let i = joint; i < z.length; i += 3) next[i] = rho * z[i] + Math.sqrt(1 - rho * rho) * next[i]
  return {
    shape: [PICTURE_SIDE, PICTURE_SIDE],
    rows: ARM_PAIRS,
    read(first, count) {
      const pictures = (poses: Float32Array) => armPictures(arm, poses.subarray(3 * first, 3 * (first + count)))
      return { x: pictures(z), next: pictures(next) }
    },
  }
}

/** Fresh pairs, first views then partners, that are no part of what the learner is given. */
export interface ArmExam {
  z: Float32Array
  features: Float32Array
}

const DRAWN_AT_ONCE = 256

export function armExam({ arm, rhos, seed }: ArmRun, projection: PixelProjection): ArmExam {
  const [z, featuresOf] = [matchedPairs(seed, EXAM_PAIRS, rhos), projector(projection)]
  const features = new Float32Array(2 * EXAM_PAIRS * projection.features)
  for (let row = 0; row < 2 * EXAM_PAIRS; row += DRAWN_AT_ONCE)
    features.set(
      featuresOf(armPictures(arm, z.subarray(3 * row, 3 * (row + DRAWN_AT_ONCE)))),
      row * projection.features,
    )
  return { z, features }
}

/** With unequal ρ there is no bound, and `floor` is only the loss of h = z, which another white h may beat. */
export interface ArmMetrics extends Metrics {
  /** R² of each joint's angle from h. */
  r2ByLatent: number[]
}

export function r2ByLatent({ covarianceZ, covarianceH, cross }: Moments): number[] {
  const crossByLatent = covarianceZ.map((_, latent) => cross.map((row) => row[latent]))
  const { slopes } = leastSquares(covarianceH, crossByLatent)
  return slopes.map((row, latent) => Math.min(1, inner(row, crossByLatent[latent]) / covarianceZ[latent][latent]))
}

export function armMetrics({ z, features }: ArmExam, network: PixelNetwork, { rhos }: ArmRun): ArmMetrics | undefined {
  const measured = measureEmbedding({ u: z, rhos }, networkEncoder(network)(features))
  return measured && { ...measured[0], r2ByLatent: r2ByLatent(measured[1]) }
}
