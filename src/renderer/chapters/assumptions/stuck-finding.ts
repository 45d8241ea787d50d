import { lastOf, NUDGE_STEP, type TwoStarts } from '@shared/engine/jobs/learning/two-starts'
import { halfWidth } from '@shared/math/statistics'
import { type Finding, findingIn } from '../../figure/chapter'

/** Two losses on the same pairs count as level within this share, which is several times the jitter of a run's end. */
const LEVEL = 0.015
/** A run is above the floor if all of its interval is, by this much. */
const LEAST_EXCESS = 0.1

const question = {
  en: 'One encoder, two starts: where will each run end?',
  zh: '同一个编码器，两个起点：各会停在哪里？',
}

const cases = {
  pending: { headline: question },
  playing: { headline: question },
  identical: {
    headline: {
      en: 'At $\\rho=1$ pairs are identical, so only the constraint guides the runs',
      zh: '$\\rho=1$ 时样本对完全相同，引导训练的只剩约束',
    },
  },
  found: { headline: { en: 'From this start, run 1 finds a rotation', zh: '从这个起点出发，训练 1 找到了旋转' } },
  neither: { headline: { en: 'Neither run has reached a rotation', zh: '两次训练都没有到达旋转' } },
  unsettled: {
    headline: {
      en: 'Run 1 is not at a rotation, but it is too early to call it stuck',
      zh: '训练 1 还没到达旋转，但说它卡住还为时过早',
    },
  },
  stuck: {
    headline: {
      en: 'A local optimum: run 1 is stuck, while run 2 finds a rotation',
      zh: '局部最优：训练 1 卡住了，训练 2 却找到了旋转',
    },
    reason: {
      en: 'More steps leave run 1 where it is, and every nudged copy falls back. Run 2 shows that the encoder is large enough.',
      zh: '再多训练，训练 1 也停在原处；每个被推开的副本都落了回来。训练 2 说明编码器本身是够用的。',
    },
  },
  stalled: {
    headline: {
      en: 'Run 1 stalls above the floor, and no nudge of this size helps',
      zh: '训练 1 停在下界之上，这么大的扰动也帮不上忙',
    },
  },
  escapes: {
    headline: {
      en: 'Run 1 stalls, but a nudge this large can take it lower',
      zh: '训练 1 停滞了，但这么大的扰动能让它降得更低',
    },
  },
}

/** Where the nudged copies end, against the first run itself. */
export function nudgeOutcomes({ runs: [{ stops }], nudged }: TwoStarts) {
  const ratios = nudged.map((copy) => lastOf(copy).loss.measured / lastOf(stops).loss.measured)
  return {
    back: ratios.filter((ratio) => Math.abs(ratio - 1) <= LEVEL).length,
    lower: ratios.filter((ratio) => ratio < 1 - LEVEL).length,
    all: ratios.length,
  }
}

function caseOf(result: TwoStarts): keyof typeof cases {
  const [first, second] = result.runs
  if (result.floor === 0) return 'identical'
  if (first.isRotation) return 'found'
  if (!second.isRotation) return 'neither'
  const [before, end] = [first.stops.filter(({ step }) => step <= NUDGE_STEP), first.stops].map(lastOf)
  const isAbove = end.loss.measured - halfWidth(end.loss) > result.floor + LEAST_EXCESS
  if (!isAbove || Math.abs(end.loss.measured / before.loss.measured - 1) > LEVEL) return 'unsettled'
  const { back, lower, all } = nudgeOutcomes(result)
  return lower > 0 ? 'escapes' : back === all ? 'stuck' : 'stalled'
}

/** What the two runs amount to. The verdict waits for the end of a replay. */
export const stuckFinding = (result: TwoStarts | undefined, played: number): Finding =>
  findingIn(cases, !result ? 'pending' : played < 1 ? 'playing' : caseOf(result))
