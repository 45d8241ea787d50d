import type { Phrase } from '../../../base/phrase'
import { type Checkpoint, checkpointSteps, partsOf, type TrainingSegment, trainSegment } from '../../../learning/run'
import { runSchema, type TrainingRun } from '../../../learning/settings'
import type { TrainerState } from '../../../learning/trainer'
import { defineJob, singleJob } from '../../job'

export interface TrainingHistory {
  /** The checkpoints so far, from step 0 on. The run is complete when the last one's step is the settings' `steps`. */
  checkpoints: Checkpoint[]
  /** Why the run ended early. The checkpoints are those from before it went wrong. */
  diverged?: Phrase
}

const runPart = (run: TrainingRun, index: number, state?: TrainerState) =>
  trainSegment(run, partsOf(run.settings)[index], checkpointSteps(run.settings.steps), state)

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
