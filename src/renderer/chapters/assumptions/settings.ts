import * as v from 'valibot'
import { field, numberBetween } from '@shared/base/validators'
import { twistStrengths } from '@shared/engine/jobs/assumptions'
import { worldShapes } from '@shared/math/worlds'

export const unit = { min: 0, max: 1 }

export const settingsSchema = v.object({
  view: v.optional(v.picklist(['constraint', 'world', 'transition', 'optimum', 'planning']), 'constraint'),
  size: v.optional(numberBetween(unit), 0.35),
  copy: v.optional(v.boolean(), false),
  shape: v.optional(numberBetween(worldShapes), 16),
  rho1: v.optional(field.rho, 0.95),
  rho2: v.optional(field.rho, 0.5),
  strength: v.optional(numberBetween(twistStrengths), 0.3),
  /** The strength of the map in whose output the plan is made. */
  bend: v.optional(numberBetween(twistStrengths), 1),
  dimension: v.optional(field.dimension, 2),
  start: v.optional(field.vector, [-2.3, -1.2, -1.2]),
  goal: v.optional(field.vector, [1, 0.4, 1.4]),
})

export type Settings = v.InferOutput<typeof settingsSchema>
