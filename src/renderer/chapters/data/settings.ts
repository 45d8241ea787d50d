import * as v from 'valibot'
import { integerBetween, numberBetween } from '@shared/base/validators'
import { type Report, reportSchema } from '@shared/data/report'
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
})

export type Context = FigureContext<v.InferOutput<typeof settingsSchema>>

export const reportOf = ({ settings, ask }: Context): Report | undefined =>
  settings.report ?? ask(exampleJob, null).value

/** Beyond three dimensions, or between different widths, only the aligned h can be compared with z by eye. */
export const canTurn = (report: Report): boolean => report.q !== null && report.dimension <= 3
