import type { Phrase } from '../../base/phrase'
import { boundFromGaps } from '../../math/bound'
import { halfWidth, type Measurement } from '../../math/statistics'
import type { LatentReport } from '../report'

/** Each reason to withhold a number: a few words for the table, and a sentence for the explanation. */
const failures = {
  constant: {
    short: { en: '$h$ is constant', zh: '$h$ 是常数' },
    reason: { en: 'A constant h has no floor and no bound.', zh: '常数 h 没有下界和误差上界。' },
  },
  gaussianWorld: {
    short: { en: '$z$ is not $\\mathcal N(0,I)$', zh: '$z$ 不是 $\\mathcal N(0,I)$' },
    reason: {
      en: 'The floor and the bound need z ~ N(0, I), and this z is not.',
      zh: '下界和误差上界要求 z ~ N(0, I)，而这里的 z 不是。',
    },
  },
  unequal: {
    short: { en: 'unequal $\\rho$', zh: '各方向 $\\rho$ 不同' },
    reason: {
      en: 'The floor and the bound need one ρ in every direction of z, and here they differ.',
      zh: '下界和误差上界要求 z 的各个方向共用一个 ρ，而这里各不相同。',
    },
  },
  transition: {
    short: { en: 'not one OU step', zh: '不是一步 OU' },
    reason: {
      en: 'The floor and the bound need an OU step with one ρ for all axes, and these pairs do not fit one.',
      zh: '下界和误差上界要求各轴共用一个 ρ 的 OU 转移，而这些样本对不符合。',
    },
  },
  centred: {
    short: { en: '$h$ is off centre', zh: '$h$ 的均值不为 0' },
    reason: {
      en: 'The floor and the bound need a centred h, and this one is not.',
      zh: '下界和误差上界要求 h 的均值为 0，而这里不是。',
    },
  },
  unchecked: {
    short: { en: 'too few rows', zh: '行数太少' },
    reason: {
      en: 'The floor and the bound have hypotheses, and the independent rows are too few to check them.',
      zh: '下界和误差上界有其前提，而独立的行太少，无法检验。',
    },
  },
  rho: {
    short: { en: 'needs $0<\\rho<1$', zh: '要求 $0<\\rho<1$' },
    reason: {
      en: 'The bound needs 0 < ρ < 1, which these pairs do not show.',
      zh: '误差上界要求 0 < ρ < 1，而这些样本对未能表明这一点。',
    },
  },
  widths: {
    short: { en: 'widths differ', zh: '维数不同' },
    reason: { en: 'The bound needs z and h of one width.', zh: '误差上界要求 z 与 h 的维数相同。' },
  },
}

/** The floor and the bound, each present only where its hypotheses hold as far as the report can tell. */
export interface PairsAssessment {
  /** 2(1−ρ)·tr Cov h, which holds for an h of any size. */
  floor?: Measurement
  bound?: Measurement
  unmet?: { id: keyof typeof failures; short: Phrase; reason: Phrase }
}

type Assessed = Pick<LatentReport, 'pairs' | 'spectrum' | 'lamps' | 'procrustesError' | 'hypotheses' | 'heldOut'>

/** Rows in single precision put a loss or an error this far out, as a share of its size. */
const ROUNDING = 1e-6
/** Pairs at ρ = 0 measure under 0 half of the time, so a negative ρ must be this many standard errors clear. */
const CLEARLY = 4

const failure = (id: keyof typeof failures) => ({ id, ...failures[id] })

/** A report from a version 1 file has no `hypotheses`, and its spectrum and lamps stand in for them. */
function failedHypothesis({ pairs, spectrum, lamps, hypotheses }: Assessed): keyof typeof failures | undefined {
  if (pairs?.scaledFloor === 0 && pairs.loss.measured === 0 && !spectrum) return 'constant'
  if (hypotheses ? hypotheses.gaussianZ === false : spectrum?.caveat) return 'gaussianWorld'
  if (hypotheses?.oneRho === false) return pairs?.rhoDiffers ? 'unequal' : 'transition'
  if (!lamps.mean.pass) return 'centred'
  if (hypotheses && Object.values(hypotheses).includes(null)) return 'unchecked'
}

export function assessPairs(report: Assessed): PairsAssessment | undefined {
  const { pairs, lamps, heldOut } = report
  if (!pairs) return undefined
  const failed = failedHypothesis(report)
  if (failed) return { unmet: failure(failed) }
  const { rho, loss, scaledFloor, epsilon, delta } = pairs
  // The floor is proportional to 1 − ρ, and so takes its interval from ρ.
  const floorError = rho.measured < 1 ? (scaledFloor * rho.standardError) / (1 - rho.measured) : 0
  const floor = { measured: scaledFloor, standardError: floorError }
  // A step that passes the checks may still show itself, by breaking what the theorem promises.
  const isUnderFloor = loss.measured + halfWidth(loss) < scaledFloor * (1 - ROUNDING) - halfWidth(floor)
  if (isUnderFloor || rho.measured < -CLEARLY * rho.standardError) return { unmet: failure('transition') }
  // The bound is on the error from the z that is judged.
  const error = heldOut?.centred ? heldOut.procrustesError : report.procrustesError
  if (error === null) return { floor, unmet: failure('widths') }
  if (rho.measured <= halfWidth(rho)) return { floor, unmet: failure('rho') }

  const { statistic: offset, tolerance: meanTolerance } = lamps.mean
  const boundAt = (excess: number) =>
    boundFromGaps({ epsilon, delta: excess, offset, meanTolerance, rho: rho.measured, gaussianWorld: true }).bound
  const [bound, high] = [delta, delta + Math.hypot(halfWidth(loss), halfWidth(floor))].map(boundAt)
  if (bound === undefined || high === undefined) return { floor, unmet: failure('rho') }
  if (high < error * (1 - ROUNDING)) return { unmet: failure('transition') }
  // The bound is convex in δ, so the upper half of its interval is the wider one.
  return {
    floor,
    bound: { measured: bound, standardError: (high - bound) / halfWidth({ measured: 0, standardError: 1 }) },
  }
}
