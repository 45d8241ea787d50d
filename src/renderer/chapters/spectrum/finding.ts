import type { MapAssessment } from '@shared/maps/assessment'
import { type Finding, findingIn } from '../../figure/chapter'
import { constantCase, tieFinding } from '../common/findings'

const mapCases = {
  pending: { headline: { en: 'The spectrum predicts the correlation', zh: '谱可以预测相关系数' } },
  constant: constantCase,
  linear: {
    headline: {
      en: 'With its weight at degree 1, a map keeps the full $\\rho$',
      zh: '权重集中在一阶时，映射保留完整的 $\\rho$',
    },
  },
  nearlyLinear: {
    headline: {
      en: 'With nearly all its weight at degree 1, this map keeps nearly $\\rho$',
      zh: '权重几乎全在一阶，这个映射保留了几乎完整的 $\\rho$',
    },
  },
  nonlinear: { headline: { en: 'Weight at higher degrees costs correlation', zh: '权重落在高阶，就要损失相关性' } },
}

const unbeaten = { en: 'No choice of weights can beat $\\rho$', zh: '无论怎样选权重，都超不过 $\\rho$' }

const beatCases = {
  pending: { headline: unbeaten },
  constant: constantCase,
  linear: {
    headline: unbeaten,
    reason: { en: 'This function is linear, and just reaches ρ.', zh: '这个函数是线性的，恰好达到 ρ。' },
  },
  nonlinear: {
    headline: unbeaten,
    reason: { en: 'This function is not linear, and falls short of ρ.', zh: '这个函数不是线性的，达不到 ρ。' },
  },
}

/** A tie holds for any spectrum, admissible or not. */
const everySpectrumTies = (rho: number): Finding => ({
  ...tieFinding(rho),
  headline: {
    en: `At $\\rho=${rho}$ every spectrum ties: the correlation is ${rho}`,
    zh: `$\\rho=${rho}$ 时所有的谱并列：相关系数都是 ${rho}`,
  },
})

function caseOf(assessment?: MapAssessment) {
  if (!assessment) return 'pending'
  if (assessment.constant) return 'constant'
  if (assessment.tie) return 'tie'
  return assessment.linear ? 'linear' : 'nonlinear'
}

export function mapFinding(rho: number, assessment?: MapAssessment): Finding {
  const id = caseOf(assessment)
  if (id === 'tie') return everySpectrumTies(rho)
  return findingIn(mapCases, id === 'linear' && assessment?.precision === 'trained' ? 'nearlyLinear' : id)
}

export function beatFinding(rho: number, assessment?: MapAssessment): Finding {
  const id = caseOf(assessment)
  return id === 'tie' ? everySpectrumTies(rho) : findingIn(beatCases, id)
}
