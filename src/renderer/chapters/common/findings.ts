import type { Phrase } from '@shared/base/phrase'
import type { Hypothesis } from '@shared/maps/assessment'
import type { Finding } from '../../figure/chapter'
import { tieAt } from './facts'

/** The finding at ρ = 0 or 1. */
export const tieFinding = (rho: number): Finding => ({
  id: 'tie',
  headline: tieAt(rho) ?? '',
  reason: {
    en: 'Every power of this ρ is the same number, so the loss cannot tell one degree from another.',
    zh: '这个 ρ 的各次幂都相等，所以损失分辨不出不同的阶。',
  },
})

/** What follows when one part of the constraint fails. */
export const brokenReasons: Record<Hypothesis, Phrase> = {
  mean: {
    en: 'The theorem needs a mean of 0, so it says nothing of this map.',
    zh: '定理要求均值为 0，所以它不适用于这个映射。',
  },
  covariance: {
    en: 'The theorem needs Cov h = I: without that, a map could lower its loss just by shrinking.',
    zh: '定理要求 Cov h = I：否则映射只需缩小，就能降低损失。',
  },
  shape: {
    en: 'The mean and the covariance are right, and they are all that the floor needs.',
    zh: '均值和协方差都符合要求，而下界只需要这两条。',
  },
}

export const constantCase = {
  headline: { en: 'A constant map has no variance to share among degrees', zh: '常值映射没有方差可以分给各阶' },
}
