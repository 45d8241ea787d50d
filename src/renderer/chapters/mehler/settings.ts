import * as v from 'valibot'
import { kernelTerms } from '@shared/engine/jobs/kernel'
import { between, wholeBetween } from '@shared/scene/fields'
import type { FigureContext } from '../../figure/context'

export const starts = { min: -3, max: 3 }

export const settingsSchema = v.object({
  terms: v.optional(wholeBetween(kernelTerms), 9),
  /** Where the kernel is sliced. */
  z: v.optional(between(starts), 1),
})

export type Context = FigureContext<v.InferOutput<typeof settingsSchema>>
