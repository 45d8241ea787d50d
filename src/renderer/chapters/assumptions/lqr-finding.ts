import { grouped } from '@shared/base/numbers'
import type { Finding } from '../../figure/chapter'
import { costOf, type Solutions } from './lqr-problem'
import type { Settings } from './settings'

/** Paths that stay this close, relative to the start's distance from the goal, differ by rounding alone. */
const SAME_PATH = 1e-9
/** A smaller excess is printed as 0%. */
const LEAST_EXCESS = 0.005
const AT_GOAL = 1e-6

const causes = {
  turn: {
    en: 'This cost singles out an axis, and the rotation has moved that axis. Turning the cost too would mend it, but needs Q.',
    zh: '这个代价偏重一条轴，而旋转把这条轴转走了。把代价也一起转过去就能补救，但那需要知道 Q。',
  },
  shear: {
    en: 'A shear changes lengths, so the same formula is another cost in h.',
    zh: '错切改变了长度，所以同一个公式在 h 中成了另一种代价。',
  },
  swirl: {
    en: 'Through this bent map a push does not act as the linear model says, so the controller pushes the wrong way.',
    zh: '透过这个弯曲的映射，推力的效果与线性模型不符，所以控制器推偏了方向。',
  },
}

/** What it costs to control the world through h. No controller beats the one that sees z. */
export function lqrFinding({ inZ, inH }: Solutions, { seen }: Settings): Finding {
  const distance = Math.hypot(...inZ.states[0])
  if (distance < AT_GOAL)
    return {
      id: 'atGoal',
      headline: { en: 'The state starts at the goal, so there is nothing to do', zh: '状态一开始就在目标处，无需控制' },
    }
  const gap = Math.max(...inZ.states.map(([x, y], t) => Math.hypot(x - inH.states[t][0], y - inH.states[t][1])))
  if (gap < SAME_PATH * distance)
    return {
      id: 'same',
      headline: {
        en: 'Steering by $h$ takes the very same path as steering by $z$',
        zh: '依据 $h$ 控制，与依据 $z$ 控制走的是同一条路',
      },
      reason: {
        en: 'This map leaves the cost as it is, so nothing is lost by not seeing z.',
        zh: '这个映射不改变代价，所以看不到 z 也毫无损失。',
      },
    }
  const excess = costOf(inH) / costOf(inZ) - 1
  if (excess < LEAST_EXCESS)
    return {
      id: 'close',
      headline: {
        en: 'From this start, steering by $h$ costs only slightly more',
        zh: '从这个起点出发，依据 $h$ 控制只多花一点点代价',
      },
    }
  const percent = grouped(100 * excess)
  return {
    id: 'dearer',
    headline: {
      en: `Steering by $h$ takes another path, which costs ${percent}% more`,
      zh: `依据 $h$ 控制走了另一条路，代价高出 ${percent}%`,
    },
    reason: causes[seen],
  }
}
