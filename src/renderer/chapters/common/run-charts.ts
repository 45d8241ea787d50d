// Charts of a training run, for every chapter that has one.
import { clamp, grouped } from '@shared/base/numbers'
import { pooledSpectrum, type Spectrum } from '@shared/math/spectrum'
import { barEntry } from '../../figure/charts/estimates'
import { numberTex } from '../../figure/charts/format'
import { type Axis, heading, plot } from '../../figure/charts/plot'
import { degreeBars, degreeLabel, degreePlot, weightsOf } from '../../figure/charts/spectrum'
import { type Box, inset } from '../../figure/geometry'
import { legend, type LegendEntry, type Marks, type ShapeStyle, type Words } from '../../figure/marks'
import { sharedMax } from '../../figure/shared-ranges'

/** The checkpoints so far. The scene's step counts them, up to `end`, and `position` is the one on show. */
export interface RunSoFar<Metrics> {
  steps: number
  checkpoints: { step: number; metrics: Metrics }[]
  position: number
  end: number
}

interface Series<Metrics> {
  of(metrics: Metrics): number | undefined
  style: ShapeStyle
}

interface RunChart<Metrics> {
  id: string
  title: Words
  axis: Axis
  series: Series<Metrics>[]
  entries: LegendEntry[]
}

export const measuredLine = { stroke: 'ink', width: 2 } as const
export const dashedLine = { dashed: true, width: 2 } as const

export const logAxis = (low: number, high: number): Axis => ({
  domain: [low, high],
  log: true,
  ticks: [0.01, 0.1, 1, 10].filter((tick) => tick >= low && tick <= high),
})

const KEY_ROOM = 104

const keyUnderHeading = (entries: LegendEntry[], box: Box): Marks =>
  entries.map((entry, i) => legend([entry], [box.x, box.y + 54 + 31 * i], { width: box.width }))

/** The stretches of the run over which a series has values, as [step, value]. No line is drawn across a gap. */
function stretchesOf<Metrics>({ of }: Series<Metrics>, checkpoints: RunSoFar<Metrics>['checkpoints']) {
  const stretches: [number, number][][] = [[]]
  for (const { step, metrics } of checkpoints) {
    const value = of(metrics)
    if (value === undefined) stretches.push([])
    else stretches[stretches.length - 1].push([step, value])
  }
  return stretches.filter((stretch) => stretch.length > 0)
}

/** Values over the run so far. Early steps get more of the axis, and dragging the chart scrubs through the run. */
export function overTheRun<Metrics>(
  box: Box,
  run: RunSoFar<Metrics>,
  { id, title, axis, series, entries }: RunChart<Metrics>,
) {
  const { checkpoints, position, end } = run
  const steps = sharedMax('steps', run.steps)
  const chart = plot(
    inset(box, { top: KEY_ROOM }),
    {
      domain: [0, 1.04],
      ticks: [0, 0.5, 1],
      format: (root) => grouped(steps * root * root),
      label: { en: 'training step', zh: '训练步数' },
    },
    axis,
    { left: 62 },
  )
  const xOf = (step: number) => Math.sqrt(step / steps)
  const past = checkpoints.slice(0, Math.floor(position) + 1)
  const marks: Marks = [
    heading(title, box),
    keyUnderHeading(entries, box),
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
  return { marks, chart, x: xOf(past.at(-1)?.step ?? 0) }
}

/** The share of all of a learned h's variance at each degree. */
export function learnedSpectrumMarks(box: Box, spectrum: Spectrum | undefined): Marks {
  const weights = spectrum && weightsOf(pooledSpectrum(spectrum))
  const chart = degreePlot(inset(box, { top: KEY_ROOM }), 1, degreeLabel)
  return [
    heading({ en: 'Hermite spectrum of $h$', zh: '$h$ 的 Hermite 谱' }, box),
    weights &&
      keyUnderHeading(
        [
          { ...barEntry(`$w_1=${numberTex(weights[0])}$`, true), ink: 'accent' },
          barEntry({ en: 'by quadrature, not sampled', zh: '由数值积分得到，非抽样' }),
        ],
        box,
      ),
    chart.axes,
    weights && degreeBars(chart, weights),
  ]
}
