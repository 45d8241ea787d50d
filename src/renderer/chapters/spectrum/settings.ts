import * as v from 'valibot'
import { integerBetween, numberBetween } from '@shared/base/validators'

export const FREE_DEGREES = 8

export const settingsSchema = v.object({
  view: v.optional(v.picklist(['map', 'beat']), 'map'),
  component: v.optional(integerBetween({ min: 1, max: 3 }), 1),
  /** The function that tries to beat ρ, as w₁…w₈. */
  weights: v.optional(
    v.pipe(v.array(numberBetween({ min: 0, max: 1 })), v.length(FREE_DEGREES)),
    [0.55, 0.15, 0, 0, 0.3, 0, 0, 0],
  ),
})

export type Settings = v.InferOutput<typeof settingsSchema>
