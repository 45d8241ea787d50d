import * as v from 'valibot'
import { field, numberBetween } from '@shared/base/validators'
import { objectives } from '@shared/learning/settings'
import { armSchema } from '@shared/learning/worlds/arm'
import type { FigureContext } from '../../figure/context'

export const settingsSchema = v.object({
  view: v.optional(v.picklist(['arm']), 'arm'),
  links: v.optional(armSchema.entries.links, 2),
  spread: v.optional(armSchema.entries.spread, 0.6),
  /** The last joint's ρ, if it is not the scene's. */
  lastRho: v.optional(v.nullable(field.rho), null),
  objective: v.optional(v.picklist(objectives), 'sigreg'),
  /** How much of the fitted Q has been undone. */
  aligned: v.optional(numberBetween({ min: 0, max: 1 }), 0),
})

export type Settings = v.InferOutput<typeof settingsSchema>
export type Context = FigureContext<Settings>
