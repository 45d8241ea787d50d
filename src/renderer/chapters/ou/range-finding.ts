import { readoutTex } from '@shared/base/readout'
import type { Finding } from '../../figure/chapter'
import { tieAt } from '../common/facts'

/** The range of ρ that is usual in practice. No theorem singles it out. */
export const PRACTICE = { min: 0.8, max: 0.95 }

const reason = {
  en: 'The theorem holds for every ρ strictly between 0 and 1.',
  zh: '只要 ρ 严格介于 0 和 1 之间，定理都成立。',
}

export function assessRange(rho: number): Finding {
  const tie = tieAt(rho)
  if (tie) return { id: 'tie', headline: tie }
  const value = `$\\rho=${readoutTex(rho)}$`
  const headlines = {
    below: {
      en: `At ${value} a pair is less alike than is usual in practice`,
      zh: `${value} 时，样本对不如实践中常用的那么相似`,
    },
    within: {
      en: `At ${value} a pair is alike but not the same, as is usual in practice`,
      zh: `${value} 时，样本对相似而不相同，正是实践中常用的情形`,
    },
    above: {
      en: `At ${value} a pair is more alike than is usual in practice`,
      zh: `${value} 时，样本对比实践中常用的更加相似`,
    },
  }
  const id = rho < PRACTICE.min ? 'below' : rho > PRACTICE.max ? 'above' : 'within'
  return { id, headline: headlines[id], reason }
}
