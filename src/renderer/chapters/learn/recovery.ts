// What the findings of Train, Solve and Sweep have in common.
import type { Metrics } from '@shared/learning/metrics'
import { type MixingFault, mixingFault } from '@shared/learning/mixing-fault'
import type { TrainingRun } from '@shared/learning/settings'
import type { Finding } from '../../figure/chapter'
import { NOTHING_RECOVERED, RECOVERED, tieCases } from '../common/run-findings'

/**
 * How much of the world's Gaussian variable an encoder has found. `linear` is the tolerance that every chapter gives a
 * trained map; `rough` has every coordinate, but bent.
 */
export function recoveryOf({ form, gaussianR2, r2 }: Metrics): 'linear' | 'rough' | 'partial' | 'nothing' {
  if (gaussianR2 >= RECOVERED) return form.linear ? 'linear' : 'rough'
  return Math.max(r2, gaussianR2) < NOTHING_RECOVERED ? 'nothing' : 'partial'
}

export const hasEveryCoordinate = ({ gaussianR2 }: Metrics): boolean => gaussianR2 >= RECOVERED

export const tryAgain = {
  en: 'More steps, a wider network or another seed may do better.',
  zh: '增加步数、加宽网络或换个种子，结果也许会更好。',
}

/** What keeps every learner from finding z, whatever its method. */
export type Obstacle = 'unrelated' | 'identical' | MixingFault

export const obstacleTo = ({ rho, settings }: TrainingRun): Obstacle | undefined =>
  rho === 0 ? 'unrelated' : rho === 1 ? 'identical' : mixingFault(settings.mixing)

const lost = {
  en: 'Different z give the same x, and no encoder can tell them apart. The theorem needs a mixing with an inverse.',
  zh: '不同的 z 给出同一个 x，任何编码器都无法区分它们。定理要求混合映射可逆。',
}

export const obstacles: Record<Obstacle, Omit<Finding, 'id'>> = {
  ...tieCases,
  flattens: {
    headline: {
      en: 'The mixing discards part of $z$, so $z$ cannot be recovered',
      zh: '混合映射丢掉了 $z$ 的一部分，$z$ 无法还原',
    },
    reason: lost,
  },
  folds: {
    headline: {
      en: 'The mixing folds $z$ onto itself, so $z$ cannot be recovered',
      zh: '混合映射把 $z$ 折叠起来，$z$ 无法还原',
    },
    reason: lost,
  },
}

/** The obstacle to blame. With no signal in the pairs even a good score is no learning, but a slight fold does no harm. */
export function blameFor(run: TrainingRun, recovered: boolean): Obstacle | undefined {
  const obstacle = obstacleTo(run)
  return recovered && (obstacle === 'flattens' || obstacle === 'folds') ? undefined : obstacle
}
