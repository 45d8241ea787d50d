import type { GenericSchema } from 'valibot'
import type { Phrase } from '../../../base/phrase'
import type { PixelEncoder, PixelNetwork, PixelProjection } from '../../../learning/pixels/encoder'
import { type PairMetrics, pairMetrics, type Probe } from '../../../learning/pixels/pair-metrics'
import { countOf, type PairSource, type RowRange } from '../../../learning/pixels/pair-source'
import { type PairSettings, SEGMENTS } from '../../../learning/pixels/recipe'
import {
  type Progress,
  type Segment,
  type Snapshot,
  startingProgress,
  trainSegment,
  untrainedSnapshot,
} from '../../../learning/pixels/segment'
import { projectRows, type Shard } from '../../../learning/pixels/shards'
import { type Start, startLearning } from '../../../learning/pixels/start'
import { defineJob, type Job } from '../../job'

export interface PairCheckpoint<Measures> extends Snapshot {
  metrics: Measures
}

export interface PairHistory<Measures = PairMetrics> {
  projection?: PixelProjection
  /** The checkpoints so far, from step 0 on. The list only grows, and keeps its earlier entries. */
  checkpoints: PairCheckpoint<Measures>[]
  /** The step of the last checkpoint of a complete run. */
  steps: number
  /** The rows that no gradient is taken on. */
  heldOut: RowRange[]
  /** The result, once the run is complete. */
  encoder?: PixelEncoder
  /** Why the run ended early. The checkpoints are those from before it went wrong. */
  diverged?: Phrase
}

interface Learner<Input> {
  name: string
  input: GenericSchema<unknown, Input>
  /** Runs in a worker, once in each of 1 + `readers` parts. */
  open(input: Input): PairSource
  settings(input: Input): PairSettings
  /** How many parts project the pairs, side by side: 1, 2, 4 or 8. The default is 2. */
  readers?: number
}

/** Measures checkpoints beside the training, which never hears of the results. */
interface Examiner<Input, Exam, Measures> {
  prepare(input: Input, start: Start): Exam
  /** Returns undefined for an h that is not finite. */
  measure(exam: Exam, network: PixelNetwork, input: Input): Measures | undefined
}

/** A segment is sent about this many pairs at most. Segments take turns through a larger set. */
const CARRIED_PAIRS = 16_384

const divergedAfter = (step: number): Phrase => ({
  en: `Training diverged after step ${step}. Try another seed or objective.`,
  zh: `训练在第 ${step} 步之后发散，请尝试其他种子或目标函数。`,
})

/**
 * The job that learns from a finite set of pairs. Its rounds are: fit the projection; project the pairs; then train a
 * segment while the checkpoints of the segment before are measured.
 */
export function examinedJob<Input, Exam, Measures>(
  { name, input, open, settings, readers = 2 }: Learner<Input>,
  { prepare, measure }: Examiner<Input, Exam, Measures>,
): Job<Input, PairHistory<Measures>> {
  type Checkpoints = PairCheckpoint<Measures>[]
  type Carry =
    | ({ to: 'project'; ranges: RowRange[]; count: number } & Pick<Start, 'projection'>)
    | ({ to: 'train'; segment: number; shards: Shard[]; progress: Progress } & Pick<Start, 'plan' | 'probe'>)
    | { to: 'measure'; exam: Exam; snapshots: Snapshot[] }
  interface Total extends Segment {
    start: Start
    exam: Exam
    /** Each reader's shards. */
    shards: Shard[][]
    checkpoints: Checkpoints
    failed?: boolean
  }

  function measured(exam: Exam, snapshots: Snapshot[], given: Input) {
    const checkpoints: Checkpoints = []
    for (const snapshot of snapshots) {
      const metrics = measure(exam, snapshot.network, given)
      if (!metrics) return { checkpoints, failed: true }
      checkpoints.push({ ...snapshot, metrics })
    }
    return { checkpoints }
  }

  const parts = 1 + readers + 2 * SEGMENTS
  return defineJob<Input, PairHistory<Measures>, Partial<Total>, Total, Carry>({
    name,
    input,
    progressive: true,
    parts: () => parts,
    rounds: () => [1, readers, 1, ...new Array<number>(SEGMENTS - 1).fill(2), 1],
    run(given, { carry }) {
      if (carry?.to === 'project')
        return { shards: [projectRows(open(given), carry.ranges, carry.projection, carry.count)] }
      if (carry?.to === 'measure') return measured(carry.exam, carry.snapshots, given)
      if (carry) return trainSegment(carry.plan, carry.segment, carry.shards, carry.probe, carry.progress)
      const start = startLearning(open(given), settings(given))
      const exam = prepare(given, start)
      return { start, exam, progress: startingProgress, ...measured(exam, [untrainedSnapshot(start.plan)], given) }
    },
    merge(total, { shards = [], checkpoints = [], ...rest }) {
      const before = total?.checkpoints ?? []
      return {
        ...(total as Total),
        ...rest,
        shards: [...(total?.shards ?? []), ...shards],
        checkpoints: checkpoints.length > 0 ? [...before, ...checkpoints] : before,
      }
    },
    carry({ start, exam, shards, snapshots, progress, failed }, _, index) {
      const { projection, plan, probe, training } = start
      if (failed || !progress) return undefined
      if (index <= readers) {
        const ranges = training.filter((_, block) => block % readers === index - 1)
        return { to: 'project', projection, ranges, count: Math.ceil(countOf(training) / CARRIED_PAIRS) }
      }
      // After the first segment, a round is the next segment and then the measuring of the one before.
      const turn = index - readers
      if (turn === 2 * SEGMENTS || (turn > 1 && turn % 2 === 1)) return { to: 'measure', exam, snapshots }
      const segment = Math.floor(turn / 2)
      return { to: 'train', plan, probe, progress, segment, shards: shards.map((own) => own[segment % own.length]) }
    },
    summarise({ start: { projection, plan, heldOut }, checkpoints, progress, failed }) {
      const last = checkpoints.at(-1)
      return {
        projection,
        checkpoints,
        steps: plan.steps,
        heldOut,
        encoder: last?.step === plan.steps ? { projection, network: last.network } : undefined,
        diverged: failed || !progress ? divergedAfter(last?.step ?? 0) : undefined,
      }
    },
  })
}

/**
 * Makes the job that learns from anyone's pairs, and measures it without labels. Export the result from a file in
 * `jobs/`, which registers it:
 *
 *     export const ownJob = pairsJob({
 *       name: 'own',
 *       input: schema,
 *       open: ({ file }) => ({ shape, rows, read: (firstRow, count) => ({ x, next }) }),
 *       settings: ({ dimension, objective, seed, steps }) => ({ dimension, objective, seed, steps }),
 *     })
 *
 * Put what is costly, such as inflating a file, in `open`, which runs three times; `read` is called for a few rows at a
 * time. The values must be finite, `dimension` within `pixelLimits`, and `steps` at least 100. To encode rows, pass them
 * through `projector(encoder.projection)` and then `networkEncoder(encoder.network)`.
 */
export const pairsJob = <Input>(learner: Learner<Input>): Job<Input, PairHistory> =>
  examinedJob<Input, Probe, PairMetrics>(learner, { prepare: (_, { probe }) => probe, measure: pairMetrics })
