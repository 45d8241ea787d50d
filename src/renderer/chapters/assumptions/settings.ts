import * as v from 'valibot'
import { field, numberBetween } from '@shared/base/validators'
import { twistStrengths } from '@shared/engine/jobs/assumptions'
import { diffusionShapes } from '@shared/engine/jobs/eigenfunctions'
import { nudgeSizes } from '@shared/engine/jobs/learning/two-starts'
import { worldShapes } from '@shared/math/worlds'

export const unit = { min: 0, max: 1 }

export const lqrLimits = {
  turn: { min: 0, max: 180 },
  shear: { min: -2, max: 2 },
  swirl: { min: -0.5, max: 0.5 },
  price: { min: 1, max: 100 },
}

/** Each broken assumption is followed by its kin. */
const views = ['constraint', 'world', 'eigenfunctions', 'transition', 'optimum', 'stuck', 'planning', 'lqr'] as const

export const settingsSchema = v.object({
  view: v.optional(v.picklist(views), 'constraint'),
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
  diffusionShape: v.optional(numberBetween(diffusionShapes), 16),
  nudge: v.optional(numberBetween(nudgeSizes), 0.5),
  randomStart: v.optional(v.boolean(), false),
  /** How much of the two runs has been played. */
  played: v.optional(numberBetween(unit), 1),
  /** The map through which the second controller sees the world. Each has a strength of its own. */
  seen: v.optional(v.picklist(['turn', 'shear', 'swirl']), 'turn'),
  turn: v.optional(numberBetween(lqrLimits.turn), 70),
  shear: v.optional(numberBetween(lqrLimits.shear), 1.5),
  swirl: v.optional(numberBetween(lqrLimits.swirl), -0.4),
  /** Whether the cost singles out the first axis. */
  oneAxis: v.optional(v.boolean(), false),
  /** The price r of a push. */
  price: v.optional(numberBetween(lqrLimits.price), 15),
  /** Where the controlled state starts. */
  launch: v.optional(field.vector, [2.2, -1.9, 0]),
})

export type Settings = v.InferOutput<typeof settingsSchema>
