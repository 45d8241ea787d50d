import { clamp } from '@shared/base/numbers'
import { decayLags } from '@shared/engine/jobs/decay'
import { interpolationWeights } from '@shared/math/ou'
import { type Finding, findingIn } from '../../figure/chapter'

const stepCases = {
  shrinks: {
    headline: {
      en: 'A step keeps each Hermite shape, and shrinks it by $\\rho^d$',
      zh: '一步之后，Hermite 多项式形状不变，只缩小为 $\\rho^d$ 倍',
    },
  },
  unchanged: {
    headline: {
      en: 'At $\\rho=1$ a step changes nothing, so no degree shrinks',
      zh: '$\\rho=1$ 时一步什么也不改变，各阶都不缩小',
    },
  },
  erased: {
    headline: { en: 'At $\\rho=0$ one step erases every degree alike', zh: '$\\rho=0$ 时，一步就把各阶全部抹去' },
  },
}

export const stepFinding = (rho: number): Finding =>
  findingIn(stepCases, rho === 1 ? 'unchanged' : rho === 0 ? 'erased' : 'shrinks')

const timeCases = {
  dissolving: {
    headline: {
      en: 'Fine patterns dissolve first, while degree 1 lingers',
      zh: '细密的图案最先消散，一阶成分留得最久',
    },
  },
  dissolved: {
    headline: {
      en: 'By now even degree 1, the last to go, has all but dissolved',
      zh: '到此刻，连留得最久的一阶也几乎消散了',
    },
  },
  unchanged: {
    headline: {
      en: 'At $\\rho=1$ the points never move, so no pattern dissolves',
      zh: '$\\rho=1$ 时点从不移动，任何图案都不消散',
    },
  },
  erased: stepCases.erased,
}

/** With less than this share left, a pattern cannot be seen, and nearly all of its chart is under a log axis. */
const FAINT = 0.05

/** What is left of the painted patterns after `step` steps, which need not be whole. */
export function assessDecay(rho: number, step: number) {
  const whole = Math.floor(step)
  // Between whole steps the cloud is a blend of two, and this is that blend's correlation with the start.
  const [before, after] = interpolationWeights(step - whole, rho)
  const correlation = (before + after * rho) * rho ** whole
  const lag = clamp(whole, 1, decayLags.max)
  const id = rho === 1 ? 'unchanged' : rho === 0 ? 'erased' : correlation < FAINT ? 'dissolved' : 'dissolving'
  return {
    finding: findingIn(timeCases, id),
    step,
    /** The whole number of steps that is charted against degree. */
    lag,
    left: (degree: number) => correlation ** degree,
    isFaintAfter: (steps: number) => rho ** steps < FAINT,
  }
}

export type DecayAssessment = ReturnType<typeof assessDecay>
