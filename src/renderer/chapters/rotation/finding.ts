import type { Phrase } from '@shared/base/phrase'
import { mapFamily } from '@shared/document/map-spec'
import type { MapAssessment } from '@shared/maps/assessment'
import { type Finding, findingIn } from '../../figure/chapter'
import { brokenReasons, tieFinding } from '../common/findings'
import type { MapStudy } from '../common/map-study'
import type { Context } from './settings'

const cases = {
  pending: { headline: { en: 'What does this map do to the latent space?', zh: '这个映射对潜空间做了什么？' } },
  scrambled: {
    headline: {
      en: 'Gaussian output is not enough: scrambling raises the loss',
      zh: '仅有高斯输出还不够：打乱会抬高损失',
    },
  },
  nonlinear: { headline: { en: 'Any nonlinear part raises the alignment loss', zh: '任何非线性成分都会抬高对齐损失' } },
  trainedNonlinear: {
    headline: { en: 'The trained encoder has not found a linear map', zh: '训练得到的编码器没有找到线性映射' },
  },
  mean: {
    headline: { en: 'This map breaks the constraint: its mean is not 0', zh: '这个映射违反了约束：均值不为 0' },
    reason: brokenReasons.mean,
  },
  covariance: {
    headline: {
      en: 'This map breaks the constraint: its covariance is not $I$',
      zh: '这个映射违反了约束：协方差不是 $I$',
    },
    reason: brokenReasons.covariance,
  },
  shape: {
    headline: {
      en: 'This map breaks the constraint: its output is not Gaussian',
      zh: '这个映射违反了约束：输出不是高斯的',
    },
    reason: brokenReasons.shape,
  },
  notHome: {
    headline: { en: 'No rotation or mirror can bring this map home', zh: '任何旋转或镜像都无法把这个映射还原' },
  },
}

const names = {
  rotation: { en: 'rotation', zh: '旋转' },
  mirror: { en: 'mirror', zh: '镜像' },
}

type Orthogonal = NonNullable<MapAssessment['orthogonal']>

function orthogonalHeadline(kind: Orthogonal, { precision }: MapAssessment): Phrase {
  const { en, zh } = names[kind]
  if (precision === 'typed')
    return { en: `This map is a ${en}, to within the digits typed`, zh: `在所输位数内，这个映射是一个${zh}` }
  if (precision === 'trained')
    return { en: `The trained encoder has found a ${en}`, zh: `训练得到的编码器找到了一个${zh}` }
  return kind === 'mirror'
    ? { en: 'A mirror image aligns just as well as a rotation', zh: '镜像与旋转对齐得一样好' }
    : { en: 'The best encoder only rotates the latent space', zh: '最优编码器只是把潜空间旋转了一下' }
}

function homeHeadline(kind: Orthogonal, { precision }: MapAssessment): Phrase {
  const { en, zh } = names[kind]
  const outcome = {
    exact: { en: 'every point is home', zh: '每个点都回到原位' },
    typed: { en: 'every point is home, to the digits typed', zh: '每个点都在所输位数内回到原位' },
    trained: { en: 'the cloud is nearly home', zh: '点云几乎回到原位' },
  }[precision]
  return { en: `Undo one fitted ${en}, and ${outcome.en}`, zh: `撤销拟合出的${zh}，${outcome.zh}` }
}

/** A quiz says only what the lamps say. */
function quizHeadline(name: string | null, isGaussian: boolean): Phrase {
  if (!name)
    return isGaussian
      ? { en: 'Both clouds are Gaussian. Is this map linear?', zh: '两团点云都是高斯的。这个映射是线性的吗？' }
      : cases.pending.headline
  return isGaussian
    ? { en: `Cloud ${name} is Gaussian. Is its map linear?`, zh: `点云 ${name} 是高斯的。它的映射是线性的吗？` }
    : { en: `Cloud ${name}: is its map linear?`, zh: `点云 ${name}：它的映射是线性的吗？` }
}

export function findingOf({ scene, settings }: Context, { assessment }: MapStudy): Finding {
  if (settings.quiz) {
    const isGaussian = !!assessment?.checks.shape && assessment.whitened
    return { id: 'quiz', headline: quizHeadline(settings.quizName, isGaussian) }
  }
  if (!assessment) return findingIn(cases, 'pending')
  const { orthogonal, broken, tie, precision } = assessment
  if (settings.aligned === 1)
    return orthogonal ? { id: 'home', headline: homeHeadline(orthogonal, assessment) } : findingIn(cases, 'notHome')
  if (broken) return findingIn(cases, broken)
  if (tie) return tieFinding(scene.rho)
  if (orthogonal) return { id: orthogonal, headline: orthogonalHeadline(orthogonal, assessment) }
  if (precision === 'trained') return findingIn(cases, 'trainedNonlinear')
  return findingIn(cases, mapFamily(scene.map) ? 'scrambled' : 'nonlinear')
}
