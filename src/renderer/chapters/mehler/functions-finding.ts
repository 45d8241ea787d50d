import { sum } from '@shared/base/numbers'
import { expandedPairJob, pairProductJob } from '@shared/engine/jobs/expansion'
import { parseFormula } from '@shared/formula/parse'
import { same } from '@shared/document/glide'
import { type ExpandedPair, mehlerTerms, mehlerTotal } from '@shared/math/expansion'
import { halfWidth } from '@shared/math/statistics'
import { findingIn } from '../../figure/chapter'
import type { Context } from './settings'
import { notationFor } from './sum-readings'

const cases = {
  pending: { headline: { en: 'Mehler’s formula for two functions', zh: '两个函数的 Mehler 公式' } },
  refused: { headline: { en: 'One of the two functions cannot be expanded here', zh: '这里无法展开其中一个函数' } },
  meansOnly: {
    headline: {
      en: 'At $\\rho=0$ only degree 0 is left: the product of the two means',
      zh: '$\\rho=0$ 时只剩 0 阶，即两个均值之积',
    },
  },
  disjoint: {
    headline: {
      en: 'To within rounding, these two functions share no degree, so the sum is 0',
      zh: '在舍入误差内，这两个函数没有共同的阶，所以和为 0',
    },
  },
  same: {
    headline: {
      en: 'A function’s correlation with itself, one step on, is $\\sum w_d\\,\\rho^d$',
      zh: '一个函数与一步之后的自己，相关系数为 $\\sum w_d\\,\\rho^d$',
    },
  },
  series: {
    headline: {
      en: 'Two functions meet only degree by degree, each scaled by $\\rho^d$',
      zh: '两个函数只在同阶之间相乘，每一阶再乘以 $\\rho^d$',
    },
  },
}

/** A covariance under this share of the two deviations is rounding. */
const ROUNDING = 1e-6

function caseOf(pair: ExpandedPair, rho: number, isSame: boolean): keyof typeof cases {
  if (rho === 0) return 'meansOnly'
  if (isSame) return 'same'
  const isUncorrelated = Math.abs(pair.covariance) <= ROUNDING * Math.sqrt(pair.f.variance * pair.g.variance)
  return isUncorrelated && mehlerTerms(pair, 1).every((term) => term === 0) ? 'disjoint' : 'series'
}

/** Mehler's sum for the functions on show, which are the last that the workers have expanded. */
export function assessFunctions({ scene: { rho }, settings: { f, g }, ask }: Context) {
  const { value: pair, input: texts, problem } = ask(expandedPairJob, { f, g })
  if (problem || !pair || !texts) return { finding: findingIn(cases, problem ? 'refused' : 'pending') }
  const isSame = pair.f.variance > 0 && same(parseFormula(texts.f), parseFormula(texts.g))
  const id = caseOf(pair, rho, isSame)
  const total = id === 'disjoint' ? { value: 0, low: 0, high: 0 } : mehlerTotal(pair, rho)
  const terms = mehlerTerms(pair, rho)
  const centred: ExpandedPair = { ...pair, f: { ...pair.f, coefficients: pair.f.coefficients.with(0, 0) } }
  const { value, low, high } = mehlerTotal(centred, rho)
  const { variance } = pair.f
  return {
    finding: findingIn(cases, id),
    shown: {
      texts,
      pair,
      terms,
      total,
      /** What all the degrees above this one add. */
      restAbove(degree: number) {
        const rest = total.value - sum(terms.slice(0, degree + 1))
        return Math.abs(rest) > ROUNDING * sum(terms.map(Math.abs)) ? rest : 0
      },
      /** Σ w_d·ρ^d, for one function taken twice. */
      correlation: isSame ? { value: value / variance, low: low / variance, high: high / variance } : undefined,
    },
  }
}

export type Summed = NonNullable<ReturnType<typeof assessFunctions>['shown']>

/** The sum beside the simulation of the same functions. Only a finished one, at this ρ, is judged. */
export function assessSimulation({ scene: { rho, seed, samples }, settings: { f, g }, ask }: Context, shown?: Summed) {
  const { value, input } = ask(pairProductJob, { f, g, rho, seed, samples })
  if (!shown) return undefined
  const mean = input?.f === shown.texts.f && input.g === shown.texts.g ? value : undefined
  const { low, high } = shown.total
  const notation = notationFor(low, high, ...(mean ? [mean.measured, halfWidth(mean)] : []))
  const total = notation.bounded(shown.total)
  if (!mean) return { total }
  const measured = notation.measured(mean, mean.trust === 'sound')
  const overlap = measured.high >= total.low && measured.low <= total.high ? 'agrees' : 'misses'
  const verdict = mean.trust === 'sound' ? overlap : mean.trust
  return {
    total,
    mean,
    measured,
    verdict: input?.rho === rho && mean.samples === samples ? verdict : undefined,
  } as const
}
