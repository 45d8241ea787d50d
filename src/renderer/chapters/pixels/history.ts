// The scene holds the checkpoint on show, so it reopens without training. The job is asked only for any other.
import * as v from 'valibot'
import { same } from '@shared/document/glide'
import type { Edit } from '@shared/document/scene'
import { armTrainJob, PIXEL_CHECKPOINTS, type PixelHistory, untrainedArmJob } from '@shared/engine/jobs/learning/arm'
import type { Phrase } from '@shared/base/phrase'
import type { ArmRun } from '@shared/learning/pixels/arm-run'
import type { PixelEncoder } from '@shared/learning/pixels/encoder'
import type { RunSoFar } from '../common/run-charts'
import { type Context, runOf, trainedIn } from './settings'
import { MOST_TRIALS, type Scores, scoresSchema, type Trained } from './trained'

export const LAST = PIXEL_CHECKPOINTS - 1

/** A run as far as it is known, and the moment of it that is on show. */
export interface History extends RunSoFar<Scores> {
  /** The run that the encoders belong to. While new settings are prepared, that is the one before. */
  run: ArmRun
  /** The last checkpoint that can be shown without waiting. */
  ready: number
  encoderAt(checkpoint: number): PixelEncoder | undefined
  /** The scores of the checkpoint on show, which a run that only stands in does not have. */
  scores?: Scores
  /** Whether the checkpoint that is wanted has yet to come. */
  isBehind: boolean
  diverged?: Phrase
  keep?: Edit
}

type Known = Pick<History, 'run' | 'steps' | 'checkpoints' | 'ready' | 'encoderAt' | 'diverged'>

const fromJob = (run: ArmRun, { projection, checkpoints, steps, diverged }: PixelHistory): Known => ({
  run,
  steps,
  checkpoints,
  diverged,
  ready: Math.max(0, checkpoints.length - 1),
  encoderAt: (i) => projection && checkpoints[i] && { projection, network: checkpoints[i].network },
})

function fromScene({ run, steps, checkpoints, encoder, untrained }: Trained): Known {
  const ready = checkpoints.length - 1
  const encoderAt = (i: number) => (i === ready ? encoder : i === 0 ? { ...encoder, network: untrained } : undefined)
  return { run, steps, checkpoints, ready, encoderAt }
}

function untrained(context: Context): Known {
  const run = runOf(context)
  const { value, input } = context.ask(untrainedArmJob, run)
  // While a slider moves, the last encoder stands in, so that the clouds do not blink.
  if (value && input?.arm.links === run.arm.links) return fromJob(input, value)
  return { run, steps: 1000, checkpoints: [], ready: 0, encoderAt: () => undefined }
}

function keeping({ change, settings }: Context, known: Known, index: number): Edit | undefined {
  const [{ run, steps }, encoder, first] = [known, known.encoderAt(index), known.encoderAt(0)]
  if (!encoder || !first) return undefined
  const checkpoints = known.checkpoints
    .slice(0, index + 1)
    .map(({ step, metrics }) => ({ step, metrics: v.parse(scoresSchema, metrics) }))
  const others = settings.trials.filter((trial) => !same(trial.run, run))
  const trials = index === LAST ? [...others, { run, r2: checkpoints[LAST].metrics.r2 }] : settings.trials
  return change({
    trained: { run, steps, encoder, untrained: first.network, checkpoints },
    trials: trials.slice(-MOST_TRIALS),
  })
}

/**
 * The run at the checkpoint `wanted`, which may lie between two. `eager` keeps an unfinished run going although that
 * checkpoint is at hand.
 */
export function historyAt(context: Context, wanted: number, eager = false): History {
  const [run, trained] = [runOf(context), trainedIn(context)]
  const index = Math.min(Math.floor(wanted), LAST)
  const saved = trained && fromScene(trained)
  const isSaved = !!saved?.encoderAt(index)
  const training = (index > 0 && !isSaved) || (eager && index < LAST) ? context.ask(armTrainJob, run) : undefined
  const live = training?.fresh && training.value?.checkpoints.length ? fromJob(run, training.value) : undefined
  // It is asked also while the job runs, so that it stays at hand for the next change of settings.
  const first = saved ?? untrained(context)
  const known = live && !(isSaved && live.ready < index) ? live : first
  const reached = Math.min(wanted, known.ready)
  const position = known.encoderAt(Math.floor(reached)) ? reached : 0
  const shown = Math.floor(position)
  const isCurrent = same(known.run, run)
  return {
    ...known,
    position,
    ready: live?.ready ?? position,
    end: known.diverged ? known.ready : LAST,
    scores: isCurrent ? known.checkpoints.at(shown)?.metrics : undefined,
    isBehind: shown < index && !known.diverged,
    keep: shown === index && index > 0 && !isSaved ? keeping(context, known, index) : undefined,
  }
}

/** The run to its end, for a figure that has no use for a half-trained encoder. */
export const finishedHistory = (context: Context): History => historyAt(context, LAST)

/** The encoder that the scene holds, however far it was trained. */
export const heldHistory = (context: Context): History =>
  historyAt(context, (trainedIn(context)?.checkpoints.length ?? 1) - 1)

export const encoderOn = ({ encoderAt, position }: History) => encoderAt(Math.floor(position))
