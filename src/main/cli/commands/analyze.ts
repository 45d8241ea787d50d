import { fixed, grouped } from '@shared/base/numbers'
import { verbatim } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import { joinTruncated, listCandidates } from '@shared/data/candidates'
import { type RoleChoice, roleSymbols, SAVE_IN_PYTHON } from '@shared/data/common/roles'
import type { Report } from '@shared/data/report'
import { analyzeJob } from '@shared/engine/jobs/data'
import { halfWidth, type Measurement } from '@shared/math/statistics'
import { withEngine } from '../common/compute'
import type { AddCommand } from '../common/desktop'
import { type EngineOptions, jsonOption, workersOption } from '../common/options'
import { print } from '../common/output'
import { readFiles } from '../common/read-files'

type AnalyzeOptions = EngineOptions & Partial<RoleChoice>

const refusal = (cause: string) => new Problem(verbatim(cause))

function choiceOf({ z, h, zNext, hNext }: AnalyzeOptions): RoleChoice | undefined {
  if (z && h) return { z, h, zNext, hNext }
  if (z || h || zNext || hNext) throw refusal('To choose columns, give both --z and --h.')
  return undefined
}

const shown = (value: number | null) => (value === null ? 'not defined' : fixed(value, 5))
const withInterval = (value: Measurement) => `${shown(value.measured)} ± ${shown(halfWidth(value))}`

function readable(report: Omit<Report, 'sample'>): string {
  const { spectrum, pairs } = report
  const lines = [
    ...report.inputs.map(({ role, file, part }) => [roleSymbols[role], part ? `${file}: ${part}` : file]),
    ['rows', grouped(report.rows)],
    ['dimensions of z, h', `${report.dimension}, ${report.embeddingDimension}`],
    ['R², z from h', shown(report.r2)],
    ['R², h from z', shown(report.r2Forward)],
    ['orthogonality error', shown(report.orthogonalityError)],
    ['Procrustes error', shown(report.procrustesError)],
    ['det Q', String(report.determinant ?? 'not defined')],
    ['singular values', joinTruncated(report.singularValues.map(shown))],
    ...Object.entries(report.lamps).map(([name, { pass, statistic, tolerance }]) => [
      `${name} of h`,
      `${pass ? 'as' : 'unlike'} N(0, I): off by ${shown(statistic)}, tolerance ${shown(tolerance)}`,
    ]),
  ]
  if (spectrum)
    lines.push(
      ['nonlinear share of h', withInterval(spectrum.nonlinear)],
      ...spectrum.degrees.map((share) => [`  at degree ${share.degree}`, withInterval(share)]),
    )
  if (pairs)
    lines.push(
      ['ρ', withInterval(pairs.rho)],
      ['loss', withInterval(pairs.loss)],
      ['floor 2(1−ρ)n', shown(pairs.floor)],
      ['floor 2(1−ρ)·tr Cov h', shown(pairs.scaledFloor)],
      ['bound on the error', shown(pairs.bound)],
    )
  const notes = [spectrum?.support, spectrum?.caveat, ...report.notes].flatMap((note) => note?.en ?? [])
  const rows = lines.map(([name, value]) => name.padEnd(23) + value)
  return [report.verdict.en, '', ...rows, '', 'Intervals are 95%.', ...notes].join('\n')
}

const addAnalyze: AddCommand = (program) => {
  const names = (typed: string) => typed.split(',')
  program
    .command('analyze')
    .description("check whether an encoder's embeddings h are a rotation of the true latents z")
    .argument('<files...>', 'Z H, or Z H Z′ H′, or one table or archive: .npy, .npz or delimited text')
    .option('--z <NAMES>', 'the arrays or columns that are z, such as a,b,c or 1-3', names)
    .option('--h <NAMES>', 'those that are h', names)
    .option('--z-next <NAMES>', 'those that are z′', names)
    .option('--h-next <NAMES>', 'those that are h′', names)
    .addOption(workersOption())
    .addOption(jsonOption())
    .addHelpText('after', `\nTo save a suitable file, with one row a sample:\n  ${SAVE_IN_PYTHON}`)
    .action(async (paths: string[], options: AnalyzeOptions) => {
      const input = { choice: choiceOf(options), files: await readFiles(paths) }
      const result = await withEngine(options, (compute) => compute(analyzeJob, input))
      if ('question' in result) {
        const { cause, candidates } = result.question
        throw refusal(`${cause.en} Choose with --z and --h from: ${listCandidates(candidates)}.`)
      }
      await print(options, { ...result.report, sample: undefined }, readable(result.report))
    })
}

export default addAnalyze
