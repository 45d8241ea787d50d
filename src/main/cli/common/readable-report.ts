import { fixed, grouped } from '@shared/base/numbers'
import { assessPairs } from '@shared/data/analysis/floor-and-bound'
import { joinTruncated } from '@shared/data/candidates'
import { roleSymbols } from '@shared/data/common/roles'
import type { EmbeddingReport, LatentReport, Report } from '@shared/data/report'
import { halfWidth, type Measurement } from '@shared/math/statistics'

type Line = [name: string, value: string]

export const shown = (value?: number | null) => (typeof value === 'number' ? fixed(value, 5) : 'not defined')
export const listOf = (values: (number | null)[] = []) => joinTruncated(values.map(shown))
const withInterval = (value: Measurement) => `${shown(value.measured)} ± ${shown(halfWidth(value))}`
export const outcome = (holds?: boolean | null) =>
  typeof holds === 'boolean' ? (holds ? 'holds' : 'fails') : 'not checked'

const lampLines = ({ lamps }: Report) =>
  Object.entries(lamps).map(([name, { pass, statistic, tolerance }]): Line => [
    `${name} of h`,
    `${pass ? 'as' : 'unlike'} N(0, I): off by ${shown(statistic)}, tolerance ${shown(tolerance)}`,
  ])

function pairLines(report: LatentReport): Line[] {
  const { pairs } = report
  if (!pairs) return []
  const { floor } = assessPairs(report) ?? {}
  return [
    ['ρ', withInterval(pairs.rho)],
    ['ρ by latent', listOf(pairs.rhoByLatent)],
    ['loss', withInterval(pairs.loss)],
    ['floor 2(1−ρ)n', shown(floor && pairs.floor)],
    ['floor 2(1−ρ)·tr Cov h', shown(floor?.measured)],
    ['bound on the error', shown(pairs.bound)],
  ]
}

function latentSections(report: LatentReport): Line[][] {
  const { heldOut, hypotheses, spectrum, checkpoints } = report
  return [
    (checkpoints ?? []).map(({ name, r2HeldOut, weakestR2, mcc, finding }) => [
      name,
      `held-out R² ${shown(r2HeldOut)}, weakest latent ${shown(weakestR2)}, MCC ${shown(mcc)}: ${finding}`,
    ]),
    [
      ['held out', `${grouped(heldOut?.rows ?? 0)} rows, by ${heldOut?.by}`],
      ['held-out R²', shown(report.r2HeldOut)],
      ['  by latent', listOf(report.r2ByLatent)],
      ['MCC', shown(report.mcc)],
      ['held-out ‖h − Qz‖²', shown(heldOut?.procrustesError)],
    ],
    [
      ['on all rows', 'with z as given'],
      ['R², z from h', shown(report.r2)],
      ['R², h from z', shown(report.r2Forward)],
      ['orthogonality error', shown(report.orthogonalityError)],
      ['Procrustes error', shown(report.procrustesError)],
      ['det Q', String(report.determinant ?? 'not defined')],
      ['singular values', listOf(report.singularValues)],
      ...lampLines(report),
      ...(spectrum ? [['nonlinear share of h', withInterval(spectrum.nonlinear)] as Line] : []),
      ...(spectrum?.degrees ?? []).map((share): Line => [`  at degree ${share.degree}`, withInterval(share)]),
    ],
    [
      ['Gaussian z', outcome(hypotheses?.gaussianZ)],
      ['one ρ', outcome(hypotheses?.oneRho)],
      ['centred h', outcome(hypotheses?.centredH)],
      ...pairLines(report),
    ],
  ]
}

function embeddingSections(report: EmbeddingReport): Line[][] {
  const { checks, pairs } = report
  return [
    [
      ...lampLines(report),
      ['one ρ', outcome(checks.oneRho)],
      ['Gaussian step', outcome(checks.gaussianStep)],
      ['decay as ρ^d', outcome(checks.decay)],
    ],
    [
      ['ρ', pairs.decay.length > 0 ? withInterval(pairs.rho) : shown(null)],
      ['loss', withInterval(pairs.loss)],
      ['correlations', listOf(pairs.correlations)],
      ...pairs.decay.map((term): Line => [
        `degree ${term.degree}`,
        `${withInterval(term)}, ρ^d ${shown(term.expected)}`,
      ]),
    ],
  ]
}

/** What `analyze` prints without `--json`. */
export function readableReport(report: Report): string {
  const hasZ = report.dimension !== null
  const read: Line[] = [
    ...report.inputs.map(({ role, file, part }): Line => [roleSymbols[role], part ? `${file}: ${part}` : file]),
    ['rows', grouped(report.rows) + (report.lag ? `, paired at lag ${report.lag}` : '')],
    ['dimensions of z, h', `${report.dimension ?? 'no z'}, ${report.embeddingDimension}`],
  ]
  const sections = [read, ...(hasZ ? latentSections(report) : embeddingSections(report))]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(([name, value]) => `${name.padEnd(22)} ${value}`).join('\n'))
  const cautions = hasZ ? [assessPairs(report)?.unmet?.reason, report.spectrum?.support, report.spectrum?.caveat] : []
  const [notes, closing] = [report.notes, cautions].map((list) => list.flatMap((note) => note?.en ?? []))
  const verdict = (hasZ && report.checkpoints ? 'At the last checkpoint: ' : '') + report.verdict.en
  return [[verdict, ...notes].join('\n'), ...sections, ['Intervals are 95%.', ...closing].join('\n')].join('\n\n')
}
