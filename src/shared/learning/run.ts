import { range } from '../base/numbers'
import type { Phrase } from '../base/phrase'
import { divergedAt, type History, measureSnapshots, type Snapshot } from './checkpoints'
import { withBlocks } from './common/blocks'
import { packWeights } from './encoder'
import { parameterCount } from './models/network'
import { networkRecipe } from './network-recipe'
import { stages, type StepRange } from './schedule'
import { lambdaOf, type TrainingRun } from './settings'
import { generativeModel } from './source'
import { Trainer, type TrainerState } from './trainer'
import { mixingDimension } from './worlds/mixings'

/** The result of part of a training run: its snapshots, and either a state to resume from or why it diverged. */
export interface TrainingSegment {
  snapshots: Snapshot[]
  state?: TrainerState
  diverged?: Phrase
}

const CHECKPOINTS = 72

/**
 * The steps at which checkpoints are taken, from 0 to the last. They are denser early, where the picture changes
 * fastest.
 */
export const checkpointSteps = (steps: number): number[] =>
  range(0, CHECKPOINTS - 1).map((i) => i + Math.round((steps - CHECKPOINTS + 1) * (i / (CHECKPOINTS - 1)) ** 2.5))

/** The work in one part of a run, counted as weights × pairs × steps. It takes about 50 ms. */
const COST_PER_PART = 1e8
/** What a pair costs outside the matrix products, in the same unit. */
const COST_PER_PAIR = 1000

/** Cuts a run into parts for the worker pool. */
export function partsOf(run: TrainingRun): StepRange[] {
  const { settings } = run
  const work = parameterCount(settings, mixingDimension(settings.mixing)) + COST_PER_PAIR
  return stages(run).flatMap(({ from, to, pairs }) => {
    const contrasts = settings.objective === 'infonce' ? 6 * pairs : 0
    const count = Math.ceil(((to - from) * pairs * (work + contrasts)) / COST_PER_PART)
    const edge = (i: number) => from + Math.round(((to - from) * i) / count)
    return range(0, count - 1).map((i) => ({ from: edge(i), to: edge(i + 1), pairs }))
  })
}

/** Runs `work` with a trainer, and a function that copies its encoder after some number of steps. */
function withTrainer<T>(
  { settings, rho, seed }: TrainingRun,
  pairs: number,
  state: TrainerState | undefined,
  work: (trainer: Trainer, snapshot: (step: number) => Snapshot) => T,
): T {
  const { width, depth } = settings
  const observations = generativeModel(settings).observations(rho)
  const recipe = networkRecipe({ ...settings, lambda: lambdaOf(settings, rho) }, observations.dimension)
  return withBlocks(() => {
    const trainer = new Trainer(observations, recipe, seed, pairs, state)
    return work(trainer, (step) => ({
      step,
      encoder: { method: 'gradient', width, depth, weights: packWeights(trainer.model.parameters) },
    }))
  })
}

/** The encoder that a run starts from, which is the same for any size of batch. */
export const untrainedSnapshot = (run: TrainingRun): Snapshot => withTrainer(run, 4, undefined, (_, copy) => copy(0))

/** Trains from `from` to `to`, with a snapshot after those steps that `snapshotAt` counts. */
export const trainSegment = (
  run: TrainingRun,
  { from, to, pairs }: StepRange,
  snapshotAt: number[],
  state?: TrainerState,
): TrainingSegment =>
  withTrainer(run, pairs, state, (trainer, snapshot) => {
    const snapshots: Snapshot[] = []
    for (let step = from; step < to; step++) {
      if (!trainer.step(step))
        return { snapshots: snapshots.filter((kept) => kept.step < step), diverged: divergedAt(step) }
      if (snapshotAt.includes(step + 1)) snapshots.push(snapshot(step + 1))
    }
    return { snapshots, state: trainer.save() }
  })

/** Trains a whole run in one call, and keeps only its last checkpoint. */
export function trainToEnd(run: TrainingRun): History {
  const { settings } = run
  const { snapshots, diverged } = stages(run).reduce<TrainingSegment>(
    (before, stage) => (before.diverged ? before : trainSegment(run, stage, [settings.steps], before.state)),
    { snapshots: [] },
  )
  return diverged ? { checkpoints: [], diverged } : measureSnapshots(run, snapshots)
}
