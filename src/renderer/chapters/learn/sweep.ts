import { lazy } from '@shared/base/memoize'
import { grouped } from '@shared/base/numbers'
import { worldJob } from '@shared/engine/jobs/assumptions'
import { shapeSweepJob, sweepShapes } from '@shared/engine/jobs/learning/sweep'
import { mixingNames } from '@shared/learning/worlds/mixings'
import { GAUSSIAN_SHAPE, objectiveNames, trainingLimits } from '@shared/learning/settings'
import { belowCloudHeading, cloudMarks, colouredBy } from '../../figure/charts/cloud'
import { dotEntry, lineEntry } from '../../figure/charts/estimates'
import { share } from '../../figure/charts/format'
import { keyedHeading, plot } from '../../figure/charts/plot'
import { viewOf } from '../../figure/charts/view'
import type { NumberControl } from '../../figure/controls'
import { bottom, type Box, grid } from '../../figure/geometry'
import { circle, type Marks, rect, still, text } from '../../figure/marks'
import { columnOf, foldable, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { rhoFact, seedFact, worldFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import {
  mixingControls,
  networkControls,
  objectiveControl,
  runRhoControl,
  runSeedControl,
  stepsControl,
  sweepButton,
} from './controls'
import { trainedMapBehind } from './history'
import { leaveWith } from './memory'
import { type Context, runOf, type Settings } from './settings'
import { assessSweep, unsweptFinding } from './sweep-finding'

const SAMPLE_POINTS = 2500
const worlds = [
  { shape: 0.5, name: { en: 'heavy tails, $\\beta=0.5$', zh: '重尾，$\\beta=0.5$' } },
  { shape: 1, name: { en: 'Laplace, $\\beta=1$', zh: '拉普拉斯，$\\beta=1$' } },
  { shape: 2, name: { en: 'Gaussian, $\\beta=2$', zh: '高斯，$\\beta=2$' } },
  { shape: 32, name: { en: 'near uniform, $\\beta=32$', zh: '近均匀，$\\beta=32$' } },
]

/** Nine runs share the wait, so each is half as long. */
const stepsOf = ({ settings }: Context) => Math.max(trainingLimits.steps.min, Math.round(settings.training.steps / 2))

function stepsEachControl(context: Context): NumberControl {
  const whole = stepsControl(context)
  return {
    ...whole,
    label: { en: 'Steps a world', zh: '每个世界的步数' },
    value: stepsOf(context),
    max: whole.max / 2,
    set: (steps) => whole.set(2 * steps),
  }
}

function askSweep(context: Context) {
  const run = runOf(context)
  const answer = context.settings.sweeping
    ? context.ask(shapeSweepJob, {
        ...run,
        settings: { ...run.settings, shape: GAUSSIAN_SHAPE, steps: stepsOf(context) },
      })
    : undefined
  const points = (answer?.fresh && answer.value?.points) || []
  const scored = points.flatMap((point) => (point.metrics ? [{ ...point, r2: point.metrics.r2 }] : []))
  return { points, scored, done: !!answer?.done, ...assessSweep(run, points) }
}

function worldClouds({ scene, ask }: Context, box: Box): Marks {
  const down = box.width >= 1000 && box.width > 2.2 * box.height ? 1 : 2
  return grid(box, worlds.length / down, down, 8).map((place, i) => {
    const { shape, name } = worlds[i]
    const z = ask(worldJob, { shape, seed: scene.seed, points: SAMPLE_POINTS }, `shape ${shape}`).value?.z
    const view = viewOf(belowCloudHeading(place), scene.camera, 2)
    return cloudMarks(`world-${shape}`, view, name, z && { ...colouredBy(still(z)), radius: 2.2 })
  })
}

function recoveryChart(
  { settings }: Context,
  box: Box,
  { points, done, scored, leaders, hasOptimum }: ReturnType<typeof askSweep>,
): Marks {
  const count = `${points.length}/${sweepShapes.length}`
  const status = done
    ? { en: '$R^2$ of $z$ from the trained $h$', zh: '由训练得到的 $h$ 预测 $z$ 的 $R^2$' }
    : settings.sweeping
      ? { en: `Training in each world… ${count}`, zh: `正在各个世界中训练… ${count}` }
      : { en: 'The sweep is stopped', zh: '扫描已停止' }
  const optimum = lineEntry({ en: 'least loss: $\\Phi^{-1}(F(z))$', zh: '损失最小的 $\\Phi^{-1}(F(z))$' })
  const key = [...(hasOptimum ? [optimum] : []), dotEntry({ en: 'trained', zh: '训练结果' })]
  const [title, body] = keyedHeading(status, box, key, 900)
  const lowest = Math.min(0.7, Math.floor(10 * Math.min(1, ...scored.map(({ r2 }) => r2 - 0.03))) / 10)
  // A narrow chart has room to label only every other world.
  const isLabelled = (shape: number) => box.width >= 900 || [0.5, 1, 2, 4, 8, 32].includes(shape)
  const chart = plot(
    body,
    {
      domain: [0.42, 38],
      log: true,
      ticks: sweepShapes.filter(isLabelled),
      discrete: true,
      label: { en: 'world shape $\\beta$', zh: '世界的形状 $\\beta$' },
    },
    { domain: [Math.max(-0.05, lowest), 1 + 0.13 * (1 - lowest)], ticks: 4 },
  )
  const progress = { x: box.x, y: box.y + 34, width: (380 * (points.length + 0.2)) / sweepShapes.length, height: 6 }
  return [
    title,
    !done && settings.sweeping && rect(progress, { fill: 'accent' }),
    chart.axes,
    hasOptimum && chart.trace(points.map(({ shape, optimumR2 }) => [shape, optimumR2])),
    scored.map(({ shape, r2 }) => [
      circle(chart.at(shape, r2), 8, { fill: 'ink' }),
      leaders.includes(shape) && circle(chart.at(shape, r2), 16, { stroke: 'accent', width: 4 }),
      isLabelled(shape) &&
        text(share(r2), [Math.max(chart.x(shape), chart.area.x + 20), chart.at(shape, r2)[1] - 32], {
          align: 'centre',
          size: sizes.small,
          halo: true,
        }),
    ]),
    points.map(
      ({ shape, metrics }) =>
        !metrics &&
        text({ en: 'diverged', zh: '发散' }, [chart.x(shape), bottom(chart.area) - 20], {
          align: 'centre',
          size: sizes.least,
          ink: 'bad',
        }),
    ),
  ]
}

export const sweep: ChapterView<Settings> = {
  label: { en: 'Sweep', zh: '扫描' },

  figure(context) {
    const { scene, settings, shows } = context
    const result = lazy(() => askSweep(context))
    const clouds: Panel = {
      id: 'worlds',
      name: { en: 'The worlds', zh: '各个世界' },
      shape: foldable(1120, 300, 580, { maxHeight: 900 }),
      draw: (box) => worldClouds(context, box),
    }
    const recovery: Panel = {
      id: 'recovery',
      name: { en: 'Recovery in each world', zh: '各世界中的恢复效果' },
      shape: foldable(900, 380, 460, { maxHeightPerWidth: 0.9 }),
      draw: (box) => recoveryChart(context, box, result()),
      tables: () => [
        {
          name: 'sweep',
          columns: ['shape', 'optimumR2', 'r2', 'orthogonalityError'],
          rows: result().points.map(({ shape, optimumR2, metrics }) => [
            shape,
            optimumR2,
            metrics?.r2 ?? '',
            metrics?.orthogonalityError ?? '',
          ]),
        },
      ],
    }

    return {
      // Without its chart the headline only asks the question, and so trains nothing.
      finding: () => (shows('recovery') ? result().finding : unsweptFinding),
      panels: columnOf([clouds, recovery], ['fit', 1], 20),
      facts: [
        rhoFact(scene),
        mixingNames[settings.training.mixing.kind],
        objectiveNames[settings.training.objective],
        { en: `${grouped(stepsOf(context))} steps each`, zh: `各 ${grouped(stepsOf(context))} 步` },
        seedFact(scene),
        worldFact,
      ],
      explanation: {
        en: 'The same network is trained once in each of nine worlds. Each is a Gaussian OU process bent coordinate by coordinate, so it is stationary. Away from the Gaussian even the encoder of least loss is not linear in z.',
        zh: '同一个网络在九个世界里各训练一次。每个世界都由高斯 OU 过程逐坐标弯曲而成，因此是平稳的。一旦偏离高斯，即使是损失最小的编码器也不再是 z 的线性函数。',
      },
      leave: leaveWith(trainedMapBehind(context)),
    }
  },

  controls: (context) => ({
    key: 'sweep',
    main: [sweepButton(context, askSweep(context).done), mixingControls(context), objectiveControl(context)],
    more: [runRhoControl(context), networkControls(context), stepsEachControl(context), runSeedControl(context)],
  }),
}
