import { clamp, grouped } from '@shared/base/numbers'
import type { Metrics } from '@shared/learning/metrics'
import { dotEntry, lineEntry, measuredDot } from '../../figure/charts/estimates'
import { intervalTex, numberTex } from '../../figure/charts/format'
import { heading, type Plot, plot } from '../../figure/charts/plot'
import { type Box, inset } from '../../figure/geometry'
import { circle, legend, type LegendEntry, type Marks, type ShapeStyle, type Words } from '../../figure/marks'
import type { History } from './history'
import type { Context } from './settings'

interface Series {
  of(metrics: Metrics): number | undefined
  style: ShapeStyle
}

const measured = { stroke: 'ink', width: 2 } as const

/** Values over the run so far. Early steps get more of the axis, and dragging the chart scrubs through the run. */
function overTheRun(
  { settings }: Context,
  box: Box,
  history: History,
  title: Words,
  domain: [number, number],
  series: Series[],
  entries: LegendEntry[],
) {
  const { steps } = settings.training
  const { checkpoints, position, end } = history
  const chart: Plot = plot(
    inset(box, { top: 104 }),
    {
      domain: [0, 1.04],
      ticks: [0, 0.5, 1],
      format: (root) => grouped(steps * root * root),
      label: { en: 'training step', zh: '训练步数' },
    },
    { domain, log: true, ticks: [0.01, 0.1, 1, 10].filter((tick) => tick >= domain[0] && tick <= domain[1]) },
    { left: 62 },
  )
  const xOf = (step: number) => Math.sqrt(step / steps)
  const past = checkpoints.slice(0, Math.floor(position) + 1)
  const marks: Marks = [
    heading(title, box),
    entries.map((entry, i) => legend([entry], [box.x, box.y + 54 + 31 * i], { width: box.width })),
    chart.axes,
    series.map(({ of, style }) =>
      chart.trace(
        past.flatMap(({ step, metrics }) =>
          of(metrics) === undefined ? [] : [[xOf(step), of(metrics) ?? 0] as const],
        ),
        style,
      ),
    ),
    {
      type: 'grip',
      id: `scrub-${domain[1]}`,
      box: chart.area,
      cursor: 'ew-resize',
      label: { en: 'History: arrow keys move through the run', zh: '训练历史：方向键前后移动' },
      drag: (from, to) => (scene) => ({
        ...scene,
        step: clamp(Math.min(scene.step, end) + (end * (to[0] - from[0])) / chart.area.width, 0, end),
      }),
    },
  ]
  return { marks, chart, x: xOf(history.checkpoint?.step ?? 0) }
}

export function lossOverTheRun(context: Context, box: Box, history: History): Marks {
  const now = history.checkpoint?.metrics
  const { marks, chart, x } = overTheRun(
    context,
    box,
    history,
    { en: 'Loss against its floor', zh: '损失与下界' },
    [0.02, 3],
    [
      { of: ({ scaledFloor }) => scaledFloor, style: { dashed: true, width: 2 } },
      { of: ({ loss }) => loss.measured, style: measured },
    ],
    now
      ? [
          { ...dotEntry(`$L=${intervalTex(now.loss)}$`), ink: 'ink' },
          lineEntry({
            en: `floor $${numberTex(now.floor)}$ (dashed: scaled to $h$)`,
            zh: `下界 $${numberTex(now.floor)}$（虚线按 $h$ 缩放）`,
          }),
        ]
      : [],
  )
  return [marks, now && [chart.curve(() => now.floor), measuredDot(chart, x, now.loss)]]
}

export function errorOverTheRun(context: Context, box: Box, history: History): Marks {
  const now = history.checkpoint?.metrics
  const bound =
    now?.bound === undefined
      ? { en: 'no bound applies', zh: '上界不适用' }
      : { en: `bound $${numberTex(now.bound)}$`, zh: `上界 $${numberTex(now.bound)}$` }
  const { marks, chart, x } = overTheRun(
    context,
    box,
    history,
    { en: 'Error under its bound', zh: '恢复误差与上界' },
    [0.004, 50],
    [
      { of: (metrics) => metrics.bound, style: {} },
      { of: ({ procrustesError }) => procrustesError, style: measured },
    ],
    now
      ? [
          { ...dotEntry(`$\\mathbb E\\|h-\\hat Qz\\|^2=${numberTex(now.procrustesError)}$`), ink: 'ink' },
          lineEntry(bound),
        ]
      : [],
  )
  return [marks, now && circle(chart.at(x, now.procrustesError), 6, { fill: 'ink' })]
}
