// How the network on a projection is sized and trained. `progress` goes from 0 to 1 over the steps.
import { clamp, range } from '../../base/numbers'
import { FeatureNetwork, type FeatureNetworkSize } from '../models/feature-network'
import { regularisers } from '../objectives'
import { Soap } from '../optimiser'
import type { Objective } from '../settings'
import type { Recipe } from '../trainer'

export interface PairSettings {
  /** The number of coordinates of h. */
  dimension: number
  objective: Objective
  seed: number
  /** Without it, the learner chooses by the size of the problem. */
  steps?: number
}

/** The settings, with all that the learner has chosen. */
export interface Plan extends Required<PairSettings> {
  size: FeatureNetworkSize
}

export function planFor({ dimension, objective, seed, steps }: PairSettings, features: number, rows: number): Plan {
  const size = { features, width: 48, depth: 3, dimension }
  return { dimension, objective, seed, size, steps: steps ?? 1500 }
}

export const PIXEL_CHECKPOINTS = 48

/** Checkpoints are denser early, where the picture changes fastest. */
export const checkpointSteps = (steps: number): number[] =>
  range(0, PIXEL_CHECKPOINTS - 1).map(
    (i) => i + Math.round((steps - PIXEL_CHECKPOINTS + 1) * (i / (PIXEL_CHECKPOINTS - 1)) ** 2.5),
  )

/** The progress at which each segment of a run ends. The first are short, so that the unfolding shows at once. */
const SEGMENT_ENDS = [0.01, 0.04, 0.1, 0.18, 0.27, 0.36, 0.45, 0.54, 0.63, 0.72, 0.8, 0.88, 0.92, 0.96, 1]
export const SEGMENTS = SEGMENT_ENDS.length

export function segmentOf({ steps, objective }: Plan, index: number) {
  const [start, end] = [SEGMENT_ENDS[index - 1] ?? 0, SEGMENT_ENDS[index]]
  const late = objective === 'infonce' ? 256 : 512
  return { from: Math.round(start * steps), to: Math.round(end * steps), pairs: start < 0.88 ? 128 : late }
}

/** The regulariser's weight against alignment's, for a batch of `pairs` and an h whose lag correlation is 1 − `pull`. */
function odds({ objective, dimension }: Plan, progress: number, pairs: number, pull: number): number {
  const ramp = (from: number, to: number, end = 0.98) => from * (to / from) ** (Math.min(1, progress / end) ** 9)
  return {
    sigreg: (pull * ramp(5, 300)) / pairs,
    whitening: pull * ramp(4, 25) * Math.max(1, dimension / 2),
    infonce: (pull / (1.85 * dimension * Math.max(3 / 8 - pull, 0.05))) * ramp(6, 1, 0.7),
    alignment: 0,
  }[objective]
}

const RATE_FACTORS = { sigreg: 1, whitening: 0.35, infonce: 1, alignment: 0.1 }

export function recipeFor(plan: Plan, pairs: number, pull: number): Recipe {
  const { steps, size, objective } = plan
  const rateFactor = (progress: number) => RATE_FACTORS[objective] * Math.min(progress / 0.04, 1, (1 - progress) / 0.75)
  return {
    steps,
    model: (points) => new FeatureNetwork(size, points),
    regulariser: regularisers[objective],
    optimiser: (weights) => new Soap(weights),
    termWeights(progress) {
      const ratio = odds(plan, progress, pairs, clamp(pull, 0.002, 1))
      return [1 / (1 + ratio), ratio / (1 + ratio)]
    },
    learningRate: (progress, layer) =>
      0.02 * rateFactor(progress) * (layer === 0 ? 0.5 : layer === size.depth ? 2.5 : 1),
    // Only SIGReg fixes the mean.
    centring: objective === 'sigreg' ? undefined : (progress) => 0.2 * rateFactor(progress),
  }
}
