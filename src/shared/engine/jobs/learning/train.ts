// A round of training has two parts: one measures the snapshots of the round before, while the other trains on.
import {
  type Checkpoint,
  type History,
  measureSnapshots,
  prepareLastCheckpoint,
  type Snapshot,
} from '../../../learning/checkpoints'
import { checkpointSteps, partsOf, type TrainingSegment, trainSegment, untrainedSnapshot } from '../../../learning/run'
import { runSchema, type TrainingRun } from '../../../learning/settings'
import type { TrainerState } from '../../../learning/trainer'
import { defineJob, singleJob } from '../../job'

interface Progress {
  history: History
  /** The latest part of training, until its snapshots have been measured. */
  segment?: TrainingSegment
}

type Part = { measured: History } | { segment?: TrainingSegment }
type Carry = { snapshots: Snapshot[] } | { state?: TrainerState }

const measures = (index: number) => index % 2 === 0

function runPart(run: TrainingRun, index: number, carry?: Carry): Part {
  const [parts, round] = [partsOf(run), Math.floor(index / 2)]
  const train = (state?: TrainerState) => trainSegment(run, parts[round], checkpointSteps(run.settings.steps), state)
  if (!carry)
    return measures(index) ? { measured: measureSnapshots(run, [untrainedSnapshot(run)]) } : { segment: train() }
  if (!('snapshots' in carry)) return { segment: carry.state && train(carry.state) }
  if (round === parts.length - 1) prepareLastCheckpoint(run)
  return { measured: measureSnapshots(run, carry.snapshots) }
}

/** Trains an encoder by gradient descent, and keeps its history from step 0 on. */
export const trainJob = defineJob<TrainingRun, History, Part, Progress, Carry>({
  name: 'train',
  input: runSchema,
  progressive: true,
  // The last round only measures.
  parts: (run) => 2 * partsOf(run).length + 1,
  rounds: (run) => [...partsOf(run).map(() => 2), 1],
  run: (run, { index, carry }) => runPart(run, index, carry),
  merge({ history, segment } = { history: { checkpoints: [] } }, part) {
    if (!('measured' in part)) return { history, segment: part.segment }
    const checkpoints = [...history.checkpoints, ...part.measured.checkpoints]
    return { history: { checkpoints, diverged: part.measured.diverged ?? segment?.diverged } }
  },
  carry({ history, segment }, _, index) {
    if (history.diverged || !segment) return undefined
    return measures(index) ? { snapshots: segment.snapshots } : { state: segment.state }
  },
  summarise: ({ history }) => history,
})

/** Computes the checkpoint at step 0 of the run that `trainJob` would train. */
export const untrainedJob = singleJob({
  name: 'untrained',
  input: runSchema,
  kind: 'frame',
  run: (run): Checkpoint => measureSnapshots(run, [untrainedSnapshot(run)]).checkpoints[0],
})
