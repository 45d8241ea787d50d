import { lazy } from '@shared/base/memoize'
import { fixed, range } from '@shared/base/numbers'
import {
  fourWeightsCloudJob,
  lastOf,
  nudgeSizes,
  twoStartsJob,
  weightsBetween,
} from '@shared/engine/jobs/learning/two-starts'
import { PENALTY, type Stop } from '@shared/learning/dimensions/four-weights'
import { pointAt, type Vector } from '@shared/math/points'
import { type CloudContent, cloudNames, cloudPanel, colouredBy } from '../../figure/charts/cloud'
import { lattice, latticeLines, spacePaths } from '../../figure/charts/landmarks'
import type { FigureContext } from '../../figure/context'
import { buttons, tween } from '../../figure/controls'
import { still } from '../../figure/marks'
import { columnOf, rowOf } from '../../figure/panel'
import { pointsControl, rhoControl, seedControl, settingSlider, settingToggle } from '../common/controls'
import { rhoFact, seedFact } from '../common/facts'
import { nextSeed } from '../common/next-seed'
import type { ChapterView } from '../common/views'
import type { Settings } from './settings'
import { curvesPanel, landscapePanel, runNames, stepAt } from './stuck-charts'
import { stuckFinding } from './stuck-finding'

const lines = latticeLines(2).map((line): [Vector, Vector] => [line[0], line[line.length - 1]])
const pathOf = (points: Float32Array) => range(0, points.length / 3 - 1).map((i) => pointAt(points, i))

/** A run's weights at a step, which may lie between two of its stops. */
function weightsAt(stops: Stop[], step: number): number[] {
  const next = stops.findIndex((stop) => stop.step > step)
  if (next < 0) return lastOf(stops).weights
  const [from, to] = [stops[next - 1], stops[next]]
  return weightsBetween(from.weights, to.weights, (step - from.step) / (to.step - from.step))
}

const replay = ({ change }: FigureContext<Settings>) => ({
  label: { en: 'Replay', zh: '回放训练' },
  ...tween(8, 0, 1, (played) => change({ played })),
})

export const stuck: ChapterView<Settings> = {
  label: { en: 'A local optimum', zh: '局部最优' },

  figure(context) {
    const { scene, settings, ask } = context
    const { rho, seed, points, camera } = scene
    const { nudge, randomStart, played } = settings
    const result = lazy(() => ask(twoStartsJob, { rho, seed, nudge, randomStart }).value)
    const ended = () => (played === 1 ? result() : undefined)
    const step = stepAt(played)
    const frameOf = (weights: number[], slot: string) =>
      ask(fourWeightsCloudJob, { weights, seed, points, lines }, slot).value

    function z(): CloudContent {
      // A frame's z does not depend on the weights, so this cloud need not wait for training.
      const frame = frameOf([0, 0, 0, 0], 'z')
      return {
        heading: { en: 'the world $z$', zh: '世界 $z$' },
        dots: frame && colouredBy(still(frame.z)),
        overlay: lattice,
      }
    }
    const learned = (index: number) => (): CloudContent => {
      const run = result()?.runs[index]
      const frame = run && frameOf(weightsAt(run.stops, step), `run ${index}`)
      const { en, zh } = runNames[index]
      const score = run && played === 1 ? `$R^2=${fixed(run.r2, 2)}$` : '$h$'
      return {
        heading: { en: `${en}: ${score}`, zh: `${zh}：${score}` },
        dots: frame && colouredBy(still(frame.z), still(frame.h)),
        overlay: (view) =>
          frame && spacePaths(view, frame.lines.map(pathOf), { width: 2.2, opacity: 0.85, halo: 'onDark' }),
      }
    }
    const view = { camera, dimension: 2 }
    const clouds = [
      cloudPanel({ id: 'z', name: cloudNames.z, ...view }, z),
      cloudPanel({ id: 'first', name: { en: 'Run 1’s cloud', zh: '训练 1 的点云' }, ...view }, learned(0)),
      cloudPanel({ id: 'second', name: { en: 'Run 2’s cloud', zh: '训练 2 的点云' }, ...view }, learned(1)),
    ]
    return {
      finding: () => stuckFinding(result(), played),
      panels: columnOf(
        [rowOf(clouds), rowOf([curvesPanel(result, step), landscapePanel(ended)], [1.3, 1], 56)],
        [1, 'fit'],
        18,
      ),
      facts: [
        rhoFact(scene),
        { en: 'trained: 4 weights', zh: '训练得到：4 个权重' },
        randomStart
          ? { en: 'run 1 starts at random', zh: '训练 1 的起点随机' }
          : { en: 'chosen starts', zh: '起点是选定的' },
        {
          en: `loss $=L+${PENALTY}\\|\\mathrm{Cov}\\,h-I\\|_F^2$`,
          zh: `损失 $=L+${PENALTY}\\|\\mathrm{Cov}\\,h-I\\|_F^2$`,
        },
        seedFact(scene),
      ],
      explanation: {
        en: 'The theorem is about the best map of all, but training only goes downhill. Here one small encoder is trained twice, on the same scrambled pairs. Late in run 1, eight copies each have one weight nudged up or down. The encoder keeps areas, so the floor holds for it. The constraint is only a penalty here, so a stuck cloud need not be Gaussian.',
        zh: '定理说的是全局最优的映射，而训练只会往下坡走。这里用同样的被打乱的样本对，把一个小编码器训练两次。在训练 1 的后段，八个副本各有一个权重被调高或调低。这个编码器保持面积，所以下界对它成立。这里的约束只是一个惩罚项，所以卡住的点云未必是高斯的。',
      },
      films: [replay(context)],
    }
  },

  controls(context) {
    const { scene, settings } = context
    const action = replay(context)
    return {
      key: 'nudge',
      main: [
        settingSlider(context, 'nudge', { en: 'Nudge', zh: '扰动大小' }, { ...nudgeSizes, decimals: 2 }),
        settingToggle(context, 'randomStart', { en: 'Start run 1 at random', zh: '训练 1 随机选起点' }),
        buttons(
          { id: 'replay', label: action.label, key: 'KeyA', action },
          {
            id: 'reseed',
            label: { en: 'New start', zh: '换个起点' },
            key: 'KeyQ',
            action: nextSeed,
            disabled: !settings.randomStart,
          },
        ),
      ],
      more: [rhoControl(scene), pointsControl(scene), seedControl(scene)],
    }
  },
}
