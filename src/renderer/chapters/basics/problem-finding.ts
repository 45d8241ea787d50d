import { fixed } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import type { ArmEncoding } from '@shared/engine/jobs/learning/arm-encoding'
import { type Finding, findingIn } from '../../figure/chapter'
import type { EncoderStudy } from './encoders'
import type { Settings } from './settings'

const question = {
  en: 'An encoder sees only pictures. Can it find the hidden angles?',
  zh: '编码器只看得到图片。它能找回隐藏的角度吗？',
}
const madeFromZ = {
  en: 'This encoder is a formula of z, made to show a possibility. It does not read the picture.',
  zh: '这个编码器是用 z 的公式构造的，只为展示一种可能，它并不读取图片。',
}
const madeFromPairs = {
  en: 'The network was trained on pairs of pictures with the two demands alone, and never saw z.',
  zh: '这个网络只用成对的图片和两条要求来训练，从未见过 z。',
}

const cases = {
  pending: { headline: question },
  untrained: { headline: question },
  scrambled: {
    headline: {
      en: 'A Gaussian cloud is not enough: this encoder scrambles the poses',
      zh: '仅有高斯点云还不够：这个编码器把姿势打乱了',
    },
    reason: madeFromZ,
  },
  ideal: {
    headline: {
      en: 'The goal: recover the hidden $z$ from pictures, up to a rotation',
      zh: '目标：从图片中找回隐藏的 $z$，至多差一个旋转',
    },
    reason: madeFromZ,
  },
  training: { headline: { en: 'Training on pairs of pictures…', zh: '正在用成对的图片训练…' } },
  rotation: {
    headline: {
      en: 'Trained on pictures alone, $h$ is very nearly a rotation of $z$',
      zh: '只用图片训练，$h$ 就几乎是 $z$ 的一个旋转',
    },
    reason: madeFromPairs,
  },
  mirror: {
    headline: {
      en: 'Trained on pictures alone, $h$ is very nearly $z$, turned and mirrored',
      zh: '只用图片训练，$h$ 就几乎是 $z$ 的旋转加镜像',
    },
    reason: madeFromPairs,
  },
  missed: {
    headline: { en: 'This training run has not found a rotation of $z$', zh: '这次训练没有找到 $z$ 的旋转' },
    reason: madeFromPairs,
  },
}

export function problemFinding({ encoder }: Settings, study: EncoderStudy): Finding {
  if (encoder !== 'trained') return findingIn(cases, encoder === 'rotation' ? 'ideal' : encoder)
  const { progress, diverged } = study.chosen()
  if (diverged) return { id: 'diverged', headline: diverged }
  if (progress !== undefined) return findingIn(cases, 'training')
  return findingIn(cases, study.isCurrent() ? (study.encoded()?.orthogonal ?? 'missed') : 'pending')
}

/** The root mean square distance within pairs, as a share of that between unrelated pictures. */
export const closenessOf = ({ loss, unrelated }: ArmEncoding): number => Math.sqrt(loss.measured / unrelated)

export function closenessWords(encoding: ArmEncoding): Phrase {
  if (!(encoding.unrelated > 0)) return { en: 'Every picture lands on one point.', zh: '所有图片都落在同一个点上。' }
  const percent = Math.round(100 * closenessOf(encoding))
  return {
    en: `A pair lands about ${percent}% as far apart as two unrelated pictures.`,
    zh: `一对图片的距离约为两张无关图片的 ${percent}%。`,
  }
}

/** Decoding by the nearest stored frames makes even a rotation's plan up to this much longer than the shortest. */
const DIRECT_UNDER = 1.05

export function assessPlan({ route, shortest }: ArmEncoding): { isDirect: boolean; words: Phrase } {
  const ratio = route.length / shortest.length
  if (ratio < DIRECT_UNDER)
    return {
      isDirect: true,
      words: {
        en: 'The arm takes the direct way from the first pose to the last.',
        zh: '机械臂从第一个姿势径直转到最后一个。',
      },
    }
  const times = fixed(ratio, 1)
  return {
    isDirect: false,
    words: {
      en: `A detour, ${times} times as long as the shortest way (grey).`,
      zh: `绕了路：长度是最短路径（灰色）的 ${times} 倍。`,
    },
  }
}
