import * as v from 'valibot'
import { integerBetween, numberBetween } from '@shared/base/validators'
import { spiralKind } from '@shared/maps/spiral'
import { twistKind } from '@shared/maps/twist'
import type { FigureContext } from '../../figure/context'

export const proofSteps = { min: 1, max: 6 }

export const settingsSchema = v.object({
  view: v.optional(v.picklist(['steps', 'floor', 'kinds', 'lean']), 'steps'),
  proofStep: v.optional(integerBetween(proofSteps), 1),
  component: v.optional(integerBetween({ min: 1, max: 3 }), 1),
  /** Whether "What Lean checks" names the lemmas. Choosing that figure switches it on; older scenes stay as they were. */
  lemmas: v.optional(v.boolean(), false),
  /** How far A has been pushed to meet Cov h = I, in the last step. */
  whitened: v.optional(numberBetween({ min: 0, max: 1 }), 0),
  /** The map that "Loss against its floor" shows while the scene's own belongs to no family. */
  standIn: v.optional(v.variant('kind', [twistKind.schema, spiralKind.schema]), { kind: 'twist', a: 1.5 }),
})

export type Settings = v.InferOutput<typeof settingsSchema>
export type Context = FigureContext<Settings>
