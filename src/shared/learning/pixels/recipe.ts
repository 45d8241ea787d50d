// How the network on a projection is sized and trained. `progress` goes from 0 to 1 over the steps.
import { clamp, range } from '../../base/numbers'
import { FeatureNetwork, type FeatureNetworkSize } from '../models/feature-network'
import { regularisers } from '../objectives'
import { Soap, withWeightDecay } from '../optimiser'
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
  /** The pairs in a batch, before the last stage. */
  pairs: number
  /** The weight decay of the first layer. */
  decay: number
}

/** Few pairs are soon memorised, with their noise. So they get fewer steps, smaller batches and more decay. */
export const planFor = ({ steps, ...settings }: PairSettings, features: number, rows: number): Plan => ({
  ...settings,
  size: { features, width: 48, depth: 3, dimension: settings.dimension },
  steps: steps ?? Math.round(clamp(rows / 8, 400, 900)),
  pairs: rows < 16_000 ? 128 : 256,
  decay: 500 * (features / rows) ** 1.5,
})

export const PIXEL_CHECKPOINTS = 48

/** Checkpoints are denser early, where the picture changes fastest. */
export const checkpointSteps = (steps: number): number[] =>
  range(0, PIXEL_CHECKPOINTS - 1).map(
    (i) => i + Math.round((steps - PIXEL_CHECKPOINTS + 1) * (i / (PIXEL_CHECKPOINTS - 1)) ** 2.5),
  )

/** The progress at which each segment of a run ends. The first are short, so that the unfolding shows at once. */
const SEGMENT_ENDS = [0.01, 0.04, 0.1, 0.18, 0.27, 0.36, 0.45, 0.54, 0.63, 0.72, 0.8, 0.88, 0.92, 0.96, 1]
export const SEGMENTS = SEGMENT_ENDS.length

/** From this progress on, batches are larger and the first layer stays as it is. */
const LAST_STAGE = 0.88

export function segmentOf({ steps, objective, pairs }: Plan, index: number) {
  const [start, end] = [SEGMENT_ENDS[index - 1] ?? 0, SEGMENT_ENDS[index]]
  // InfoNCE costs the square of its batch.
  const late = objective === 'infonce' ? 256 : 4 * pairs
  return { from: Math.round(start * steps), to: Math.round(end * steps), pairs: start < LAST_STAGE ? pairs : late }
}

/**
 * The regulariser's weight against alignment's, for a batch of `pairs` and an h whose lag correlation is 1 − `pull`.
 * It starts weak, so that the cloud can unfold, but not so weak that one of its dimensions collapses.
 */
function odds({ objective, dimension }: Plan, progress: number, pairs: number, pull: number): number {
  const ramp = (from: number, to: number, end = 0.98) => from * (to / from) ** (Math.min(1, progress / end) ** 9)
  return {
    sigreg: (pull * ramp(1.5 * clamp(dimension, 2, 4), 600)) / pairs,
    whitening: pull * ramp(4, 25) * Math.max(1, dimension / 2),
    infonce: (pull / (1.85 * dimension * Math.max(3 / 8 - pull, 0.05))) * ramp(6, 1, 0.7),
    alignment: 0,
  }[objective]
}

export function recipeFor(plan: Plan, pairs: number, pull: number): Recipe {
  const { steps, size, objective, decay } = plan
  // Alignment alone goes slowly enough to watch.
  const peakRate = objective === 'alignment' ? 0.002 : 0.02
  const rate = (progress: number) => peakRate * Math.min(progress / 0.04, 1, (1 - progress) / 0.75)
  return {
    steps,
    model: (points) => new FeatureNetwork(size, points),
    regulariser: regularisers[objective],
    optimiser: (weights, layer) =>
      layer === 0 ? withWeightDecay(new Soap(weights), weights, decay) : new Soap(weights),
    frozenLayers: (progress) => (progress > LAST_STAGE ? 1 : 0),
    termWeights(progress) {
      const ratio = odds(plan, progress, pairs, clamp(pull, 0.002, 1))
      return [1 / (1 + ratio), ratio / (1 + ratio)]
    },
    learningRate: (progress, layer) => rate(progress) * (layer === 0 ? 0.5 : layer === size.depth ? 2.5 : 1),
    // Only SIGReg fixes the mean.
    centring: objective === 'sigreg' ? undefined : (progress) => 10 * rate(progress),
  }
}
