import * as v from 'valibot'
import { field, integerBetween, limits, numberBetween } from '@shared/base/validators'
import type { FigureContext } from '../../figure/context'

export const settingsSchema = v.object({
  coloured: v.optional(v.boolean(), true),
  /** How much of the fitted Q has been undone. */
  aligned: v.optional(numberBetween({ min: 0, max: 1 }), 0),
  /** The step whose clouds Q is fitted to. */
  fitStep: v.optional(field.step, 0),
  /** The dot that is ringed in both clouds. */
  marked: v.optional(v.nullable(integerBetween({ min: 0, max: limits.points.max })), null),
  /** How many times Random Q has been pressed. */
  draws: v.optional(integerBetween(limits.seed), 0),
  showTriangle: v.optional(v.boolean(), false),
  triangle: v.optional(v.pipe(v.array(field.vector), v.length(3)), [
    [-2.2, 0.9, 0.6],
    [1.5, 1.9, -0.3],
    [0.9, -1.8, 0.4],
  ]),
  /** Hides the map and all that would give it away, for the audience to guess. */
  quiz: v.optional(v.boolean(), false),
  /** What a quiz calls the cloud, so that the audience can vote between two. */
  quizName: v.optional(v.nullable(v.picklist(['A', 'B'])), null),
})

export type Settings = v.InferOutput<typeof settingsSchema>
export type Context = FigureContext<Settings>
