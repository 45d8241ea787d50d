import type { Phrase } from '@shared/base/phrase'
import type { Report } from '@shared/data/report'
import { boundFromGaps } from '@shared/math/bound'
import { halfWidth, type Measurement } from '@shared/math/statistics'

/** Each hypothesis that can fail: a few words for the table, and a sentence for the explanation. */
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
  transition: {
    short: { en: 'not one OU step', zh: '不是一步 OU' },
    reason: {
      en: 'The floor and the bound need an OU step with one ρ for all axes, and these pairs do not fit one.',
      zh: '下界和误差上界要求各轴共用一个 ρ 的 OU 转移，而这些样本对不符合。',
    },
  },
  rho: {
    short: { en: 'needs $0<\\rho<1$', zh: '要求 $0<\\rho<1$' },
    reason: {
      en: 'The bound needs 0 < ρ < 1, which these pairs do not show.',
      zh: '误差上界要求 0 < ρ < 1，而这些样本对未能表明这一点。',
    },
  },
  centred: {
    short: { en: '$h$ is off centre', zh: '$h$ 的均值不为 0' },
    reason: { en: 'The bound needs a centred h, and this one is not.', zh: '误差上界要求 h 的均值为 0，而这里不是。' },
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
  unmet?: { short: Phrase; reason: Phrase }
}

/** Rows in single precision put a loss or an error this far out, as a share of its size. */
const ROUNDING = 1e-6
/** Pairs at ρ = 0 measure under 0 half of the time, so a negative ρ must be this many standard errors clear. */
const CLEARLY = 4

export function assessPairs({ pairs, spectrum, lamps, procrustesError }: Report): PairsAssessment | undefined {
  if (!pairs) return undefined
  const { rho, loss, scaledFloor, epsilon, delta } = pairs
  if (!spectrum) return { unmet: failures.constant }
  if (spectrum.caveat) return { unmet: failures.gaussianWorld }
  // The floor is proportional to 1 − ρ, and so takes its interval from ρ.
  const floorError = rho.measured < 1 ? (scaledFloor * rho.standardError) / (1 - rho.measured) : 0
  const floor = { measured: scaledFloor, standardError: floorError }
  // The report has one ρ, pooled over the axes. Unequal ones show only by breaking what the theorem promises.
  const isUnderFloor = loss.measured + halfWidth(loss) < scaledFloor * (1 - ROUNDING) - halfWidth(floor)
  if (isUnderFloor || rho.measured < -CLEARLY * rho.standardError) return { unmet: failures.transition }
  if (procrustesError === null) return { floor, unmet: failures.widths }
  if (rho.measured <= halfWidth(rho)) return { floor, unmet: failures.rho }

  const { statistic: offset, tolerance: meanTolerance } = lamps.mean
  const boundAt = (excess: number) =>
    boundFromGaps({ epsilon, delta: excess, offset, meanTolerance, rho: rho.measured, gaussianWorld: true })
  const { bound, unmet = 'rho' } = boundAt(delta)
  const { bound: high } = boundAt(delta + Math.hypot(halfWidth(loss), halfWidth(floor)))
  if (bound === undefined || high === undefined) return { floor, unmet: failures[unmet] }
  if (high < procrustesError * (1 - ROUNDING)) return { unmet: failures.transition }
  // The bound is convex in δ, so the upper half of its interval is the wider one.
  return {
    floor,
    bound: { measured: bound, standardError: (high - bound) / halfWidth({ measured: 0, standardError: 1 }) },
  }
}
