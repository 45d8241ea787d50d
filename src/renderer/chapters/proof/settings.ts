import * as v from 'valibot'
import { between, wholeBetween } from '@shared/scene/fields'
import type { FigureContext } from '../../figure/context'

export const proofSteps = { min: 1, max: 6 }

export const settingsSchema = v.object({
  view: v.optional(v.picklist(['steps', 'floor', 'kinds', 'lean']), 'steps'),
  proofStep: v.optional(wholeBetween(proofSteps), 1),
  component: v.optional(wholeBetween({ min: 1, max: 3 }), 1),
  /** How far A has been pushed to meet Cov h = I, in the last step. */
  whitened: v.optional(between({ min: 0, max: 1 }), 0),
})

export type Settings = v.InferOutput<typeof settingsSchema>
export type Context = FigureContext<Settings>
