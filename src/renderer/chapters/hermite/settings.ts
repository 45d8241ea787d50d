import * as v from 'valibot'
import { range } from '@shared/base/numbers'
import { integerBetween } from '@shared/base/validators'
import { shownDegrees } from '@shared/engine/jobs/hermite'

export const DEGREES = range(shownDegrees.min, shownDegrees.max)

export const settingsSchema = v.object({
  view: v.optional(v.picklist(['step', 'time']), 'step'),
  degree: v.optional(integerBetween(shownDegrees), 3),
  logAxis: v.optional(v.boolean(), true),
})

export type Settings = v.InferOutput<typeof settingsSchema>
