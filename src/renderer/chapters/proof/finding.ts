import type { MapAssessment } from '@shared/maps/assessment'
import { type Finding, findingIn } from '../../figure/chapter'
import { brokenReasons, constantCase, tieFinding } from '../common/findings'
import { statements } from './statements'

const [BOUND, TOTAL, ORTHOGONAL] = [3, 4, 6]

const cases = {
  constant: constantCase,
  mean: {
    headline: { en: 'This step needs a mean of 0, which this map lacks', zh: '这一步要求均值为 0，而这个映射不满足' },
    reason: brokenReasons.mean,
  },
  covariance: {
    headline: {
      en: 'This step needs $\\mathrm{Cov}\\,h=I$, which this map lacks',
      zh: '这一步要求 $\\mathrm{Cov}\\,h=I$，而这个映射不满足',
    },
    reason: brokenReasons.covariance,
  },
  nonlinear: {
    headline: { en: 'This step needs a linear map, and this one is not', zh: '这一步只适用于线性映射，而这个映射不是' },
    reason: {
      en: 'This map has weight above degree 1, so no matrix describes it.',
      zh: '这个映射有高于一阶的权重，所以没有矩阵能描述它。',
    },
  },
  singular: {
    headline: {
      en: 'This matrix flattens the sphere, so the constraint rules it out',
      zh: '这个矩阵把球面压扁了，所以被约束排除',
    },
    reason: {
      en: 'A has lost a direction, which no stretching brings back.',
      zh: 'A 丢掉了一个方向，怎样拉伸都无法恢复。',
    },
  },
  rotation: {
    headline: { en: 'This matrix keeps the unit sphere: it is a rotation', zh: '这个矩阵保持单位球面：它是一个旋转' },
  },
  mirror: {
    headline: { en: 'This matrix keeps the unit sphere: it is a mirror', zh: '这个矩阵保持单位球面：它是一个镜像' },
  },
}

const tolerances = {
  exact: undefined,
  typed: { en: 'That holds to within the digits typed.', zh: '这在所输位数内成立。' },
  trained: { en: 'That holds as nearly as training gets.', zh: '这在训练的容差内成立。' },
}

/** Whether there is a matrix A that the constraint would change into one orthogonal matrix. */
export const canImpose = (assessment?: MapAssessment): boolean =>
  !!assessment?.linear && !assessment.singular && !assessment.checks.covariance

/** A step states its part of the proof, unless the map or ρ on show lies outside that part. */
export function stepFinding(step: number, rho: number, assessment?: MapAssessment): Finding {
  const headline = statements[step - 1].title
  if (!assessment) return { id: 'pending', headline }
  const { constant, linear, singular, orthogonal, whitened, checks, tie, precision } = assessment
  if (step === ORTHOGONAL) {
    if (!linear) return findingIn(cases, 'nonlinear')
    if (singular) return findingIn(cases, 'singular')
    if (orthogonal) return { ...findingIn(cases, orthogonal), reason: tolerances[precision] }
    if (checks.covariance) return findingIn(cases, 'mean')
  } else if (step === TOTAL && !whitened) return findingIn(cases, checks.mean ? 'covariance' : 'mean')
  else if (constant) return findingIn(cases, 'constant')
  else if (tie && (step === BOUND || step === TOTAL)) return tieFinding(rho)
  return { id: 'applies', headline }
}
