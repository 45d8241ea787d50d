import { average, clamp, fixed } from '../../base/numbers'
import { type Phrase, verbatim } from '../../base/phrase'
import { trace } from '../../math/moments'
import type { Recovery } from '../../math/recovery'
import type { Measurement } from '../../math/statistics'
import type { LatentReport, Rest } from '../report'
import type { Score } from './scores'
import type { Units } from './units'
import { latentNames, orthogonalName, percent, twoDigits } from './wording'

/** The verdict's thresholds, as shares of a variance. */
const COLLAPSED = 1e-6
export const SMALL = 0.02
const MODERATE = 0.1
/** The held-out R² of a latent that is recovered well, roughly and faintly. */
export const WELL = 0.9
const ROUGHLY = 0.7
const FAINTLY = 0.3
/** The rank correlation of a latent that is recovered up to a monotone bend. */
const MONOTONE = 0.95

/** An axis of z counts as lost if its singular value of A is less than this fraction of the largest. */
const LOST = 1e-3

interface LatentEvidence {
  index: number
  /** R² of the linear fit. */
  linear: Score
  /** The rank correlation with the matched column of h. */
  ranked: Score
  /** What nearest neighbours find of it. They are asked only if some latent is weak. */
  neighbours?: Measurement
}

/** What the verdict is drawn from. Errors and singular values are in the units that z is judged in. */
export interface Evidence {
  found: Recovery
  units: Units
  /** The latents that vary. */
  latents: LatentEvidence[]
  /** Their total variance. */
  variance: number
  /** The held-out mean of ‖Qᵀh − z‖², if the widths agree, and the part of it that is a shift. */
  error?: { total: number; shift: number }
  orthogonalityError: number
  singularValues: number[]
  determinant: 1 | -1 | null
  /** The share of h that is not linear in z, and what it is made of. */
  nonlinear: number
  rest: Rest | null
  /** How many independent rows the scores are worth. */
  scoredRows: number
  isCongruent: boolean
  /** Whether a fit has too few rows to fix every direction of z. */
  isUnderdetermined: boolean
}

type Verdict = Pick<LatentReport, 'finding' | 'verdict'>

const verdict = (finding: Verdict['finding'], en: string, zh: string): Verdict => ({ finding, verdict: { en, zh } })

export const heldOutR2 = ({ latents }: Evidence): number => average(latents.map(({ linear }) => linear.value))
export const mccOf = ({ latents }: Evidence): number => average(latents.map(({ ranked }) => ranked.value))
export const weakestOf = ({ latents }: Evidence): LatentEvidence =>
  latents.reduce((weakest, latent) => (latent.linear.value < weakest.linear.value ? latent : weakest))

const isCurved = ({ rest }: Evidence) => rest === 'curvature' || rest === 'both'

const foundByNeighbours = ({ neighbours }: LatentEvidence, errors: number) =>
  neighbours && neighbours.measured > errors * neighbours.standardError ? neighbours.measured : 0

/** The most of a latent that any of the three readings finds in h beyond doubt. */
const heldShare = (latent: LatentEvidence) =>
  Math.max(
    latent.linear.borneOut ? latent.linear.value : 0,
    latent.ranked.borneOut ? latent.ranked.value ** 2 : 0,
    foundByNeighbours(latent, 5),
  )

/** The score that an unrelated h will hardly ever pass. */
const chanceOf = ({ scoredRows }: Evidence) => clamp(20 / scoredRows, 0.01, 0.5)

/** The latents, from 0, that no reading finds in h. */
export function lostLatents(evidence: Evidence): number[] {
  if (evidence.isCongruent || evidence.isUnderdetermined) return []
  // A curved h may well hide a latent in its curves, so a fainter sign of it counts.
  const isLost = (latent: LatentEvidence) =>
    Math.max(latent.linear.value, heldShare(latent), isCurved(evidence) ? foundByNeighbours(latent, 2.5) : 0) < MODERATE
  return evidence.latents.filter(isLost).map(({ index }) => index)
}

/** Whether a linear map nearly keeps lengths, along the axes of z that vary. */
export const keepsLengths = (singularValues: number[], within = MODERATE): boolean =>
  singularValues.every((value) => value < LOST * singularValues[0] || Math.abs(value - 1) <= within)

function scoreOf(evidence: Evidence): Phrase {
  const r2 = fixed(heldOutR2(evidence), 3).replace('-', '−')
  return { en: `held-out R² = ${r2}`, zh: `留出 R² = ${r2}` }
}

