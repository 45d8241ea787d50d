import type { Metrics } from '@shared/learning/metrics'
import { GAUSSIAN_SHAPE, lambdaOf, type TrainingRun } from '@shared/learning/settings'
import { type Finding, findingIn } from '../../figure/chapter'
import { collapseCases, collapseOf, TREND } from '../common/run-findings'
import type { History } from './history'
import { blameFor, hasEveryCoordinate, obstacles, recoveryOf, tryAgain } from './recovery'

/** From this w₁ on, a run has little room left for such a rise. */
const MOSTLY_LINEAR = 0.8

const question = { en: 'The encoder sees only $x$. Can it find $z$?', zh: '编码器只看得到 $x$。它能找回 $z$ 吗？' }
const anyQ = {
  en: 'Every rotation and every mirror ties, so another seed ends at another Q.',
  zh: '所有旋转与镜像都并列最优，换一个种子会得到另一个 Q。',
}
const cases = {
  ...obstacles,
  ...collapseCases,
  overpowered: {
    ...collapseCases.overpowered,
    reason: {
      en: 'A larger λ or a smaller learning rate may hold it open.',
      zh: '加大 λ 或减小学习率，也许能把它撑住。',
    },
  },
  pending: { headline: question },
  untrained: { headline: question },
  changed: {
    headline: question,
    reason: {
      en: 'The settings have changed since the last run, so this encoder is untrained.',
      zh: '设置在上次训练之后有改动，所以这个编码器尚未训练。',
    },
  },
  catchingUp: { headline: { en: 'Training up to this point of the run…', zh: '正在训练到这一步…' } },
  searching: {
    headline: { en: 'So far, little of the spectrum has moved into degree 1', zh: '到目前为止，移入一阶的谱还很少' },
  },
  draining: { headline: { en: 'Alignment drains the spectrum into degree 1', zh: '对齐把谱赶进一阶' } },
  mostlyLinear: { headline: { en: 'Most of the spectrum already lies in degree 1', zh: '大部分谱已经在一阶' } },
  rotation: {
    headline: {
      en: 'From scrambled views alone, it has learned a rotation',
      zh: '只凭被打乱的观测，它学到了一个旋转',
    },
    reason: anyQ,
  },
  mirror: {
    headline: {
      en: 'From scrambled views alone, it has learned a rotation and a mirror',
      zh: '只凭被打乱的观测，它学到了一个旋转加镜像',
    },
    reason: anyQ,
  },
  skewed: {
    headline: {
      en: 'It has found $z$ linearly, but stretched or off centre',
      zh: '它线性地找回了 $z$，但有伸缩或偏移',
    },
    reason: {
      en: 'Only zero mean and unit covariance make a linear map a rotation or a mirror.',
      zh: '只有均值为零、协方差为单位阵，线性映射才是旋转或镜像。',
    },
  },
  gaussianised: {
    headline: {
      en: 'It has found the Gaussian $u$ behind $z$, which is not linear in $z$',
      zh: '它找到的是 $z$ 背后的高斯变量 $u$，而 $u$ 不是 $z$ 的线性函数',
    },
    reason: {
      en: 'This world is not Gaussian. The spectrum is that of h as a function of u, and the scores compare h with z.',
      zh: '这个世界不是高斯的。谱把 h 看作 u 的函数，而各项指标比较的是 h 与 z。',
    },
  },
  rough: {
    headline: {
      en: 'This run has come close, but $h$ is still a little bent',
      zh: '这次训练已经很接近，但 $h$ 仍有些弯曲',
    },
    reason: tryAgain,
  },
  partial: {
    headline: { en: 'This run has recovered $z$ only in part', zh: '这次训练只部分地找回了 $z$' },
    reason: tryAgain,
  },
  nothing: {
    headline: { en: 'This run has recovered next to nothing of $z$', zh: '这次训练几乎没有找回 $z$' },
    reason: tryAgain,
  },
}

function caseOf(run: TrainingRun, now: Metrics, start: Metrics, ended: boolean): keyof typeof cases {
  const collapse = collapseOf(start, now, { isFree: lambdaOf(run.settings, run.rho) === 0, ended })
  if (collapse) return collapse

  const obstacle = blameFor(run, hasEveryCoordinate(now))
  if (obstacle) return obstacle
  // The verdict waits for the end, since a run crosses any tolerance many times on its way.
  if (!ended && now.linearShare > start.linearShare + TREND) return 'draining'
  if (!ended) return now.linearShare > MOSTLY_LINEAR ? 'mostlyLinear' : 'searching'
  const recovery = recoveryOf(now)
  if (recovery !== 'linear') return recovery
  return run.settings.shape === GAUSSIAN_SHAPE ? (now.form.orthogonal ?? 'skewed') : 'gaussianised'
}

/** What the checkpoint on show amounts to. `hasOlderRun` tells that a run with other settings came before. */
export function trainFinding(run: TrainingRun, history: History, hasOlderRun: boolean): Finding {
  const { checkpoints, checkpoint, position, end, diverged, isBehind } = history
  if (isBehind) return findingIn(cases, 'catchingUp')
  if (!checkpoint) return findingIn(cases, 'pending')
  if (diverged && position === end) return { id: 'diverged', headline: diverged }
  if (checkpoint.step === 0) return findingIn(cases, hasOlderRun ? 'changed' : 'untrained')
  const ended = checkpoint.step === run.settings.steps
  return findingIn(cases, caseOf(run, checkpoint.metrics, checkpoints[0].metrics, ended))
}
