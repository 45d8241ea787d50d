import * as v from 'valibot'
import { analyse } from '../../data/analysis'
import { subProgress, throttleProgress } from '../../data/common/progress'
import { choiceSchema, lagSchema } from '../../data/common/roles'
import { load, type RoleQuestion } from '../../data/load'
import { filesSchema } from '../../data/read/parsed-file'
import type { Report } from '../../data/report'
import { singleJob } from '../job'

export type Analysis = { report: Report } | { question: RoleQuestion }

/** Reads a user's z and h, and measures how near h is to Qz. */
export const analyzeJob = singleJob({
  name: 'analyze',
  input: v.object({
    files: filesSchema,
    choice: v.optional(choiceSchema),
    lag: v.optional(lagSchema),
  }),

  run({ files, choice, lag }, context): Analysis {
    const report = throttleProgress(context.report)
    const loaded = load(files, choice, subProgress(report, 0, 0.3), { lag })
    return 'cause' in loaded ? { question: loaded } : { report: analyse(loaded, subProgress(report, 0.3, 1)) }
  },
})
