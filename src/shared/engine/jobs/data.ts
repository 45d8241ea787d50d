import * as v from 'valibot'
import { analyse } from '../../data/analysis'
import { dataLimits } from '../../data/common/limits'
import { subProgress, throttleProgress } from '../../data/common/progress'
import { choiceSchema, lagSchema } from '../../data/common/roles'
import { load, type RoleQuestion } from '../../data/load'
import type { Report } from '../../data/report'
import { singleJob } from '../job'

const file = v.object({
  name: v.pipe(v.string(), v.maxLength(1000)),
  bytes: v.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array),
})

export type Analysis = { report: Report } | { question: RoleQuestion }

/** Reads a user's z and h, and measures how near h is to Qz. */
export const analyzeJob = singleJob({
  name: 'analyze',
  input: v.object({
    files: v.pipe(v.array(file), v.minLength(1), v.maxLength(dataLimits.files)),
    choice: v.optional(choiceSchema),
    lag: v.optional(lagSchema),
  }),

  run({ files, choice, lag }, context): Analysis {
    const report = throttleProgress(context.report)
    const loaded = load(files, choice, subProgress(report, 0, 0.3), { lag })
    return 'cause' in loaded ? { question: loaded } : { report: analyse(loaded, subProgress(report, 0.3, 1)) }
  },
})
