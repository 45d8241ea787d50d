import type { ArmRun } from '@shared/learning/pixels/arm-run'
import { wrappedLimit } from '@shared/math/wrapping'
import { type Finding, findingIn } from '../../figure/chapter'
import { collapseCases, collapseOf, NOTHING_RECOVERED, RECOVERED, tieCases, TREND } from '../common/run-findings'
import type { History } from './history'
import type { Scores } from './trained'

/** Under this limit of R², the wrapping of angles shows in the scores. */
const WRAPS_UNDER = 0.99

export const wraps = ({ arm }: ArmRun): boolean => wrappedLimit(arm.spread) < WRAPS_UNDER

export const hasEveryJoint = ({ r2ByLatent }: Scores): boolean => Math.min(...r2ByLatent) >= RECOVERED

export function tieOf({ rhos }: ArmRun): keyof typeof tieCases | undefined {
  if (rhos.every((rho) => rho === 0)) return 'unrelated'
  return rhos.every((rho) => rho === 1) ? 'identical' : undefined
}

const question = {
  en: 'The encoder gets only pixels. Can it find the angles?',
  zh: '编码器只看得到像素。它能找回角度吗？',
}
const anyQ = {
  en: 'The loss is the same for every rotation and mirror of h, so the seed decides which Q it ends at.',
  zh: 'h 的任何旋转与镜像损失都相同，所以最终得到哪个 Q 取决于种子。',
}

const cases = {
  ...tieCases,
  ...collapseCases,
  pending: { headline: question },
  untrained: { headline: question },
  catchingUp: { headline: { en: 'Training on pairs of pictures…', zh: '正在用成对的图片训练…' } },
  searching: {
    headline: {
      en: 'So far, training has added little to what $h$ tells of the angles',
      zh: '到目前为止，训练还没让 $h$ 多反映多少角度信息',
    },
  },
  unfolding: {
    headline: { en: 'As pairs are pulled together, the tangle unfolds', zh: '样本对被拉近，纠缠随之展开' },
  },
  rotation: {
    headline: {
      en: 'From pixels alone, it has learned the angles up to a rotation',
      zh: '只凭像素，它学到了各个角度，只差一个旋转',
    },
    reason: anyQ,
  },
  mirror: {
    headline: {
      en: 'From pixels alone, it has learned the angles up to a rotation and a mirror',
      zh: '只凭像素，它学到了各个角度，只差一个旋转加镜像',
    },
    reason: anyQ,
  },
  skewed: {
    headline: {
      en: 'It has found the angles linearly, but stretched or off centre',
      zh: '它线性地找回了角度，但有伸缩或偏移',
    },
  },
  rough: {
    headline: { en: 'It has found every angle, but $h$ is a little bent', zh: '每个角度都找到了，但 $h$ 有些弯曲' },
  },
  partial: { headline: { en: 'This run has recovered the angles only in part', zh: '这次训练只部分地找回了角度' } },
  nothing: {
    headline: { en: 'This run has recovered next to nothing of the angles', zh: '这次训练几乎没有找回角度' },
  },
}

export const wrapReason = {
  en: 'At this spread some angles pass half a turn, and a picture cannot tell them from those a whole turn away.',
  zh: '在这个幅度下，有些角度会超过半圈，而图片无法区分相差整圈的角度。',
}

function verdictOn(scores: Scores): keyof typeof cases {
  if (!hasEveryJoint(scores)) return scores.r2 < NOTHING_RECOVERED ? 'nothing' : 'partial'
  return scores.form.linear ? (scores.form.orthogonal ?? 'skewed') : 'rough'
}

/** What the checkpoint on show amounts to. */
export function encoderFinding({ run, scores, checkpoints, position, end, isBehind, diverged }: History): Finding {
  if (isBehind) return findingIn(cases, 'catchingUp')
  if (!scores) return findingIn(cases, 'pending')
  if (diverged && position === end) return { id: 'diverged', headline: diverged }
  if (position < 1) return findingIn(cases, 'untrained')
  const [start, ended] = [checkpoints[0].metrics, position === end]
  const stopped = collapseOf(start, scores, { isFree: run.objective === 'alignment', ended }) ?? tieOf(run)
  if (stopped) return findingIn(cases, stopped)
  // The verdict waits for the end, since a run crosses any tolerance many times on its way.
  if (!ended) return findingIn(cases, scores.r2 > start.r2 + TREND ? 'unfolding' : 'searching')
  const verdict = findingIn(cases, verdictOn(scores))
  return wraps(run) ? { ...verdict, reason: wrapReason } : verdict
}
