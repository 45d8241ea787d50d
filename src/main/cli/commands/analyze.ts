import { verbatim } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import { listCandidates } from '@shared/data/candidates'
import { dataLimits } from '@shared/data/common/limits'
import { type RoleChoice, SAVE_IN_PYTHON } from '@shared/data/common/roles'
import { analyzeJob } from '@shared/engine/jobs/data'
import { withEngine } from '../common/compute'
import type { AddCommand } from '../common/desktop'
import { type EngineOptions, jsonOption, wholeOption, workersOption } from '../common/options'
import { print } from '../common/output'
import { readFiles } from '../common/read-files'
import { readableReport } from '../common/readable-report'

type AnalyzeOptions = EngineOptions & Partial<RoleChoice> & { lag?: number }

const refusal = (cause: string) => new Problem(verbatim(cause))

function choiceOf({ z, h, zNext, hNext }: AnalyzeOptions): RoleChoice | undefined {
  if (h) return { z, h, zNext, hNext }
  if (z || zNext || hNext) throw refusal('To choose columns, give both --z and --h, or --h alone if there is no z.')
  return undefined
}

const addAnalyze: AddCommand = (program) => {
  const names = (typed: string) => typed.split(',')
  program
    .command('analyze')
    .description("check whether an encoder's embeddings h are a rotation of the true latents z")
    .argument(
      '<files...>',
      'Z H, Z H Z′ H′, Z and several H, or one table or archive: .npy, .npz, .safetensors or text',
    )
    .option('--z <NAMES>', 'the arrays or columns that are z, such as a,b,c or 1-3', names)
    .option('--h <NAMES>', 'those that are h', names)
    .option('--z-next <NAMES>', 'those that are z′', names)
    .option('--h-next <NAMES>', 'those that are h′', names)
    .addOption(
      wholeOption('--lag <K>', 'pair the rows of a trajectory this far apart', { min: 1, max: dataLimits.rows }),
    )
    .addOption(workersOption())
    .addOption(jsonOption())
    .addHelpText('after', `\nTo save a suitable file, with one row a sample:\n  ${SAVE_IN_PYTHON}`)
    .action(async (paths: string[], options: AnalyzeOptions) => {
      const choice = choiceOf(options)
      const input = { choice, lag: options.lag, files: await readFiles(paths, choice) }
      const result = await withEngine(options, (compute) => compute(analyzeJob, input))
      if ('question' in result) {
        const { cause, candidates } = result.question
        throw refusal(`${cause.en} Choose with --z and --h from: ${listCandidates(candidates)}.`)
      }
      await print(options, { ...result.report, sample: undefined }, readableReport(result.report))
    })
}

export default addAnalyze
