import * as v from 'valibot'
import { integerBetween, numberBetween } from '@shared/base/validators'
import { kernelTerms } from '@shared/engine/jobs/kernel'
import type { FigureContext } from '../../figure/context'

export const starts = { min: -3, max: 3 }

export const settingsSchema = v.object({
  terms: v.optional(integerBetween(kernelTerms), 9),
  /** Where the kernel is sliced. */
  z: v.optional(numberBetween(starts), 1),
})

export type Context = FigureContext<v.InferOutput<typeof settingsSchema>>