/** The cases in which h has lost all of z, or a part of it, or in which these rows cannot tell. */
function failureOf(evidence: Evidence): Verdict | undefined {
  const { found, latents, variance } = evidence
  const { rankH, rankZ, rows } = found
  const score = scoreOf(evidence)
  if (rankH === 0 || (trace(found.covarianceH) < COLLAPSED * variance && heldOutR2(evidence) < WELL))
    return verdict(
      'collapsed',
      'h has collapsed to a point: nothing of z is recovered.',
      'h 已坍缩为一个点，没有恢复出 z 的任何信息。',
    )
  if (evidence.isUnderdetermined)
    return verdict(
      'undecided',
      `z has ${found.meanZ.length} dimensions, and ${rows} rows are too few to fit them and hold some out.`,
      `z 有 ${found.meanZ.length} 维，${rows} 行不足以既拟合它们又留出一部分。`,
    )
  const isRelated = isCurved(evidence) || latents.some((latent) => heldShare(latent) > chanceOf(evidence))
  const doubt = verdict(
    'undecided',
    `h may follow z (${score.en}), but over so few independent rows that could be chance.`,
    `h 可能跟随 z（${score.zh}），但独立的行太少，也可能只是巧合。`,
  )
  if (!isRelated && heldOutR2(evidence) > FAINTLY) return doubt
  if (!isRelated)
    return verdict(
      'unrelated',
      `As far as these rows show, h is unrelated to z: ${score.en}, and no other reading beats chance.`,
      `就这些行来看，h 与 z 无关：${score.zh}，其他读法也不比碰巧更好。`,
    )

  const lost = lostLatents(evidence)
  const names = latentNames(lost)
  const [is, it] = lost.length > 1 ? ['are', 'them'] : ['is', 'it']
  const isPartlyLost = lost.length > 0 && lost.length < latents.length
  if (rankH < Math.min(rankZ, rows - 2)) {
    const [en, zh] = isPartlyLost ? [`${names.en} ${is}`, `${names.zh} `] : ['part of z is', 'z 的一部分']
    return verdict(
      'collapsed',
      `h varies in only ${rankH} of the ${rankZ} dimensions of z, and ${en} lost (${score.en}).`,
      `z 有 ${rankZ} 维，而 h 只在其中 ${rankH} 维上变化，${zh}丢失了（${score.zh}）。`,
    )
  }
  if (isPartlyLost)
    return verdict(
      'lost',
      `h has lost ${names.en}: neither a linear fit nor nearest neighbours read ${it} on held-out rows.`,
      `h 丢失了${names.zh}：在留出的行上，线性拟合和最近邻都读不出来。`,
    )
  if (latents.some((latent) => latent.linear.value > FAINTLY && heldShare(latent) === 0)) return doubt
}

function rotationOf({ determinant }: Evidence, leftOver: number): Verdict {
  const q = orthogonalName(determinant)
  return verdict(
    'rotation',
    `h recovers z up to ${q.en}, with ${percent(leftOver)} left over on held-out rows.`,
    `h 恢复了 z，只相差一个${q.zh}，在留出的行上残差为 ${percent(leftOver)}。`,
  )
}

/** An h that is linear in z, but is stretched, wider than z, or shifted. */
function linearOf({ found, error, singularValues, determinant, variance }: Evidence): Verdict | undefined {
  const stretches = singularValues.slice(0, found.rankZ)
  if (!keepsLengths(stretches)) {
    const factors = [...new Set([stretches[found.rankZ - 1], stretches[0]].map(twoDigits))]
    return verdict(
      'linear',
      `h is linear in z but not a rotation: it scales lengths by ${factors.join(' to ')}.`,
      `h 是 z 的线性映射，但不是旋转：长度被缩放为 ${factors.join(' 到 ')} 倍。`,
    )
  }
  if (!error)
    return verdict(
      'linear',
      `h is linear in z and keeps its lengths, inside a space of ${found.meanH.length} dimensions.`,
      `h 是 z 的线性映射且保持长度，位于 ${found.meanH.length} 维空间之中。`,
    )
  if (error.shift < SMALL * variance) return undefined
  const [q, shift] = [orthogonalName(determinant), twoDigits(Math.sqrt(error.shift))]
  return verdict(
    'linear',
    `h is ${q.en} of z but shifted: its mean is ${shift} from that of Qz.`,
    `h 是 z 的${q.zh}，但有平移：其均值与 Qz 的均值相距 ${shift}。`,
  )
}

