import * as v from 'valibot'
import { integerBetween, numberBetween } from '@shared/base/validators'
import { type LatentReport, type Report, reportSchema } from '@shared/data/report'
import { sampleLimits } from '@shared/data/sample'
import { exampleJob } from '@shared/engine/jobs/example'
import type { FigureContext } from '../../figure/context'

export const settingsSchema = v.object({
  /** Everything that was measured, and the rows that are drawn; the bundled example, if null. */
  report: v.optional(v.nullable(reportSchema), null),
  aligned: v.optional(numberBetween({ min: 0, max: 1 }), 0),
  /** A number is the place of a label column. */
  colour: v.optional(
    v.union([v.picklist(['z', 'residual']), integerBetween({ min: 0, max: sampleLimits.labels - 1 })]),
    'z',
  ),
  /** Which axes of z are drawn, from 0. */
  axes: v.optional(v.pipe(v.array(integerBetween({ min: 0, max: sampleLimits.axes - 1 })), v.length(3)), [0, 1, 2]),
  /** Whether the last of several checkpoints is shown by itself. */
  lastInDetail: v.optional(v.boolean()),
})

export type Settings = v.InferOutput<typeof settingsSchema>
export type Context = FigureContext<Settings>

export const reportOf = ({ settings, ask }: Context): Report | undefined =>
  settings.report ?? ask(exampleJob, null).value

export function variantOf({ report, lastInDetail }: Settings) {
  if (report?.dimension === null) return 'embeddings'
  return report?.checkpoints && !lastInDetail ? 'checkpoints' : undefined
}

/** The fit that the verdict rests on. A report from a version 1 file has only the fit to all its rows. */
export const judgedFit = (report: LatentReport) => report.heldOut ?? report

/** Beyond three dimensions, or between different widths, only the aligned h can be compared with z by eye. */
export const turnOf = (report?: Report): number[][] | null =>
  report && report.dimension !== null && report.dimension <= 3 ? judgedFit(report).q : null
