import { kernelJob, kernelTerms } from '@shared/engine/jobs/kernel'
import { transitionDensity } from '@shared/math/mehler'
import { type Finding, findingIn } from '../../figure/chapter'
import type { Words } from '../../figure/marks'
import type { Context } from './settings'

const cases = {
  series: {
    headline: {
      en: 'The whole transition is a sum over Hermite degrees',
      zh: '整个转移核，就是对各阶 Hermite 成分求和',
    },
  },
  oneTerm: {
    headline: { en: 'At $\\rho=0$ the first term is the whole transition', zh: '$\\rho=0$ 时，第一项就是整个转移核' },
  },
  spike: {
    headline: {
      en: 'At $\\rho=1$ the kernel is a spike that no finite sum can reach',
      zh: '$\\rho=1$ 时转移核是一根尖峰，任何有限和都达不到',
    },
  },
}

const caseOf = (rho: number) => (rho === 1 ? 'spike' : rho === 0 ? 'oneTerm' : 'series')

export const kernelFinding = (rho: number): Finding => findingIn(cases, caseOf(rho))

/** The height of the kernel, which at ρ = 1 is infinite and is drawn as 3. */
export const peakAt = (rho: number): number => (rho < 1 ? transitionDensity(0, 0, rho) : 3)

const GOOD_ENOUGH = 0.01
/** A shallower dip under 0, as a share of the peak, does not show in the heat map. */
const VISIBLE_DIP = 0.005

function convergenceOf(rho: number, gaps: number[]): Words {
  const id = caseOf(rho)
  if (id === 'spike') return { en: 'no sum comes near', zh: '任何部分和都不接近' }
  if (id === 'oneTerm') return { en: 'no gap, from $N=1$', zh: '$N\\ge 1$ 时都没有误差' }
  const needed = gaps.findLastIndex((gap) => gap > GOOD_ENOUGH) + 2
  return needed > gaps.length
    ? { en: `1% needs over ${kernelTerms.max} terms`, zh: `1% 精度需要超过 ${kernelTerms.max} 项` }
    : { en: `1% from $N=${needed}$`, zh: `$N\\ge ${needed}$ 时达到 1%` }
}

/** The partial sum on show, judged by the ρ and the number of terms that it was computed for. */
export function assessSum({ scene, settings, ask }: Context) {
  const { value: kernel, input } = ask(kernelJob, { rho: scene.rho, terms: settings.terms })
  if (!kernel || !input) return undefined
  const { rho, terms } = input
  return {
    kernel,
    rho,
    terms,
    dips: kernel.lowest < -VISIBLE_DIP * peakAt(rho),
    convergence: convergenceOf(rho, kernel.gaps),
  }
}

export type SumAssessment = NonNullable<ReturnType<typeof assessSum>>
