import { readoutTex } from '@shared/base/readout'
import { restVariance, type Spring } from '@shared/math/spring'
import type { Finding } from '../../figure/chapter'

export interface SpringAssessment {
  spring: Spring
  /** σ²/2θ, as a number and as TeX that never reads 1 unless it is. */
  variance: number
  varianceTex: string
  isStandard: boolean
  finding: Finding
}

export function assessSpring(spring: Spring): SpringAssessment {
  const variance = restVariance(spring)
  // The square of √(2θ) may come back a last digit off.
  const isStandard = Math.abs(variance - 1) < 1e-12
  const varianceTex = isStandard ? '1' : readoutTex(variance)
  const formula = `$\\sigma^2/2\\theta=${varianceTex}$`
  const headlines = {
    standard: {
      en: 'With $\\sigma^2=2\\theta$, the particles settle into the standard Gaussian',
      zh: '$\\sigma^2=2\\theta$ 时，粒子最终服从标准高斯分布',
    },
    narrower: {
      en: `The particles settle at variance ${formula}, which is under 1`,
      zh: `粒子的方差最终稳定在 ${formula}，小于 1`,
    },
    wider: {
      en: `The particles settle at variance ${formula}, which is over 1`,
      zh: `粒子的方差最终稳定在 ${formula}，大于 1`,
    },
  }
  const id = isStandard ? 'standard' : variance < 1 ? 'narrower' : 'wider'
  return { spring, variance, varianceTex, isStandard, finding: { id, headline: headlines[id] } }
}
