import { memoize } from '../base/memoize'
import type { Phrase } from '../base/phrase'
import { assessMap } from '../maps/assessment'
import { buildEncoder, type EncoderSpec, learnedMap } from './encoder'
import { learnedKind } from './learned-map'
import { evaluator, FINAL_PAIRS, type Metrics } from './metrics'
import type { TrainingRun } from './settings'
import { mixingDimension } from './worlds/mixings'

/** The encoder at one moment of a run. */
export interface Snapshot {
  /** How many steps have been taken. */
  step: number
  encoder: EncoderSpec
}

export interface Checkpoint extends Snapshot {
  metrics: Metrics
}

export interface History {
  /** The checkpoints so far, in order. The run is complete when the last one's step is the settings' `steps`. */
  checkpoints: Checkpoint[]
  /** Why the run ended early. The checkpoints are those from before it went wrong. */
  diverged?: Phrase
}

export const divergedAt = (step: number): Phrase => ({
  en: `Training diverged at step ${step}. Try a smaller learning rate.`,
  zh: `训练在第 ${step} 步发散，请尝试更小的学习率。`,
})

const CHECKPOINT_PAIRS = 2048

/** Held-out pairs take longer to make than to measure on, so a thread keeps those of the last two runs. */
const keptEvaluator = memoize((key: string) => evaluator(...(JSON.parse(key) as Parameters<typeof evaluator>)), 4)
const evaluatorOf = (run: TrainingRun, pairs: number) => keptEvaluator(JSON.stringify([run, pairs]))

/** Makes the pairs for a run's last checkpoint, so that its end need not wait for them. */
export const prepareLastCheckpoint = (run: TrainingRun): void => void evaluatorOf(run, FINAL_PAIRS)

/**
 * The last checkpoint gets the verdict, so its form comes from the same quadrature as in the chapters that it is carried
 * to. Samples could fall on the other side of a tolerance.
 */
function withExactForm({ settings, rho }: TrainingRun, checkpoint: Checkpoint): Checkpoint {
  if (checkpoint.step < settings.steps || mixingDimension(settings.mixing) > 3) return checkpoint
  const map = learnedKind.build(learnedMap(settings, checkpoint))
  return { ...checkpoint, metrics: { ...checkpoint.metrics, form: assessMap(map, map.spectrum(), rho) } }
}

/** Measures snapshots in turn, up to the first whose h is not finite. */
export function measureSnapshots(run: TrainingRun, snapshots: Snapshot[]): History {
  const dimension = mixingDimension(run.settings.mixing)
  const checkpoints: Checkpoint[] = []
  for (const { step, encoder } of snapshots) {
    const measure = evaluatorOf(run, step === run.settings.steps ? FINAL_PAIRS : CHECKPOINT_PAIRS)
    const metrics = measure(buildEncoder(encoder, dimension))
    if (!metrics) return { checkpoints, diverged: divergedAt(step) }
    checkpoints.push(withExactForm(run, { step, encoder, metrics }))
  }
  return { checkpoints }
}
