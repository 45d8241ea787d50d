import { clamp, grouped } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import type { Metrics } from '@shared/learning/metrics'
import type { Checkpoint } from '@shared/learning/run'
import type { Hypothesis } from '@shared/math/bound'
import { dotEntry, lineEntry, measuredDot } from '../../figure/charts/estimates'
import { intervalTex, numberTex } from '../../figure/charts/format'
import { heading, type Plot, plot } from '../../figure/charts/plot'
import { type Box, inset } from '../../figure/geometry'
import { circle, legend, type LegendEntry, type Marks, type ShapeStyle, type Words } from '../../figure/marks'
import { sharedMax } from '../../figure/shared-ranges'
import type { History } from './history'
import type { Context } from './settings'

interface Series {
  of(metrics: Metrics): number | undefined
  style: ShapeStyle
}

const measured = { stroke: 'ink', width: 2 } as const

const dashed = { dashed: true, width: 2 } as const

interface RunChart {
  id: string
  title: Words
  domain: [number, number]
  series: Series[]
  entries: LegendEntry[]
}

/** The stretches of the run over which a series has values, as [step, value]. No line is drawn across a gap. */
function stretchesOf({ of }: Series, checkpoints: Checkpoint[]): [number, number][][] {
  const stretches: [number, number][][] = [[]]
  for (const { step, metrics } of checkpoints) {
    const value = of(metrics)
    if (value === undefined) stretches.push([])
    else stretches[stretches.length - 1].push([step, value])
  }
  return stretches.filter((stretch) => stretch.length > 0)
}

/** Values over the run so far. Early steps get more of the axis, and dragging the chart scrubs through the run. */
function overTheRun(
  { settings }: Context,
  box: Box,
  history: History,
  { id, title, domain, series, entries }: RunChart,
) {
  const steps = sharedMax('steps', settings.training.steps)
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
    series.map((each) =>
      stretchesOf(each, past).map((stretch) =>
        chart.trace(
          stretch.map(([step, value]) => [xOf(step), value]),
          each.style,
        ),
      ),
    ),
    {
      type: 'grip',
      id: `scrub-${id}`,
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

/**
 * 2(1−ρ)n is a floor only while Cov h = I. Scaled to the cloud's size, it is one for every h, also for a
 * trained one that passes for white and yet lies under 2(1−ρ)n.
 */
const floorEntry = ({ form, floor, scaledFloor }: Metrics): LegendEntry =>
  form.checks.covariance
    ? lineEntry({
        en: `floor $${numberTex(floor)}$, scaled $${numberTex(scaledFloor)}$ (dashed)`,
        zh: `下界 $${numberTex(floor)}$，缩放后 $${numberTex(scaledFloor)}$（虚线）`,
      })
    : lineEntry(
        {
          en: `$\\mathrm{Cov}\\,h\\ne I$: scaled floor $${numberTex(scaledFloor)}$`,
          zh: `$\\mathrm{Cov}\\,h\\ne I$：缩放后下界 $${numberTex(scaledFloor)}$`,
        },
        dashed,
      )

export function lossOverTheRun(context: Context, box: Box, history: History): Marks {
  const now = history.checkpoint?.metrics
  const floor = now?.floor ?? 0
  const { marks, chart, x } = overTheRun(context, box, history, {
    id: 'loss',
    title: { en: 'Loss against its floor', zh: '损失与下界' },
    domain: [0.02, Math.max(3, 2 * floor)],
    series: [
      { of: ({ scaledFloor }) => scaledFloor, style: dashed },
      { of: ({ loss }) => loss.measured, style: measured },
    ],
    entries: now ? [{ ...dotEntry(`$L=${intervalTex(now.loss)}$`), ink: 'ink' }, floorEntry(now)] : [],
  })
  return [marks, now && [now.form.checks.covariance && chart.curve(() => floor), measuredDot(chart, x, now.loss)]]
}

const noBound: Record<Hypothesis, Phrase> = {
  rho: { en: 'no bound at this $\\rho$', zh: '这个 $\\rho$ 下没有上界' },
  gaussianWorld: { en: 'no bound: $z$ is not Gaussian', zh: '没有上界：$z$ 不是高斯的' },
  centred: { en: 'no bound: $h$ is off centre', zh: '没有上界：$h$ 偏离了中心' },
}

const boundWords = ({ bound = 0, unmet }: Metrics): Phrase =>
  unmet ? noBound[unmet] : { en: `bound $${numberTex(bound)}$`, zh: `上界 $${numberTex(bound)}$` }

export function errorOverTheRun(context: Context, box: Box, history: History): Marks {
  const now = history.checkpoint?.metrics
  const { marks, chart, x } = overTheRun(context, box, history, {
    id: 'error',
    title: { en: 'Recovery error', zh: '恢复误差' },
    domain: [0.004, 50],
    series: [
      { of: ({ bound }) => bound, style: {} },
      { of: ({ procrustesError }) => procrustesError, style: measured },
    ],
    entries: now
      ? [
          { ...dotEntry(`$\\mathbb E\\|h-\\hat Qz\\|^2=${numberTex(now.procrustesError)}$`), ink: 'ink' },
          lineEntry(boundWords(now)),
        ]
      : [],
  })
  return [marks, now && circle(chart.at(x, now.procrustesError), 6, { fill: 'ink' })]
}
