import { average } from '../../base/numbers'
import { withBlocks } from '../common/blocks'
import { packWeights } from '../encoder'
import { FeatureNetwork } from '../models/feature-network'
import { Trainer, type TrainerState } from '../trainer'
import type { PixelNetwork } from './encoder'
import { type Probe, slownessOf } from './pair-metrics'
import { checkpointSteps, type Plan, recipeFor, segmentOf } from './recipe'
import { type Shard, shardObservations } from './shards'

/** A checkpoint that has yet to be measured. */
export interface Snapshot {
  step: number
  network: PixelNetwork
}

/** All that one segment hands to the next. */
export interface Progress {
  trainer?: TrainerState
  /** One minus the lag correlation of h, which stands in for the unknown 1 − ρ. */
  pull: number
}

export const startingProgress: Progress = { pull: 0.1 }

const snapshotOf = ({ size }: Plan, step: number, parameters: Float32Array): Snapshot => ({
  step,
  network: { ...size, weights: packWeights(parameters) },
})

export const untrainedSnapshot = (plan: Plan): Snapshot =>
  withBlocks(() => {
    const network = new FeatureNetwork(plan.size, 4)
    network.initialise(plan.seed)
    return snapshotOf(plan, 0, network.parameters)
  })

export interface Segment {
  snapshots: Snapshot[]
  /** It is absent if the run has diverged. */
  progress?: Progress
}

export function trainSegment(plan: Plan, index: number, shards: Shard[], probe: Probe, before: Progress): Segment {
  const { from, to, pairs } = segmentOf(plan, index)
  const { size, dimension, seed, steps } = plan
  const observations = shardObservations(shards, size.features, dimension)
  const stops = checkpointSteps(steps)
  return withBlocks(() => {
    const trainer = new Trainer(observations, recipeFor(plan, pairs, before.pull), seed, pairs, before.trainer)
    const snapshots: Snapshot[] = []
    for (let step = from; step < to; step++) {
      if (!trainer.step(step)) return { snapshots: [], progress: undefined }
      if (stops.includes(step + 1)) snapshots.push(snapshotOf(plan, step + 1, trainer.model.parameters))
    }
    const network = new FeatureNetwork(size, 64)
    network.parameters.set(trainer.model.parameters)
    const pull = 1 - average(slownessOf(network.encode(probe.training), dimension).correlations)
    return { snapshots, progress: { pull, trainer: trainer.save() } }
  })
}
