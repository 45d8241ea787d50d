import { lazy } from '@shared/base/memoize'
import { readoutTex } from '@shared/base/readout'
import { choice } from '../../figure/controls'
import { columnOf, rowOf } from '../../figure/panel'
import { settingSlider, settingToggle } from '../common/controls'
import type { ChapterView } from '../common/views'
import { lqrFinding } from './lqr-finding'
import { costsPanel, pathsPanel, seenPanel } from './lqr-panels'
import { DRIFT, HORIZON, OTHER_AXIS, solveBoth } from './lqr-problem'
import { lqrLimits, type Settings } from './settings'
import { statementPanel } from './statements'

const maps = {
  turn: { tex: 'Qz', label: { en: 'Angle', zh: '角度' }, style: { decimals: 0, unit: '°' } },
  shear: { tex: '(z_1+s\\,z_2,\\ z_2)', label: { en: 'Shear s', zh: '错切 s' }, style: { decimals: 2 } },
  swirl: { tex: 'R(a\\|z\\|)\\,z', label: { en: 'Strength a', zh: '强度 a' }, style: { decimals: 2 } },
}

const mapNames = {
  turn: { en: 'Rotation', zh: '旋转' },
  shear: { en: 'Shear', zh: '错切' },
  swirl: { en: 'Spiral', zh: '螺旋' },
}

const problemPanel = (oneAxis: boolean) =>
  statementPanel('problem', { en: 'The task: steer $z$ to 0, cheaply', zh: '任务：以最小的代价把 $z$ 引到 0' }, [
    {
      words: {
        en: 'Linear motion: $z$ drifts, and we push by $u$.',
        zh: '运动是线性的：$z$ 自行漂移，我们施加推力 $u$。',
      },
      lines: 1,
    },
    { tex: 'z_{t+1}=Az_t+Bu_t' },
    {
      words: {
        en: 'Quadratic cost: we pay for distance, weighted by $W$, and for pushes, at a price $r$.',
        zh: '代价是二次的：既要为距离付出代价（按 $W$ 加权），也要为推力付出代价（单价为 $r$）。',
      },
      lines: 2,
    },
    { tex: '\\textstyle\\sum_t z_t^\\top Wz_t+r\\,\\|u_t\\|^2' },
    {
      words: oneAxis
        ? {
            en: `$W=\\mathrm{diag}(1,${OTHER_AXIS})$: mainly $z_1$ counts.`,
            zh: `$W=\\mathrm{diag}(1,${OTHER_AXIS})$：主要看 $z_1$。`,
          }
        : { en: '$W=I$: every direction counts alike.', zh: '$W=I$：各个方向同等看待。' },
      lines: 1,
    },
  ])

const solutionPanel = statementPanel(
  'riccati',
  { en: 'The linear–quadratic regulator', zh: '线性二次型调节器（LQR）' },
  [
    { words: { en: 'The best push is linear in the state:', zh: '最优的推力是状态的线性函数：' }, lines: 1 },
    { tex: 'u_t=-K_tz_t' },
    {
      words: {
        en: 'Riccati’s recursion finds $K_t$ from the last step back, starting at $P=W$:',
        zh: 'Riccati 递推从 $P=W$ 开始，自最后一步起倒着求出每一步的 $K_t$：',
      },
      lines: 2,
    },
    { tex: 'K_t=(rI+B^\\top PB)^{-1}B^\\top PA' },
    { tex: 'P\\leftarrow W+A^\\top P\\,(A-BK_t)' },
  ],
)

export const lqr: ChapterView<Settings> = {
  label: { en: 'Control (LQR)', zh: '最优控制（LQR）' },

  figure(context) {
    const { settings } = context
    const { seen, oneAxis, price } = settings
    const solutions = lazy(() => solveBoth(settings))
    const { tex } = maps[seen]
    const planes = [
      pathsPanel(context, solutions),
      seenPanel(context, { en: `seen in $h=${tex}$`, zh: `在 $h=${tex}$ 中` }, solutions),
    ]
    return {
      finding: () => lqrFinding(solutions(), settings),
      panels: columnOf(
        [
          rowOf([problemPanel(oneAxis), solutionPanel], [], 36),
          rowOf([rowOf(planes, [], 28), costsPanel(solutions)], [2.5, 1], 32),
        ],
        [1, 1.7],
        20,
      ),
      facts: [
        { en: `$A$ turns by $${DRIFT}^\\circ$, $B=I$`, zh: `$A$ 转 $${DRIFT}^\\circ$，$B=I$` },
        `$r=${readoutTex(price, 0)}$`,
        { en: `${HORIZON} steps`, zh: `${HORIZON} 步` },
        {
          turn: {
            en: `$Q$ turns by $${readoutTex(settings.turn, 0)}^\\circ$`,
            zh: `$Q$ 转 $${readoutTex(settings.turn, 0)}^\\circ$`,
          },
          shear: `$s=${readoutTex(settings.shear)}$`,
          swirl: `$a=${readoutTex(settings.swirl)}$`,
        }[seen],
        { en: 'constructed map', zh: '构造的映射' },
      ],
      explanation: {
        en: 'Two controllers solve the same problem. One sees z. The other sees only h: it knows how h moves near the goal, and puts h in place of z in the cost. Both then act in the real world, and pay its true cost. Drag the ring to move the start.',
        zh: '两个控制器解同一个问题。一个看得到 z；另一个只看得到 h：它知道 h 在目标附近如何运动，并在代价中用 h 代替 z。两者都在真实世界里行动，付出真实的代价。拖动圆环可以移动起点。',
      },
    }
  },

  controls(context) {
    const { settings, change } = context
    const { label, style } = maps[settings.seen]
    return {
      key: 'seen',
      main: [
        choice(
          { id: 'seen', label: { en: 'Map', zh: '映射' }, layout: 'row', value: settings.seen },
          mapNames,
          (seen) => change({ seen }),
        ),
        settingSlider(context, settings.seen, label, { ...lqrLimits[settings.seen], ...style }),
        settingToggle(context, 'oneAxis', { en: 'The cost singles out z₁', zh: '代价偏重 z₁' }),
        settingSlider(
          context,
          'price',
          { en: 'Price of a push r', zh: '推力的单价 r' },
          { ...lqrLimits.price, decimals: 0, scale: 'log' },
        ),
      ],
    }
  },
}
