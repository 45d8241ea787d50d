import type { Phrase } from '../../../base/phrase'
import { learnedMap } from '../../../learning/encoder'
import { learnedKind } from '../../../learning/learned-map'
import { mixingDimension } from '../../../learning/mixings'
import { type Checkpoint, checkpointSteps, partsOf, type TrainingSegment, trainSegment } from '../../../learning/run'
import { runSchema, type TrainingRun } from '../../../learning/settings'
import type { TrainerState } from '../../../learning/trainer'
import { assessMap } from '../../../maps/assessment'
import { defineJob, singleJob } from '../../job'

export interface TrainingHistory {
  /** The checkpoints so far, from step 0 on. The run is complete when the last one's step is the settings' `steps`. */
  checkpoints: Checkpoint[]
  /** Why the run ended early. The checkpoints are those from before it went wrong. */
  diverged?: Phrase
}

/**
 * The last checkpoint gets the verdict, so its form comes from the same quadrature as in the chapters that it is carried
 * to. Samples could fall on the other side of a tolerance.
 */
function withExactForm({ settings, rho }: TrainingRun, checkpoint: Checkpoint): Checkpoint {
  if (checkpoint.step < settings.steps || mixingDimension(settings.mixing) > 3) return checkpoint
  const map = learnedKind.build(learnedMap(settings, checkpoint))
  return { ...checkpoint, metrics: { ...checkpoint.metrics, form: assessMap(map, map.spectrum(), rho) } }
}

function runPart(run: TrainingRun, index: number, state?: TrainerState): TrainingSegment {
  const segment = trainSegment(run, partsOf(run.settings)[index], checkpointSteps(run.settings.steps), state)
  return { ...segment, checkpoints: segment.checkpoints.map((checkpoint) => withExactForm(run, checkpoint)) }
}

/** Trains an encoder by gradient descent, and keeps its history. */
export const trainJob = defineJob<TrainingRun, TrainingHistory, TrainingSegment, TrainingSegment, TrainerState>({
  name: 'train',
  input: runSchema,
  progressive: true,
  parts: ({ settings }) => partsOf(settings).length,
  run: (run, { index, carry }) => runPart(run, index, carry),
  merge: (total, part) => ({ ...part, checkpoints: [...(total?.checkpoints ?? []), ...part.checkpoints] }),
  carry: ({ state }) => state,
  summarise: ({ checkpoints, diverged }) => ({ checkpoints, diverged }),
})

/** Computes the checkpoint at step 0 of the run that `trainJob` would train. */
export const untrainedJob = singleJob({
  name: 'untrained',
  input: runSchema,
  kind: 'frame',
  run: (run): Checkpoint => runPart(run, 0).checkpoints[0],
})
