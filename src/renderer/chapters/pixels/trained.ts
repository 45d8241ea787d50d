import * as v from 'valibot'
import { field } from '@shared/base/validators'
import { PIXEL_CHECKPOINTS } from '@shared/engine/jobs/learning/arm'
import { armRunSchema } from '@shared/learning/pixels/arm-run'
import { pixelEncoderSchema } from '@shared/learning/pixels/encoder'
import { PICTURE_PIXELS } from '@shared/learning/worlds/arm'

const number = v.pipe(v.number(), v.finite())
const perJoint = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.minLength(2), v.maxLength(3))

/** The part of a checkpoint's metrics that this chapter shows. */
export const scoresSchema = v.object({
  loss: v.object({ measured: number, standardError: number }),
  variance: number,
  r2: number,
  r2ByLatent: perJoint(number),
  orthogonalityError: number,
  q: perJoint(perJoint(number)),
  determinant: v.picklist([1, -1]),
  form: v.object({ linear: v.boolean(), orthogonal: v.optional(v.picklist(['rotation', 'mirror'])) }),
})
export type Scores = v.InferOutput<typeof scoresSchema>

/** A run up to one of its checkpoints, with all that is needed to show it again. */
export const trainedSchema = v.pipe(
  v.object({
    run: armRunSchema,
    steps: field.step,
    encoder: pixelEncoderSchema,
    /** The network before the first step, for the untrained plan. */
    untrained: pixelEncoderSchema.entries.network,
    checkpoints: v.pipe(
      v.array(v.object({ step: field.step, metrics: scoresSchema })),
      v.minLength(1),
      v.maxLength(PIXEL_CHECKPOINTS),
    ),
  }),
  v.check(
    ({ run: { arm }, encoder: { projection, network }, untrained }) =>
      projection.inputs === PICTURE_PIXELS &&
      [network, untrained].every(
        ({ features, dimension }) => features === projection.features && dimension === arm.links,
      ),
    'has an encoder that does not fit its arm',
  ),
)
export type Trained = v.InferOutput<typeof trainedSchema>

export const MOST_TRIALS = 16

/** The R² that a finished run reached. */
export const trialsSchema = v.pipe(v.array(v.object({ run: armRunSchema, r2: number })), v.maxLength(MOST_TRIALS))
