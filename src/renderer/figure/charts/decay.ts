import { range } from '@shared/base/numbers'
import { decayJob } from '@shared/engine/jobs/decay'
import type { FigureContext } from '../context'
import { bottom, type Box, inset } from '../geometry'
import { legend, type Marks, math, text } from '../marks'
import type { Table } from '../panel'
import { sizes } from '../theme'
import { barEntry, dotEntry, exactBar, exactWord, filledBar, filledEntry, measuredDot, measuredWord } from './estimates'
import { roundedHalfWidth, share } from './format'
import { plot } from './plot'
import { degreeLabel } from './spectrum'

export const DEGREES = range(1, 8)
const ROW = 28
const ROW_NAMES = 138
/** In a box narrower than this, the rows are named by their symbols alone. */
export const DECAY_WIDTH = 660

export const askDecay = ({ ask, scene: { rho, seed, samples } }: FigureContext) =>
  ask(decayJob, { rho, seed, samples, maxDegree: DEGREES.length }).value

type Decay = ReturnType<typeof askDecay>

export const decayTable = (decay: Decay): Table | undefined =>
  decay && {
    name: 'decay',
    columns: ['degree', 'exact', 'measured', 'standardError'],
    rows: decay.degrees.map(({ degree, exact, measured, standardError }) => [degree, exact, measured, standardError]),
  }

/** The part of each bar that is one map's: its weights w_d by degree, once they are known. */
interface MapShare {
  weights?: number[]
}

export const mapShareTable = (rho: number, { weights }: MapShare = {}): Table | undefined =>
  weights && {
    name: 'map share',
    columns: ['degree', 'weight', 'weightTimesRhoToDegree'],
    rows: DEGREES.map((d) => [d, weights[d], weights[d] * rho ** d]),
  }

const MAP_STYLE = { fill: 'accent', opacity: 0.75 } as const

/** ρ^d as bars, the measurements on them, and both in figures beneath. With a map, each bar is filled to w_d·ρ^d. */
export function decayChart(box: Box, rho: number, decay: Decay, map?: MapShare): Marks {
  const spacious = box.width >= DECAY_WIDTH
  const chart = plot(
    inset(box, { bottom: (map ? 5 : 4) * ROW + 4 }),
    { domain: [0.5, DEGREES.length + 0.5], ticks: [] },
    { domain: [-0.06, 1.06], ticks: [0, 0.5, 1] },
    { left: spacious ? ROW_NAMES : 50 },
  )
  const row = (i: number) => bottom(chart.area) + 20 + ROW * i
  const cell = { size: sizes.small, align: 'centre' } as const
  return [
    chart.axes,
    text(spacious ? degreeLabel : '$d$', [box.x, row(0)], { size: sizes.small, ink: 'muted' }),
    legend([barEntry(spacious ? exactWord : '')], [box.x, row(1)]),
    legend([dotEntry(spacious ? measuredWord : '')], [box.x, row(2)]),
    text(spacious ? { en: '95% interval', zh: '95% 区间' } : '95%', [box.x, row(3)], {
      size: sizes.small,
      ink: 'muted',
    }),
    DEGREES.map((d) => [
      exactBar(chart, d, rho ** d, { lit: d === 1 }),
      math(String(d), [chart.x(d), row(0)], { ...cell, ink: d === 1 ? 'accent' : 'ink' }),
      text(share(rho ** d), [chart.x(d), row(1)], { ...cell, ink: d === 1 ? 'accent' : 'muted' }),
    ]),
    map && legend([filledEntry(spacious ? { en: 'this map', zh: '此映射' } : '', MAP_STYLE)], [box.x, row(4)]),
    map?.weights?.slice(1, DEGREES.length + 1).map((weight, i) => [
      filledBar(chart, i + 1, weight * rho ** (i + 1), 0.4, MAP_STYLE),
      text(weight ? share(weight * rho ** (i + 1)) : '0', [chart.x(i + 1), row(4)], {
        ...cell,
        ink: weight ? 'accent' : 'muted',
      }),
    ]),
    decay?.degrees.map((estimate) => [
      measuredDot(chart, estimate.degree, estimate),
      text(share(estimate.measured), [chart.x(estimate.degree), row(2)], cell),
      text(`±${share(roundedHalfWidth(estimate))}`, [chart.x(estimate.degree), row(3)], { ...cell, ink: 'muted' }),
    ]),
  ]
}
