import * as v from 'valibot'
import { range } from '@shared/base/numbers'
import { integerBetween } from '@shared/base/validators'
import { factorDegrees, shownDegrees } from '@shared/engine/jobs/hermite'
import { functionText } from '@shared/formula/one-variable'
import { SHOWN_DEGREE } from '@shared/math/spectrum'
import type { FigureContext } from '../../figure/context'

export const DEGREES = range(shownDegrees.min, shownDegrees.max)

export const higherDegrees = { min: 4, max: 10 }
export const termCounts = { min: 1, max: SHOWN_DEGREE + 1 }
export const indexDegrees = { min: 0, max: 3 }

export const settingsSchema = v.object({
  view: v.optional(v.picklist(['polynomials', 'expansion', 'indices', 'step', 'time']), 'step'),
  degree: v.optional(integerBetween(shownDegrees), 3),
  logAxis: v.optional(v.boolean(), true),
  /** The degree that is written out after the first four. */
  higher: v.optional(integerBetween(higherDegrees), 4),
  /** The two degrees whose product is averaged. */
  j: v.optional(integerBetween(factorDegrees), 1),
  k: v.optional(integerBetween(factorDegrees), 3),
  /** The function that is expanded, and how many terms of it are added, from degree 0. */
  formula: v.optional(functionText, 'relu(z)'),
  terms: v.optional(integerBetween(termCounts), 3),
  alpha1: v.optional(integerBetween(indexDegrees), 2),
  alpha2: v.optional(integerBetween(indexDegrees), 1),
})

export type Settings = v.InferOutput<typeof settingsSchema>
export type Context = FigureContext<Settings>
