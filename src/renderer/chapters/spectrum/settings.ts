import * as v from 'valibot'
import { between, wholeBetween } from '@shared/scene/fields'

export const FREE_DEGREES = 8

export const settingsSchema = v.object({
  view: v.optional(v.picklist(['map', 'beat']), 'map'),
  component: v.optional(wholeBetween({ min: 1, max: 3 }), 1),
  /** The function that tries to beat ρ, as w₁…w₈. */
  weights: v.optional(
    v.pipe(v.array(between({ min: 0, max: 1 })), v.length(FREE_DEGREES)),
    [0.55, 0.15, 0, 0, 0.3, 0, 0, 0],
  ),
})

export type Settings = v.InferOutput<typeof settingsSchema>
