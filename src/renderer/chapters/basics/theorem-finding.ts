import type { Phrase } from '@shared/base/phrase'
import { readoutTex } from '@shared/base/readout'
import { isTie, type MapAssessment } from '@shared/maps/assessment'
import { type Finding, findingIn } from '../../figure/chapter'
import { numberTex } from '../../figure/charts/format'
import { tieAt } from '../common/facts'
import type { MapStudy } from '../common/map-study'
import type { HypothesisId } from './hypotheses'

/** How the scene's map and ρ fare against one line of the theorem. There is no verdict where the line does not apply. */
export interface Check {
  holds?: boolean
  words: Phrase
}

const waiting: Check = { words: { en: 'Checking…', zh: '检查中…' } }

const hedges: Record<MapAssessment['precision'], Phrase> = {
  exact: { en: '', zh: '' },
  typed: { en: ', to the digits typed', zh: '（在所输位数内）' },
  trained: { en: ', as near as training gets', zh: '（在训练的容差内）' },
}

const passing = ({ en, zh }: Phrase, { precision }: MapAssessment): Check => ({
  holds: true,
  words: { en: en + hedges[precision].en, zh: zh + hedges[precision].zh },
})

const faults = {
  mean: { en: 'This map’s mean is not 0', zh: '这个映射的均值不为 0' },
  covariance: { en: 'This map’s covariance is not $I$', zh: '这个映射的协方差不是 $I$' },
  shape: { en: 'This map’s output is not Gaussian', zh: '这个映射的输出不是高斯的' },
}

function constraintCheck(assessment?: MapAssessment): Check {
  if (assessment?.broken) return { holds: false, words: faults[assessment.broken] }
  return assessment?.checks.shape ? passing({ en: 'This map meets it', zh: '这个映射满足' }, assessment) : waiting
}

function optimumCheck({ assessment, loss, floor }: MapStudy): Check {
  if (!assessment || !loss) return waiting
  if (assessment.broken)
    return { words: { en: 'Only maps that meet 3 compete', zh: '只有满足第 3 条的映射才参与比较' } }
  const [own, least] = [numberTex(loss.value), numberTex(floor)]
  if (assessment.floor === 'on') return passing({ en: `$L=${own}$, the least`, zh: `$L=${own}$，已是最小` }, assessment)
  // Such a loss is no higher than a rotation's only because it is rounded, or because the variances fall a little short.
  if (assessment.floor === 'under' || own === least)
    return { holds: false, words: { en: 'A nonlinear part adds to $L$', zh: '非线性成分抬高了 $L$' } }
  return {
    holds: false,
    words: { en: `$L\\approx ${own}$; a rotation has $${least}$`, zh: `$L\\approx ${own}$，而旋转只有 $${least}$` },
  }
}

function conclusionCheck(assessment?: MapAssessment): Check {
  if (!assessment) return waiting
  if (!assessment.orthogonal)
    return { holds: false, words: { en: 'This map is not of that form', zh: '这个映射不是这种形式' } }
  return assessment.orthogonal === 'mirror'
    ? passing({ en: 'This map is a mirror', zh: '这个映射是镜像' }, assessment)
    : passing({ en: 'This map is a rotation', zh: '这个映射是旋转' }, assessment)
}

/** Each check is a function, so that a hidden line asks the workers for nothing. */
export const checksOf = (study: MapStudy, rho: number): Record<HypothesisId | 'conclusion', () => Check> => ({
  world: () => ({ holds: true, words: { en: 'Here $z$ is drawn that way', zh: '这里的 $z$ 正是这样抽取的' } }),
  transition: () => ({
    holds: !isTie(rho),
    words: { en: `Here $\\rho=${readoutTex(rho)}$`, zh: `这里 $\\rho=${readoutTex(rho)}$` },
  }),
  constraint: () => constraintCheck(study.assessment),
  optimum: () => optimumCheck(study),
  conclusion: () => conclusionCheck(study.assessment),
})

const cases = {
  pending: { headline: { en: 'When must an encoder recover the world?', zh: '编码器何时必定还原世界？' } },
  applies: {
    headline: {
      en: 'This map meets every hypothesis, so it can only turn or mirror $z$',
      zh: '这个映射满足全部假设，所以它只能旋转或镜像 $z$',
    },
  },
  nearly: {
    headline: {
      en: 'This map nearly meets every hypothesis, and nearly turns or mirrors $z$',
      zh: '这个映射近似满足全部假设，也近似是 $z$ 的旋转或镜像',
    },
  },
  constraint: {
    headline: {
      en: 'This map fails hypothesis 3, so the theorem says nothing of it',
      zh: '这个映射不满足假设 3，所以定理不适用于它',
    },
  },
  optimum: {
    headline: {
      en: 'This map fails hypothesis 4: Gaussian output alone is not enough',
      zh: '这个映射不满足假设 4：仅有高斯输出还不够',
    },
  },
}

export function theoremFinding(study: MapStudy, rho: number): Finding {
  const tie = tieAt(rho)
  if (tie) return { id: 'tie', headline: tie }
  const checks = checksOf(study, rho)
  for (const id of ['constraint', 'optimum'] as const) {
    const { holds } = checks[id]()
    if (!holds) return findingIn(cases, holds === false ? id : 'pending')
  }
  return findingIn(cases, study.assessment?.precision === 'exact' ? 'applies' : 'nearly')
}
