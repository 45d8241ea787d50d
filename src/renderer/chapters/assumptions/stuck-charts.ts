import { clamp } from '@shared/base/numbers'
import { lastOf, NUDGE_STEP, RUN_STEPS, type TwoStarts } from '@shared/engine/jobs/learning/two-starts'
import { LEG_STEPS, type Stop } from '@shared/learning/dimensions/four-weights'
import { lineEntry, measuredDot, referenceStyle } from '../../figure/charts/estimates'
import type { Axis } from '../../figure/charts/plot'
import { bottom, type Box } from '../../figure/geometry'
import { circle, line, type Marks, text } from '../../figure/marks'
import { atLeast, NARROW, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { keyedChart } from './keyed-chart'
import { nudgeOutcomes } from './stuck-finding'

export const runNames = [
  { en: 'run 1', zh: '训练 1' },
  { en: 'run 2', zh: '训练 2' },
]
const runInks = ['accent', 'ink'] as const
const floorEntry = lineEntry({ en: 'the floor', zh: '下界' }, referenceStyle)
const copyStyle = { width: 1.5, opacity: 0.55 }

const chartShape = atLeast(NARROW, 400, { maxHeightPerWidth: 1 })

function lossAxis(result?: TwoStarts): Axis {
  const low = clamp((result?.floor ?? 1) / 2, 0.002, 0.2)
  return { domain: [low, 300], log: true, ticks: [0.01, 0.1, 1, 10, 100].filter((tick) => tick >= low) }
}

const legNames = [
  { en: 'train', zh: '训练' },
  { en: 'train on', zh: '继续训练' },
  { en: 'nudge, train', zh: '扰动后再训练' },
]

/** Each leg has one unit of the axis and of a replay. Its first steps, in which most happens, get more of that. */
const STRETCH = 2.5
const stretched = (legs: number, power: number) => Math.floor(legs) + (legs % 1) ** power
const placeOf = (step: number) => stretched(step / LEG_STEPS, 1 / STRETCH)
export const stepAt = (played: number): number => LEG_STEPS * stretched((played * RUN_STEPS) / LEG_STEPS, STRETCH)

function nudgeWords(result: TwoStarts) {
  const { back, lower, all } = nudgeOutcomes(result)
  return lower > 0
    ? { en: `${lower} of ${all} nudges end lower`, zh: `${all} 次扰动中 ${lower} 次降得更低` }
    : { en: `${back} of ${all} nudges fall back`, zh: `${all} 次扰动中 ${back} 次落回原处` }
}

function curveMarks(box: Box, result: TwoStarts | undefined, step: number): Marks {
  const label = {
    en: `${LEG_STEPS} steps each, the first ones spread out`,
    zh: `每段 ${LEG_STEPS} 步，开头几步画得较宽`,
  }
  const { chart, frame } = keyedChart(box, {
    title: { en: 'The loss as each run trains', zh: '两次训练的损失' },
    key: [...runNames.map((name, i) => lineEntry(name, { stroke: runInks[i] })), floorEntry],
    across: {
      domain: [0, 3.06],
      ticks: [0.5, 1.5, 2.5],
      discrete: true,
      format: (at) => legNames[Math.floor(at)],
      label,
    },
    up: lossAxis(result),
    left: 62,
  })
  const { area } = chart
  const past = (stops: Stop[]) => stops.filter((stop) => stop.step <= step)
  const pointsOf = (stops: Stop[]) => past(stops).map((stop) => [placeOf(stop.step), stop.loss.measured] as const)
  const note = { size: sizes.small, ink: 'accent', align: 'right', halo: true } as const
  return [
    frame,
    [1, 2].map((leg) =>
      line(
        [
          [chart.x(leg), area.y],
          [chart.x(leg), bottom(area)],
        ],
        { stroke: 'grid', width: 1.5 },
      ),
    ),
    result && [
      chart.curve(() => result.floor, referenceStyle),
      step >= NUDGE_STEP &&
        result.nudged
          .map(pointsOf)
          .map((copy) => [chart.trace(copy, copyStyle), circle(chart.at(...copy[0]), 4, { fill: 'accent' })]),
      result.runs.map(({ stops }, i) => [
        chart.trace(pointsOf(stops), { stroke: runInks[i] }),
        measuredDot(chart, placeOf(lastOf(past(stops)).step), lastOf(past(stops)).loss, { ink: runInks[i] }),
      ]),
      step === RUN_STEPS && text(nudgeWords(result), [chart.x(2) - 14, area.y + 6], note),
    ],
  ]
}

/** Both runs' losses up to this step, with the first run's nudged copies. */
export const curvesPanel = (result: () => TwoStarts | undefined, step: number): Panel => ({
  id: 'curves',
  name: { en: 'Loss curves', zh: '损失曲线' },
  shape: chartShape,
  draw: (box) => curveMarks(box, result(), step),
  tables(known = result()) {
    const rowsOf = (run: string, stops: Stop[]) =>
      stops.map(({ step, loss, weights }) => [run, step, loss.measured, loss.standardError, ...weights])
    return [
      known && {
        name: 'runs',
        columns: ['run', 'step', 'loss', 'standardError', 'weight1', 'weight2', 'weight3', 'weight4'],
        rows: [
          ...known.runs.flatMap(({ stops }, i) => rowsOf(`run ${i + 1}`, stops)),
          ...known.nudged.flatMap((stops, i) => rowsOf(`nudge ${i + 1}`, stops)),
        ],
      },
    ]
  },
})

function landscapeMarks(box: Box, result: TwoStarts | undefined): Marks {
  const label = { en: 'weights, on a straight line through both', zh: '权重（沿经过两者的直线）' }
  const { chart, frame } = keyedChart(box, {
    title: { en: 'The loss between the two runs’ ends', zh: '两次训练终点之间的损失' },
    key: [floorEntry],
    across: { domain: [-0.16, 1.16], ticks: [0, 1], discrete: true, format: (run) => runNames[run], label },
    up: lossAxis(result),
    left: 62,
  })
  return [
    frame,
    result && [
      chart.curve(() => result.floor, referenceStyle),
      chart.trace(
        result.line.map(({ place, loss }) => [place, loss.measured]),
        { stroke: 'muted' },
      ),
      result.runs.map(({ stops }, i) => measuredDot(chart, i, lastOf(stops).loss, { ink: runInks[i], radius: 8 })),
    ],
  ]
}

export const landscapePanel = (result: () => TwoStarts | undefined): Panel => ({
  id: 'landscape',
  name: { en: 'Loss between the runs', zh: '两次训练之间的损失' },
  shape: chartShape,
  draw: (box) => landscapeMarks(box, result()),
  tables: (known = result()) => [
    known && {
      name: 'landscape',
      columns: ['place', 'loss', 'standardError'],
      rows: known.line.map(({ place, loss }) => [place, loss.measured, loss.standardError]),
    },
  ],
})
