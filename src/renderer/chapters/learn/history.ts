import { learnedCloudsJob } from '@shared/engine/jobs/learning/clouds'
import { trainJob, untrainedJob } from '@shared/engine/jobs/learning/train'
import { learnedMap, type LearnedSpec } from '@shared/learning/encoder'
import { checkpointSteps } from '@shared/learning/run'
import { framesAround } from '../../figure/charts/keyframes'
import type { Learned } from './clouds'
import { type Context, isSameRun, pointsOf, runOf } from './settings'

/**
 * The run so far, and the moment of it that the scene shows. The scene's step counts checkpoints, so playing, pausing,
 * slow motion and scrubbing are all the one clock. Training starts when that clock does.
 */
export function historyOf(context: Context) {
  const { scene, settings, ask, live } = context
  const run = runOf(context)
  const started = scene.step > 0 || !!live?.playing
  const untrained = ask(untrainedJob, run)
  const training = started ? ask(trainJob, run) : undefined
  const history = training?.fresh ? training.value : undefined
  // The weights at step 0 do not depend on ρ, so the clouds need not blink while its slider moves.
  const isAtHand = untrained.input && isSameRun({ ...untrained.input, rho: run.rho }, run)
  const checkpoints = history?.checkpoints ?? (isAtHand && untrained.value ? [untrained.value] : [])
  const ready = Math.max(0, checkpoints.length - 1)
  const position = Math.min(scene.step, ready)
  const checkpoint = checkpoints.at(Math.floor(position))
  return {
    checkpoints,
    position,
    ready,
    started,
    checkpoint,
    map: checkpoint && learnedMap(settings.training, checkpoint),
    /** Whether the scene asks for a checkpoint that training has yet to reach. */
    isBehind: !!training && !training.done && scene.step > ready + 1,
    end: history?.diverged ? ready : checkpointSteps(settings.training.steps).length - 1,
    diverged: history?.diverged,
    failed: !!(untrained.problem ?? training?.problem),
  }
}

export type History = ReturnType<typeof historyOf>

export const trainedMapOf = ({ checkpoint, map }: History): LearnedSpec | undefined =>
  checkpoint?.step ? map : undefined

/** Train's map, for the other figures to hand on. Asking for it keeps a run going behind them, which an export has no use for. */
export const trainedMapBehind = (context: Context): LearnedSpec | undefined =>
  context.live && context.scene.step > 0 ? trainedMapOf(historyOf(context)) : undefined

export function cloudsOf(context: Context, { checkpoints, position, ready }: History): Learned | undefined {
  const { scene, settings, ask, live } = context
  if (checkpoints.length === 0) return undefined
  const frames = framesAround(
    live,
    position,
    (index, slot) => {
      if (index >= checkpoints.length) return undefined
      const map = learnedMap(settings.training, checkpoints[index])
      const { value, fresh } = ask(learnedCloudsJob, { map, seed: scene.seed, points: pointsOf(context) }, slot)
      return value && { frame: value, onTime: fresh }
    },
    ready,
  )
  return (
    frames && {
      ...frames.start,
      h: { from: frames.start.h, to: frames.end.h, weights: [1 - frames.fraction, frames.fraction] },
    }
  )
}
