import { lazy } from '@shared/base/memoize'
import { range } from '@shared/base/numbers'
import { decayJob, decayLags } from '@shared/engine/jobs/decay'
import { DEGREES } from '../../figure/charts/decay'
import { lineEntry, measuredDots } from '../../figure/charts/estimates'
import { type Axis, belowHeading, heading, keyedHeading, type Plot, plot } from '../../figure/charts/plot'
import { degreeLabel } from '../../figure/charts/spectrum'
import type { FigureContext } from '../../figure/context'
import { bottom, type Box, right } from '../../figure/geometry'
import { line, type Marks, text } from '../../figure/marks'
import { atLeast, type Panel } from '../../figure/panel'
import { sharedMax } from '../../figure/shared-ranges'
import { categoryInks, sizes } from '../../figure/theme'
import type { DecayAssessment } from './finding'
import type { Settings } from './settings'

/** The degrees that are painted on clouds, and followed through time. */
export const PAINTED = [
  { degree: 1, ink: 'accent' },
  { degree: 3, ink: categoryInks[2] },
  { degree: 6, ink: categoryInks[3] },
] as const
const LAGS = range(decayLags.min, decayLags.max)

const logAxis: Axis = { domain: [0.01, 1.15], log: true, ticks: [0.01, 0.1, 1] }
const linearAxis: Axis = { domain: [-0.1, 1.05], ticks: [0, 0.5, 1] }

const faintNote = ({ area }: Plot): Marks =>
  text(
    { en: 'too little is left for a log axis', zh: '所剩太少，改用线性坐标' },
    [right(area), area.y + 0.25 * area.height],
    {
      size: sizes.small,
      ink: 'muted',
      align: 'right',
      halo: true,
    },
  )

/** What is kept of each degree after `step` steps, and of the painted degrees at every step. */
export function decayPanels(
  { scene, settings, ask, shows }: FigureContext<Settings>,
  assessment: DecayAssessment,
): Panel[] {
  const { step, lag, isFaintAfter } = assessment
  const { rho, seed } = scene
  // The pairs are shared out among the lags.
  const samples = Math.max(1000, Math.round(scene.samples / 10))
  const byLag = lazy(() =>
    LAGS.map((each) =>
      each === lag || shows('by-time')
        ? ask(decayJob, { rho, seed, samples, lag: each, maxDegree: DEGREES.length }, `lag ${each}`).value
        : undefined,
    ),
  )
  /** A chart whose first measurements come after `steps` steps. A log axis would leave it empty once they are faint. */
  function keptChart(box: Box, across: Axis, steps: number): Plot {
    const faint = isFaintAfter(steps)
    const isLinear = sharedMax('faint', +faint) > 0
    const chart = plot(box, across, settings.logAxis && !isLinear ? logAxis : linearAxis, { left: 58 })
    return { ...chart, axes: [chart.axes, settings.logAxis && faint && faintNote(chart)] }
  }
  const common = {
    shape: atLeast(440, 380, { maxHeightPerWidth: 1 }),
    samples: () => byLag()[lag - 1]?.samples,
    finalSamples: samples,
    tables: () => [
      {
        name: 'decay by lag',
        columns: ['lag', 'degree', 'exact', 'measured', 'standardError'],
        rows: byLag().flatMap(
          (decay, i) =>
            decay?.degrees.map(({ degree, exact, measured, standardError }) => [
              LAGS[i],
              degree,
              exact,
              measured,
              standardError,
            ]) ?? [],
        ),
      },
    ],
  }

  function byDegree(box: Box): Marks {
    const chart = keptChart(
      belowHeading(box),
      { domain: [0.5, 8.5], ticks: DEGREES, discrete: true, label: degreeLabel },
      lag,
    )
    return [
      heading(
        { en: `Against degree, after ${lag} ${lag === 1 ? 'step' : 'steps'}`, zh: `${lag} 步之后，随阶数的衰减` },
        box,
      ),
      chart.axes,
      chart.curve((d) => rho ** (d * lag)),
      measuredDots(chart, byLag()[lag - 1]?.degrees, (i) => i + 1, { radius: 6 }),
    ]
  }

  function byTime(box: Box): Marks {
    const key = PAINTED.map(({ degree, ink }) => lineEntry(`$d=${degree}$`, { stroke: ink }))
    const [title, body] = keyedHeading(
      { en: 'Against time: $\\rho^{dt}$', zh: '随时间的衰减：$\\rho^{dt}$' },
      box,
      key,
      620,
    )
    const chart = keptChart(body, { domain: [0, 12.3], ticks: 6, label: { en: 'steps $t$', zh: '步数 $t$' } }, 1)
    const now = chart.x(step)
    return [
      title,
      chart.axes,
      line(
        [
          [now, chart.area.y],
          [now, bottom(chart.area)],
        ],
        { stroke: 'outline', dashed: true },
      ),
      PAINTED.map(({ degree, ink }) => [
        chart.curve((t) => rho ** (degree * t), { stroke: ink }),
        measuredDots(
          chart,
          byLag().map((decay) => decay?.degrees[degree - 1]),
          (i) => LAGS[i],
        ),
      ]),
    ]
  }

  return [
    { ...common, id: 'by-degree', name: { en: 'Against degree', zh: '随阶数的衰减' }, draw: byDegree },
    { ...common, id: 'by-time', name: { en: 'Against time', zh: '随时间的衰减' }, draw: byTime },
  ]
}
