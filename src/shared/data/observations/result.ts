import * as v from 'valibot'
import { field, integerBetween } from '../../base/validators'
import { base64Bytes, base64Of, finite, quantisedSchema } from '../quantised'
import { pairLimits } from './limits'

export const sampleSizes = { points: 2000, side: 32, tiles: 49, pairs: 3, checkpoints: 100 }

const upTo = <Item extends v.GenericSchema>(length: number, item: Item) => v.pipe(v.array(item), v.maxLength(length))
const count = (max: number) => integerBetween({ min: 0, max })
const text = v.pipe(v.string(), v.maxLength(1000))
const rows = count(pairLimits.rows.max)
const side = integerBetween({ min: 1, max: sampleSizes.side })
const { max: widest } = pairLimits.dimension

export const checkNames = ['mean', 'covariance', 'shape', 'oneRho', 'gaussianStep', 'decay'] as const

/** All of these are measured on held-out rows, unless the name says otherwise. */
const scoresSchema = v.object({
  /** The correlation of h′ with h along each of its principal directions, descending. One that has collapsed has 0. */
  correlations: v.pipe(upTo(widest, finite), v.minLength(1)),
  trainingCorrelations: v.pipe(upTo(widest, finite), v.minLength(1)),
  /** The most that unrelated pairs would show. */
  chance: finite,
  loss: v.object({ measured: finite, standardError: finite }),
  /** Whether h passes each check that a rotation of an OU world would pass. */
  checks: v.object(v.entriesFromList(checkNames, v.boolean())),
  /** The mean over the latents that vary, each read from h by a line that is fitted to the training rows. */
  r2: v.nullable(finite),
  r2ByLatent: v.nullable(upTo(pairLimits.latents, v.nullable(finite))),
})

const sampleSchema = v.pipe(
  v.object({
    /** The row of the file that each point is, from 0. */
    rows: v.pipe(upTo(sampleSizes.points, rows), v.minLength(1)),
    h: quantisedSchema(widest, widest * sampleSizes.points),
    /** The first three latents, standardised. */
    z: v.nullable(quantisedSchema(3, 3 * sampleSizes.points)),
    /** The points that have a thumbnail. */
    tiles: upTo(sampleSizes.tiles, count(sampleSizes.points - 1)),
    /** Those of the tiles, and then x and x′ of each pair that is shown. One of a vector is a single line of values. */
    thumbnails: v.object({
      columns: side,
      lines: side,
      channels: v.picklist([1, 3]),
      bytes: base64Of(3 * sampleSizes.side ** 2 * (sampleSizes.tiles + 2 * sampleSizes.pairs)),
    }),
  }),
  v.check(
    ({ rows, h, z, tiles, thumbnails: { columns, lines, channels, bytes } }) =>
      [h, z ?? h].every(({ width, codes }) => base64Bytes(codes) === 2 * rows.length * width) &&
      tiles.every((tile) => tile < rows.length) &&
      base64Bytes(bytes) === columns * lines * channels * (tiles.length + 2 * sampleSizes.pairs),
    'must hold a value for each of its rows',
  ),
)

/** All that is known of a run on a user's own pairs. It lives in the scene, so it is small and needs no file. */
export const ownResultSchema = v.object({
  source: text,
  arrays: upTo(2, text),
  shape: upTo(64, count(pairLimits.width)),
  rows,
  heldOutRows: rows,
  dimension: integerBetween(pairLimits.dimension),
  seed: field.seed,
  note: v.nullable(v.object({ en: text, zh: text })),
  /** The loss as a share of that of unrelated pairs, which is 1 − ρ for a rotation, whatever the size of h. */
  history: v.pipe(
    upTo(sampleSizes.checkpoints, v.object({ step: field.step, training: finite, heldOut: finite })),
    v.minLength(1),
  ),
  scores: scoresSchema,
  sample: sampleSchema,
})

export type OwnResult = v.InferOutput<typeof ownResultSchema>
export type OwnScores = OwnResult['scores']