const restKinds: Record<Rest, Phrase> = {
  noise: { en: ' (noise, with no sign of curvature)', zh: '（是噪声，没有弯曲的迹象）' },
  curvature: { en: ' (mostly curvature, not noise)', zh: '（主要是弯曲，而非噪声）' },
  both: { en: ' (part curvature, part noise)', zh: '（部分是弯曲，部分是噪声）' },
}
const untold = { en: ' (these rows cannot tell noise from curvature)', zh: '（这些行分不清噪声和弯曲）' }

function restOf({ nonlinear, rest }: Evidence): Phrase {
  const share = percent(Math.min(1, nonlinear))
  const kind = rest ? restKinds[rest] : nonlinear > SMALL ? untold : verbatim('')
  return { en: `${share} of h is not linear in z${kind.en}`, zh: `h 中有 ${share} 不是 z 的线性函数${kind.zh}` }
}

export function verdictOf(evidence: Evidence): Verdict {
  const { found, latents, error, variance, nonlinear } = evidence
  const leftOver = error ? error.total / variance : Infinity
  if (evidence.isCongruent && leftOver > SMALL) {
    const q = orthogonalName(evidence.determinant)
    return verdict(
      'rotation',
      `h is exactly ${q.en} of z on these rows, though they are too few to fix Q for others.`,
      `在这些行上 h 恰好是 z 的${q.zh}，但行数太少，不足以为其他行确定 Q。`,
    )
  }
  const failure = evidence.isCongruent ? rotationOf(evidence, leftOver) : failureOf(evidence)
  if (failure) return failure

  const weakest = weakestOf(evidence)
  const worst = latents.every(({ linear }) => linear.borneOut) ? weakest.linear.value : 0
  const stretches = evidence.singularValues.slice(0, found.rankZ)
  // Among many axes, one that is doubled or halved adds little to the error.
  const keepsEach = (within: number) => stretches.every((value) => Math.abs(value - 1) <= within)
  if (leftOver <= SMALL && worst >= WELL && keepsEach(0.25)) return rotationOf(evidence, leftOver)
  const linear = nonlinear <= SMALL && worst >= WELL && linearOf(evidence)
  if (linear) return linear

  const [score, rest] = [scoreOf(evidence), restOf(evidence)]
  const ranks = latents.map(({ ranked }) => (ranked.borneOut ? ranked.value : 0))
  const isBent = average(ranks.map((value) => value ** 2)) > heldOutR2(evidence) + SMALL / 2
  if (Math.min(...ranks) >= MONOTONE && isBent) {
    const mcc = fixed(mccOf(evidence), 3)
    return verdict(
      'elementwise',
      `h recovers each latent up to order and a monotone bend: MCC = ${mcc}, where a linear fit has ${score.en}.`,
      `h 恢复了每个潜变量，只相差顺序和一个单调的弯曲：MCC = ${mcc}，而线性拟合的${score.zh}。`,
    )
  }
  if (leftOver <= MODERATE && worst >= ROUGHLY && keepsEach(0.5)) {
    const q = orthogonalName(evidence.determinant)
    return verdict(
      'near',
      `h is near ${q.en} of z: ${percent(leftOver)} is left over on held-out rows, and ${rest.en}.`,
      `h 接近 z 的${q.zh}：在留出的行上残差为 ${percent(leftOver)}，${rest.zh}。`,
    )
  }
  if (worst >= WELL)
    return verdict(
      'readable',
      `z can be read from h linearly (${score.en}), but h is not a rotation of z: ${rest.en}.`,
      `可以从 h 线性地读出 z（${score.zh}），但 h 不是 z 的旋转：${rest.zh}。`,
    )
  const name = latentNames([weakest.index])
  const lowest = fixed(weakest.linear.value, 2).replace('-', '−')
  const [en, zh] = latents.length > 1 ? [`, and ${lowest} for ${name.en}`, `，最低的${name.zh} 为 ${lowest}`] : ['', '']
  return verdict(
    evidence.rest === 'noise' ? 'noisy' : 'nonlinear',
    `h does not recover z up to a rotation: ${score.en}${en}; ${rest.en}.`,
    `h 没有在相差一个旋转的意义下恢复 z：${score.zh}${zh}；${rest.zh}。`,
  )
}
