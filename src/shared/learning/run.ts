import { range } from '../base/numbers'
import type { Phrase } from '../base/phrase'
import { assessMap } from '../maps/assessment'
import { withBlocks } from './common/blocks'
import { buildEncoder, type EncoderSpec, learnedMap, packWeights } from './encoder'
import { learnedKind } from './learned-map'
import { evaluator, FINAL_PAIRS, type Metrics } from './metrics'
import { mixingDimension } from './worlds/mixings'
import { parameterCount } from './models/network'
import { networkRecipe } from './network-recipe'
import { stages, type StepRange } from './schedule'
import { lambdaOf, type TrainingRun, type TrainingSettings } from './settings'
import { generativeModel } from './source'
import { Trainer, type TrainerState } from './trainer'

export interface Checkpoint {
  /** How many steps have been taken. */
  step: number
  encoder: EncoderSpec
  metrics: Metrics
}

/**
 * The result of part of a training run: its checkpoints, and either a state to resume from or a message that it
 * diverged.
 */
export interface TrainingSegment {
  checkpoints: Checkpoint[]
  state?: TrainerState
  diverged?: Phrase
}

const CHECKPOINTS = 72
const CHECKPOINT_PAIRS = 2048

/**
 * The steps at which checkpoints are taken, from 0 to the last. They are denser early, where the picture changes
 * fastest.
 */
export const checkpointSteps = (steps: number): number[] =>
  range(0, CHECKPOINTS - 1).map((i) => i + Math.round((steps - CHECKPOINTS + 1) * (i / (CHECKPOINTS - 1)) ** 2.5))

/** The work in one part of a run, counted as weights × pairs × steps. It takes about 70 ms. */
const COST_PER_PART = 1e8
/** What a pair costs outside the matrix products, in the same unit. */
const COST_PER_PAIR = 1000

/** Cuts a run into parts for the worker pool. The first takes no step, so that the untrained encoder shows at once. */
export function partsOf(settings: TrainingSettings): StepRange[] {
  const work = parameterCount(settings, mixingDimension(settings.mixing)) + COST_PER_PAIR
  const parts = stages(settings).flatMap(({ from, to, pairs }) => {
    const contrasts = settings.objective === 'infonce' ? 6 * pairs : 0
    const count = Math.ceil(((to - from) * pairs * (work + contrasts)) / COST_PER_PART)
    const edge = (i: number) => from + Math.round(((to - from) * i) / count)
    return range(0, count - 1).map((i) => ({ from: edge(i), to: edge(i + 1), pairs }))
  })
  return [{ ...parts[0], to: 0 }, ...parts]
}

const divergedAt = (step: number): Phrase => ({
  en: `Training diverged at step ${step}. Try a smaller learning rate.`,
  zh: `训练在第 ${step} 步发散，请尝试更小的学习率。`,
})

/**
 * The last checkpoint gets the verdict, so its form comes from the same quadrature as in the chapters that it is carried
 * to. Samples could fall on the other side of a tolerance.
 */
function withExactForm({ settings, rho }: TrainingRun, checkpoint: Checkpoint): Checkpoint {
  if (checkpoint.step < settings.steps || mixingDimension(settings.mixing) > 3) return checkpoint
  const map = learnedKind.build(learnedMap(settings, checkpoint))
  return { ...checkpoint, metrics: { ...checkpoint.metrics, form: assessMap(map, map.spectrum(), rho) } }
}

/** Trains from `from` to `to`, stopping for a checkpoint at those of `checkpointAt` that it reaches. */
export function trainSegment(
  run: TrainingRun,
  { from, to, pairs }: StepRange,
  checkpointAt: number[],
  state?: TrainerState,
): TrainingSegment {
  const { settings, rho, seed } = run
  const { width, depth, steps } = settings
  const observations = generativeModel(settings).observations(rho)
  const checkpoints: Checkpoint[] = []
  let evaluate: ReturnType<typeof evaluator> | undefined

  return withBlocks(() => {
    const recipe = networkRecipe({ ...settings, lambda: lambdaOf(settings, rho) }, observations.dimension)
    const trainer = new Trainer(observations, recipe, seed, pairs, state)
    function recordCheckpoint(step: number): boolean {
      if (!checkpointAt.includes(step)) return true
      const { parameters } = trainer.model
      const encoder: EncoderSpec = { method: 'gradient', width, depth, weights: packWeights(parameters) }
      const measure = step === steps ? evaluator(run, FINAL_PAIRS) : (evaluate ??= evaluator(run, CHECKPOINT_PAIRS))
      const metrics = measure(buildEncoder(encoder, observations.dimension))
      if (metrics) checkpoints.push(withExactForm(run, { step, encoder, metrics }))
      return metrics !== undefined
    }

    if (!state) recordCheckpoint(0)
    for (let step = from; step < to; step++) {
      if (!trainer.step(step))
        return { checkpoints: checkpoints.filter((kept) => kept.step < step), diverged: divergedAt(step) }
      if (!recordCheckpoint(step + 1)) return { checkpoints, diverged: divergedAt(step + 1) }
    }
    return { checkpoints, state: trainer.save() }
  })
}

/** Trains a whole run in one call, and keeps only its last checkpoint. */
export function trainToEnd(run: TrainingRun): TrainingSegment {
  const { steps } = run.settings
  return stages(run.settings).reduce<TrainingSegment>(
    (before, stage) => (before.diverged ? before : trainSegment(run, stage, [steps], before.state)),
    { checkpoints: [] },
  )
}
