import * as v from 'valibot'
import { integerBetween, numberBetween } from '@shared/base/validators'
import { kernelTerms } from '@shared/engine/jobs/kernel'
import { functionText } from '@shared/formula/one-variable'
import type { FigureContext } from '../../figure/context'

export const starts = { min: -3, max: 3 }

export const settingsSchema = v.object({
  view: v.optional(v.picklist(['mehler', 'functions']), 'mehler'),
  terms: v.optional(integerBetween(kernelTerms), 9),
  /** Where the kernel is sliced. */
  z: v.optional(numberBetween(starts), 1),
  /** Whether the kernel's series is written in he_d, in He_d with its d!, or in both. */
  form: v.optional(v.picklist(['normalised', 'factorial', 'both']), 'normalised'),
  /** The two functions whose product is averaged. */
  f: v.optional(functionText, 'relu(z)'),
  g: v.optional(functionText, 'abs(z - 1)'),
})

export type Settings = v.InferOutput<typeof settingsSchema>
export type Context = FigureContext<Settings>
