import { readoutTex } from '@shared/base/readout'
import { type NoisyStep, varianceAtStep } from '@shared/engine/jobs/stationarity'
import type { Finding } from '../../figure/chapter'
import type { Words } from '../../figure/marks'

export interface StepAssessment {
  step: NoisyStep
  /** The variance of z′, as a number and as TeX that reads 1 only if the cloud is kept. */
  variance: number
  varianceTex: string
  /** The factor of η, as TeX. */
  noiseTex: string
  isKept: boolean
  finding: Finding
  varianceHeading: Words
  cloudHeading: Words
}

const kept = {
  varianceHeading: { en: 'The variance stays 1', zh: '方差仍然是 1' },
  cloudHeading: { en: 'The cloud keeps its size', zh: '点云的大小不变' },
}

const headings = {
  stationary: kept,
  frozen: kept,
  growing: {
    varianceHeading: { en: 'The variance rises above 1', zh: '方差超过了 1' },
    cloudHeading: { en: 'The cloud grows', zh: '点云在变大' },
  },
  shrinking: {
    varianceHeading: { en: 'The variance falls below 1', zh: '方差降到 1 以下' },
    cloudHeading: { en: 'The cloud shrinks', zh: '点云在缩小' },
  },
}

export function assessStep(step: NoisyStep): StepAssessment {
  const { rho, gain } = step
  const id = rho === 1 ? 'frozen' : gain === 1 ? 'stationary' : gain > 1 ? 'growing' : 'shrinking'
  const isKept = id === 'frozen' || id === 'stationary'
  const variance = isKept ? 1 : varianceAtStep(step, 1)
  const limit = `$${readoutTex(gain ** 2)}$`
  const headlines = {
    stationary: {
      en: 'The noise puts back exactly the variance that shrinking takes away',
      zh: '收缩减少了多少方差，噪声就恰好补回多少',
    },
    frozen: {
      en: 'At $\\rho=1$ nothing shrinks and no noise is added, so nothing moves',
      zh: '$\\rho=1$ 时既不收缩也不加噪声，所以一切都不动',
    },
    growing: {
      en: `Too much noise: the cloud grows, from variance 1 towards ${limit}`,
      zh: `噪声太多：点云变大，方差从 1 趋向 ${limit}`,
    },
    shrinking: {
      en: `Too little noise: the cloud shrinks, from variance 1 towards ${limit}`,
      zh: `噪声太少：点云缩小，方差从 1 趋向 ${limit}`,
    },
  }
  return {
    step,
    variance,
    varianceTex: isKept ? '1' : readoutTex(variance),
    noiseTex: `${gain === 1 ? '' : readoutTex(gain)}\\sqrt{1-\\rho^2}`,
    isKept,
    finding: { id, headline: headlines[id] },
    ...headings[id],
  }
}
