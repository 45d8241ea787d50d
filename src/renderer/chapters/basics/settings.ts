import * as v from 'valibot'
import { field } from '@shared/base/validators'
import { pixelEncoderSchema } from '@shared/learning/pixels/encoder'
import { PICTURE_PIXELS } from '@shared/learning/worlds/arm'
import type { FigureContext } from '../../figure/context'

const trainedSchema = v.pipe(
  v.object({ rho: field.rho, seed: field.seed, encoder: pixelEncoderSchema }),
  v.check(
    ({ encoder: { projection, network } }) => projection.inputs === PICTURE_PIXELS && network.dimension === 2,
    'has an encoder that does not fit the arm',
  ),
)

export const settingsSchema = v.object({
  view: v.optional(v.picklist(['problem', 'loss', 'theorem', 'hypotheses']), 'problem'),
  encoder: v.optional(v.picklist(['untrained', 'scrambled', 'rotation', 'trained']), 'rotation'),
  /** The arm's z. */
  pose: v.optional(field.vector, [0.9, 1.8, 0]),
  /** The z of the pair that "The loss" singles out. */
  point: v.optional(field.vector, [-1.5, 1.4, 1.2]),
  /** The end of the last run, so that a saved scene reopens without training. */
  trained: v.optional(v.nullable(trainedSchema), null),
})

export type Settings = v.InferOutput<typeof settingsSchema>
export type Context = FigureContext<Settings>
