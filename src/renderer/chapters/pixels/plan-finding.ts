import { fixed } from '@shared/base/numbers'
import type { Route } from '@shared/learning/arm/planning'
import type { Finding } from '../../figure/chapter'

export interface Plans {
  learned?: Route
  pixels: Route
  untrained: Route
  shortest: Route
}

/** Ends that are nearer than this, in radians, are one pose: a ratio of costs would measure only the decoding. */
const SAME_POSE = 0.05
/** A plan that costs at most this many times the least is nearly the shortest. */
export const NEARLY = 1.1

/** A route's cost as a multiple of the least, rounded as it is shown. */
export function costRatio({ shortest }: Plans, { cost }: Route): number | undefined {
  return shortest.length < SAME_POSE ? undefined : +(cost / shortest.cost).toFixed(2)
}

export const ratioText = (ratio: number): string => `${fixed(ratio, ratio < 100 ? 2 : 0)}×`

export function planFinding(plans: Plans | undefined): Finding {
  if (!plans?.learned)
    return {
      id: 'pending',
      headline: { en: 'Is a straight line in $h$ a good plan?', zh: '$h$ 中的直线是好的规划吗？' },
    }
  const [learned, ...others] = [plans.learned, plans.pixels, plans.untrained].map(
    (route) => costRatio(plans, route) ?? NaN,
  )
  if (Number.isNaN(learned))
    return {
      id: 'samePose',
      headline: {
        en: 'The start and the goal are all but the same pose, so there is nothing to plan',
        zh: '起点与终点几乎是同一个姿势，无需规划',
      },
    }
  const times = ratioText(learned)
  if (learned <= NEARLY)
    return {
      id: 'nearlyShortest',
      headline: {
        en: 'A straight line in the learned $h$ is nearly the shortest path',
        zh: '学到的 $h$ 中的直线几乎就是最短路径',
      },
      reason: {
        en: 'A rotation keeps lines straight and steps even, so a plan need not know Q.',
        zh: '旋转保持直线与等距，所以规划不需要知道 Q。',
      },
    }
  const reason = {
    en: 'A plan is only as good as h is straight there, and as the stored frames are dense: far out, or between close ends, decoding adds to the cost.',
    zh: '规划的好坏取决于 h 在那里有多直，以及存储的帧有多密：在远处或两端很近时，解码本身就会增加代价。',
  }
  return learned < Math.min(...others)
    ? {
        id: 'cheapest',
        headline: {
          en: `The learned $h$ gives the best of three plans, at ${times} the least cost`,
          zh: `三个规划中学到的 $h$ 最好，代价是最小值的 ${times}`,
        },
        reason,
      }
    : {
        id: 'noBetter',
        headline: {
          en: `Here the learned $h$ has no lead, at ${times} the least cost`,
          zh: `这里学到的 $h$ 并不占优，代价是最小值的 ${times}`,
        },
        reason,
      }
}
