import { fixed } from '../../base/numbers'
import type { Phrase } from '../../base/phrase'
import { trace } from '../../math/moments'
import { halfWidth } from '../../math/statistics'
import { problemIn } from '../common/limits'
import { type Progress, subProgress } from '../common/progress'
import type { Dataset } from '../dataset'
import type { EmbeddingReport } from '../report'
import { lampsOfCloud } from './checks'
import { dependenceOf, ROWS_TO_CHECK, rowsForSquares } from './dependence'
import { drawEmbeddings } from './draw-sample'
import { notesOn } from './notes'
import { lossOf } from './pair-means'
import { pairRowsOf } from './pair-rows'
import { affordableRows, copyRows, pickRows, selectColumns } from './subsets'
import { summerOf } from './sums'
import { transitionOf } from './transition'
import { listed } from './wording'

type Checks = EmbeddingReport['checks']

const faults: Record<keyof Checks, Phrase> = {
  mean: { en: 'is off centre', zh: '均值不为 0' },
  covariance: { en: 'has a covariance other than I', zh: '协方差不是 I' },
  shape: { en: 'is not Gaussian', zh: '不是高斯分布' },
  oneRho: { en: 'has unequal correlations', zh: '各方向的相关系数不同' },
  gaussianStep: { en: 'does not take an OU step', zh: '转移不是 OU 的一步' },
  decay: { en: 'does not decay as ρ^d', zh: '不按 ρ^d 衰减' },
}

const necessaryOnly = {
  en: 'Passing is necessary, and not sufficient: without z, nothing shows which latents h has kept.',
  zh: '通过检查只是必要条件，并不充分：没有 z，就无从知道 h 保留了哪些潜变量。',
}

function verdictOn(
  checks: Checks,
  { rho }: EmbeddingReport['pairs'],
  effectiveRows: number,
): Pick<EmbeddingReport, 'finding' | 'verdict'> {
  const failed = listed(Object.entries(faults).flatMap(([id, fault]) => (checks[id as keyof Checks] ? [] : fault)))
  const value = fixed(rho.measured, 3).replace('-', '−')
  const result = (finding: EmbeddingReport['finding'], en: string, zh: string) => ({ finding, verdict: { en, zh } })
  if (failed.en)
    return result(
      'inconsistent',
      `h is no rotation of an OU world with one ρ: it ${failed.en}. The encoder or the world may be at fault.`,
      `h 不是单一 ρ 的 OU 世界的旋转：它${failed.zh}。原因可能在编码器，也可能在世界本身。`,
    )
  if (effectiveRows < ROWS_TO_CHECK)
    return result(
      'undecided',
      'No check fails, but the independent rows are too few for that to show anything.',
      '没有检查失败，但独立的行太少，这说明不了什么。',
    )
  if (rho.measured <= 2 * halfWidth(rho) || rho.measured > 1 - 1e-9)
    return result(
      'undecided',
      `The checks tell maps apart only if 0 < ρ < 1, and these pairs have ρ = ${value}.`,
      `只有当 0 < ρ < 1 时这些检查才能区分映射，而这些样本对的 ρ = ${value}。`,
    )
  return result(
    'consistent',
    `h passes every check that a rotation of an OU world with ρ = ${value} would pass.`,
    `ρ = ${value} 的 OU 世界的旋转能通过的每项检查，h 都通过了。`,
  )
}

const collapsed = {
  finding: 'collapsed',
  verdict: { en: 'h has collapsed to a point.', zh: 'h 已坍缩为一个点。' },
} as const

/** If h = Qz, then h and its next step are themselves a Gaussian OU pair. That much can be tested without z. */
export function analyseEmbeddings(dataset: Dataset, report: Progress): EmbeddingReport {
  const { h, inputs } = dataset
  const steps = pairRowsOf(dataset, 'h')
  if (!steps)
    throw problemIn(inputs[0].file, { en: 'without z, h needs its next step.', zh: '没有 z 时，需要 h 的下一步。' })
  const dependence = dependenceOf(h, dataset.episodeStarts)
  const summer = summerOf(selectColumns(h, []), h)
  const sums = summer.sumsOf(pickRows(h.rows, Infinity), subProgress(report, 0, 0.3))
  const { meanH: mean, covarianceH: covariance } = summer.momentsFrom(sums)
  const sample = copyRows(h, pickRows(h.rows, affordableRows(1, h.width)))
  const lamps = lampsOfCloud({ rows: h.rows, dependence, mean, covariance, sample })
  report(0.4)
  const step = transitionOf(steps, dependence, Array(h.width).fill(1))
  report(0.9)
  // A constant has no correlations, and so cannot pass a check of them.
  const varies = step.correlations.length > 0
  const checks = {
    mean: lamps.mean.pass,
    covariance: lamps.covariance.pass,
    shape: lamps.shape.pass,
    oneRho: varies && step.oneRho,
    gaussianStep: step.gaussianStep && step.rho.measured > -2 * halfWidth(step.rho),
    decay: varies && step.decays,
  }
  const pairs = {
    count: steps.now.rows,
    rho: step.rho,
    rhoByLatent: null,
    loss: lossOf(steps, dependence),
    bound: null,
    correlations: step.correlations,
    band: step.band,
    decay: varies ? step.decay : [],
  }
  const cut = step.axes < step.byAxis.filter(Boolean).length && {
    en: `The pairs are few for ${h.width} dimensions, so the spectrum is that of the first ${step.axes}.`,
    zh: `相对于 ${h.width} 维，样本对偏少，因此只给出前 ${step.axes} 维的谱。`,
  }
  return {
    inputs,
    rows: h.rows,
    effectiveRows: Math.ceil(h.rows / dependence),
    lag: dataset.lag ?? null,
    dimension: null,
    embeddingDimension: h.width,
    ...(trace(covariance) > 0 ? verdictOn(checks, pairs, rowsForSquares(h.rows, dependence)) : collapsed),
    notes: notesOn(dataset, dependence, [necessaryOnly, cut]),
    r2: null,
    r2HeldOut: null,
    r2ByLatent: null,
    mcc: null,
    orthogonalityError: null,
    procrustesError: null,
    determinant: null,
    lamps,
    checks,
    pairs,
    sample: drawEmbeddings(dataset),
  }
}
