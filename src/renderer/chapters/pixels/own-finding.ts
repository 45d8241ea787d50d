import type { Phrase } from '@shared/base/phrase'
import type { OwnResult } from '@shared/data/observations/result'
import { assessOwn, type OwnFinding } from '@shared/data/observations/verdict'
import type { Finding } from '../../figure/chapter'
import { numberTex } from '../../figure/charts/format'

const waiting: Finding = {
  id: 'pending',
  headline: { en: 'What can be learned from your own observations?', zh: '从你自己的观测中能学到什么？' },
}

/** Only the two cases that have measured z speak of it as found or not. */
export function ownFinding(result: OwnResult | null): Finding {
  if (!result) return waiting
  const { finding, verdict, carried } = assessOwn(result.scores)
  const [r2, all] = [`$R^2=${numberTex(result.scores.r2 ?? 0)}$`, result.dimension]
  const headlines: Record<OwnFinding, Phrase> = {
    undecided: { en: 'These pairs are too few to show any learning', zh: '样本对太少，无法表明学到了什么' },
    memorised: { en: 'Nothing was learned: the encoder only memorised', zh: '没有学到任何东西：编码器只是死记硬背' },
    nothing: { en: 'Nothing was learned from these pairs', zh: '从这些样本对中没有学到任何东西' },
    recovered: { en: `$z$ can be read linearly from $h$: held-out ${r2}`, zh: `可以从 $h$ 线性读出 $z$：留出 ${r2}` },
    unrecovered: {
      en: `Not all of $z$ can be read from $h$ linearly: held-out ${r2}`,
      zh: `无法从 $h$ 线性读出 $z$ 的全部：留出 ${r2}`,
    },
    fewer: {
      en: `Only ${carried} of the ${all} directions of $h$ can be seen to last a step`,
      zh: `$h$ 的 ${all} 个方向中，只有 ${carried} 个看得出延续到下一步`,
    },
    overfitted: {
      en: '$h$ fits the training pairs much better than new ones',
      zh: '$h$ 在训练样本对上远好于新的样本对',
    },
    frozen: { en: '$h$ holds something that hardly changes within a pair', zh: '$h$ 保留了样本对之内几乎不变的东西' },
    consistent: {
      en: '$h$ could be a rotation of the latents, though only $z$ could prove it',
      zh: '$h$ 可能是潜变量的旋转，但只有 $z$ 才能证实',
    },
    predictable: {
      en: '$h$ predicts its next step, but not as a rotation of an OU world would',
      zh: '$h$ 能预测自己的下一步，但不像 OU 世界的旋转',
    },
  }
  return { id: finding, headline: headlines[finding], reason: verdict }
}
