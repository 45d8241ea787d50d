import * as v from 'valibot'
import { range } from '../../../base/numbers'
import { Problem } from '../../../base/problem'
import { field, integerBetween } from '../../../base/validators'
import { type Progress, throttleProgress } from '../../../data/common/progress'
import { readRows, type RowSource, sourceOf } from '../../../data/common/row-source'
import { pairLimits } from '../../../data/observations/limits'
import { type LoadedPairs, loadPairs, outlineIfObservations, outlineOf } from '../../../data/observations/load'
import type { OwnResult } from '../../../data/observations/result'
import { drawSample } from '../../../data/observations/sample'
import { scoresOf, type Split } from '../../../data/observations/scores'
import { filesSchema } from '../../../data/read/parsed-file'
import { strideFor } from '../../../learning/common/observations'
import { networkEncoder, type PixelEncoder, pixelEncoderSchema, projector } from '../../../learning/pixels/encoder'
import { type PairSource, type RowRange, runsOf } from '../../../learning/pixels/pair-source'
import { objectives, trainingLimits } from '../../../learning/settings'
import type { Rows } from '../../../math/rows'
import { type Job, singleJob } from '../../job'
import { pairsJob } from './pairs'

/** Reads only names and headers. With `ifPlain`, files that do not plainly hold observations give null, not a refusal. */
export const outlinePairsJob = singleJob({
  name: 'reading',
  input: v.object({ files: filesSchema, ifPlain: v.boolean() }),
  run: ({ files, ifPlain }) => (ifPlain ? (outlineIfObservations(files) ?? null) : outlineOf(files)),
})

const ownRunSchema = v.object({
  files: filesSchema,
  dimension: integerBetween(pairLimits.dimension),
  objective: v.picklist(objectives),
  seed: field.seed,
  steps: v.optional(integerBetween(trainingLimits.steps)),
})
export type OwnRun = v.InferOutput<typeof ownRunSchema>

/** All that the learner gets. Values are taken from the first row's, so that a large offset costs no precision. */
function pairSource({ outline: { shape, rows }, x, next }: LoadedPairs): PairSource {
  const { width } = x
  const [origin, row] = [readRows(x, 0, 1).values, new Float64Array(width)]
  function floats(source: RowSource, first: number, count: number): Float32Array {
    const values = new Float32Array(count * width)
    for (let i = 0; i < count; i++) {
      source.readRow(first + i, row, 0)
      for (let j = 0; j < width; j++) values[i * width + j] = row[j] - origin[j]
    }
    return values
  }
  return { shape, rows, read: (first, count) => ({ x: floats(x, first, count), next: floats(next, first, count) }) }
}

export const ownTrainJob = {
  ...pairsJob<OwnRun>({
    name: 'learning',
    input: ownRunSchema,
    open: ({ files, dimension }) => pairSource(loadPairs(files, dimension)),
    settings: ({ dimension, objective, seed, steps }) => ({ dimension, objective, seed, steps }),
    // Each reader would unpack a compressed file for itself.
    readers: 1,
  }),
  progressive: false,
}

const ENCODED_AT_ONCE = 256

function encodeAll(source: PairSource, { projection, network }: PixelEncoder, report: Progress): Rows[] {
  const [featuresOf, encode] = [projector(projection), networkEncoder(network)]
  const [width, stride] = [network.dimension, strideFor(network.dimension)]
  const sides = range(0, 1).map(() => ({ values: new Float32Array(source.rows * stride), width, stride }))
  for (const { first, count } of runsOf([{ first: 0, count: source.rows }], ENCODED_AT_ONCE)) {
    const { x, next } = source.read(first, count)
    for (const [i, values] of [x, next].entries()) sides[i].values.set(encode(featuresOf(values)), first * stride)
    report(first / source.rows)
  }
  return sides
}

function splitOf(rows: number, heldOut: RowRange[]): Split {
  const isHeldOut = new Uint8Array(rows)
  for (const { first, count } of heldOut) isHeldOut.fill(1, first, first + count)
  const all = new Uint32Array(rows).map((_, row) => row)
  return { training: all.filter((row) => !isHeldOut[row]), heldOut: all.filter((row) => isHeldOut[row]) }
}

const rowNumber = integerBetween({ min: 0, max: pairLimits.rows.max })

/** Encodes every row, and measures h on those that were held out. */
export const ownEncodeJob = singleJob({
  name: 'encoding',
  input: v.object({
    files: filesSchema,
    encoder: pixelEncoderSchema,
    heldOut: v.array(v.object({ first: rowNumber, count: rowNumber })),
  }),
  run({ files, encoder, heldOut }, context) {
    const pairs = loadPairs(files, encoder.network.dimension)
    const { source, arrays, shape, rows } = pairs.outline
    const [h, hNext] = encodeAll(pairSource(pairs), encoder, throttleProgress(context.report))
    if (![h, hNext].every(({ values }) => values.every(Number.isFinite)))
      throw new Problem({
        en: `${source}: a row lies so far from the others that its h is not a number. Remove the outliers.`,
        zh: `${source}：有一行离其他行太远，其 h 不是有限数。请去掉离群值。`,
      })
    const split = splitOf(rows, heldOut)
    const scores = scoresOf({ now: sourceOf(h), next: sourceOf(hNext) }, split, pairs.z)
    const sample = drawSample(pairs, sourceOf(h), split.heldOut)
    const measured = { source, arrays, shape, rows, heldOutRows: split.heldOut.length, scores, sample }
    return { measured: { ...measured, note: pairs.note ?? null }, h, hNext }
  },
})

/** Runs a job. `span` is its share of the whole, for a caller that has one bar of progress. */
type Compute = <Input, Result>(job: Job<Input, Result>, input: Input, span: [number, number]) => Promise<Result>

/** Learns from a user's pairs, as the window and the command line both do. `h` has a row for each row of x. */
export async function learnOwn(run: OwnRun, compute: Compute) {
  const { files, dimension, seed } = run
  const { encoder, heldOut, checkpoints, diverged } = await compute(ownTrainJob, run, [0, 0.85])
  if (!encoder) throw diverged ? new Problem(diverged) : new Error('Training ended early')
  const { measured, h, hNext } = await compute(ownEncodeJob, { files, encoder, heldOut }, [0.85, 1])
  const history = checkpoints.map(({ step, metrics: { loss, trainingLoss, variance } }) => {
    const unrelated = 2 * dimension * variance || 1
    return { step, training: trainingLoss / unrelated, heldOut: loss.measured / unrelated }
  })
  const result: OwnResult = { ...measured, dimension, seed, history }
  return { result, h, hNext }
}
