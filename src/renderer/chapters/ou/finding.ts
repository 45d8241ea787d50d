import { type Finding, findingIn } from '../../figure/chapter'
import type { Words } from '../../figure/marks'
import type { Context } from './settings'

const cases = {
  parent: {
    headline: { en: 'A positive pair is one step of a particle on a spring', zh: '正样本对，就是弹簧上的粒子走了一步' },
  },
  siblings: {
    headline: {
      en: 'Two children of one point correlate at $\\rho^2$, not $\\rho$',
      zh: '同一点的两个子样本，相关系数是 $\\rho^2$ 而非 $\\rho$',
    },
  },
  identical: {
    headline: {
      en: 'At $\\rho=1$ no time passes, so a pair is one point twice',
      zh: '$\\rho=1$ 时时间没有流逝，样本对就是同一个点',
    },
  },
  independent: {
    headline: {
      en: 'At $\\rho=0$ a particle forgets its start, so a pair is unrelated',
      zh: '$\\rho=0$ 时粒子完全忘掉起点，样本对互不相关',
    },
  },
}

const moving = {
  clusterHeading: { en: 'A released cluster relaxes', zh: '释放的粒子群逐渐弛豫' },
  stepHeading: { en: 'One step: shrink, then add noise', zh: '走一步：先收缩，再加噪声' },
}

const headings = {
  parent: moving,
  siblings: moving,
  identical: {
    clusterHeading: { en: 'A released cluster stays where it is', zh: '释放的粒子群停在原处' },
    stepHeading: { en: 'One step: no shrinking, and no noise', zh: '走一步：不收缩，也没有噪声' },
  },
  independent: { ...moving, clusterHeading: { en: 'A cluster relaxes in one step', zh: '粒子群一步就达到平衡' } },
}

interface ProcessAssessment {
  finding: Finding
  clusterHeading: Words
  stepHeading: Words
}

export function assessProcess({ scene: { rho }, settings: { pairing } }: Context): ProcessAssessment {
  const id = rho === 1 ? 'identical' : rho === 0 ? 'independent' : pairing
  return { finding: findingIn(cases, id), ...headings[id] }
}
