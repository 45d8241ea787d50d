import * as v from 'valibot'
import { shownDegrees } from '@shared/engine/jobs/hermite'
import { range } from '@shared/numbers'
import { wholeBetween } from '@shared/scene/fields'

export const DEGREES = range(shownDegrees.min, shownDegrees.max)

export const settingsSchema = v.object({
  view: v.optional(v.picklist(['step', 'time']), 'step'),
  degree: v.optional(wholeBetween(shownDegrees), 3),
  logAxis: v.optional(v.boolean(), true),
})

export type Settings = v.InferOutput<typeof settingsSchema>
