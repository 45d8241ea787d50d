import { halfWidth, type Measurement } from '@shared/math/statistics'
import { boxAround, contains, inset, type Point } from '../geometry'
import {
  circle,
  type LegendEntry,
  line,
  linePath,
  type Marks,
  rect,
  shape,
  type ShapeStyle,
  type Words,
} from '../marks'
import type { Table } from '../panel'
import type { Ink } from '../theme'
import type { Plot } from './plot'

// One convention for every chart: theory is an outline or a line, measurement a dot with its 95% interval.

export const exactWord = { en: 'exact', zh: '精确值' }
export const measuredWord = { en: 'measured', zh: '实测值' }

/** A line to hold a curve against, such as the floor or the Gaussian. */
export const referenceStyle = { stroke: 'outline', dashed: true, width: 2 } as const

interface DotStyle {
  radius?: number
  ink?: Ink
}

const barStyle = (lit: boolean): ShapeStyle =>
  lit ? { fill: 'accentSoft', stroke: 'accent', width: 2.5 } : { fill: 'panel', stroke: 'outline' }

/** `width` is in the units of the x axis. */
export function filledBar(chart: Plot, x: number, value: number, width: number, style: ShapeStyle, base = 0): Marks {
  const [[left, top], [right, foot]] = [chart.at(x - width / 2, value), chart.at(x + width / 2, base)]
  return rect({ x: left, y: Math.min(top, foot), width: right - left, height: Math.abs(foot - top) }, style)
}

export const exactBar = (chart: Plot, x: number, value: number, { width = 0.7, lit = false, base = 0 } = {}): Marks =>
  filledBar(chart, x, value, width, barStyle(lit), base)

/** A dot between the two ends of its interval, which lie on a level or an upright line. */
export function dotWithInterval(at: Point, from: Point, to: Point, { radius = 6, ink = 'ink' }: DotStyle = {}): Marks {
  const upright = from[0] === to[0] && from[1] !== to[1]
  const cap = ([x, y]: Point) =>
    linePath(
      upright
        ? [
            [x - radius, y],
            [x + radius, y],
          ]
        : [
            [x, y - radius],
            [x, y + radius],
          ],
    )
  const visible = Math.hypot(from[0] - to[0], from[1] - to[1]) > 2 * radius
  return [
    visible && shape(linePath([from, to]) + cap(from) + cap(to), { stroke: ink }),
    circle(at, radius, { fill: ink }),
  ]
}

export function measuredDot(chart: Plot, x: number, measurement: Measurement, style?: DotStyle): Marks {
  const { measured } = measurement
  const reach = halfWidth(measurement)
  return dotWithInterval(chart.at(x, measured), chart.at(x, measured - reach), chart.at(x, measured + reach), style)
}

export const filledEntry = (words: Words, style: ShapeStyle): LegendEntry => ({
  words,
  swatch: (at) => rect(boxAround(at, 9), style),
})

export const barEntry = (words: Words = exactWord, lit = false): LegendEntry => filledEntry(words, barStyle(lit))

export const lineEntry = (words: Words = exactWord, style?: ShapeStyle): LegendEntry => ({
  words,
  swatch: ([x, y]) =>
    line(
      [
        [x - 12, y],
        [x + 12, y],
      ],
      { stroke: 'accent', width: 3, ...style },
    ),
})

export const dotEntry = (words: Words = measuredWord, fill: Ink = 'ink'): LegendEntry => ({
  words,
  swatch: (at) => circle(at, 6.5, { fill }),
})

/** The key of one measurement, with its value as TeX. */
export const readingEntry = (tex: string): LegendEntry => dotEntry({ en: `measured $${tex}$`, zh: `实测 $${tex}$` })

type Series = (Measurement | undefined)[] | undefined

/** A row of measurements, the i-th at `xOf(i)`. Those outside the chart are left out, and not drawn on its edge. */
export const measuredDots = (
  chart: Plot,
  series: Series,
  xOf: (i: number) => number,
  style = { radius: 5 } as DotStyle,
): Marks =>
  series?.map(
    (measurement, i) =>
      measurement &&
      contains(inset(chart.area, { top: -2, bottom: -2 }), [chart.x(xOf(i)), chart.y(measurement.measured)]) &&
      measuredDot(chart, xOf(i), measurement, style),
  )

/** A row of measurements as a table, for CSV. */
export const measuredTable = (
  name: string,
  across: string,
  series: Series,
  xOf: (i: number) => number,
  exact: (x: number) => number,
): Table | undefined =>
  series && {
    name,
    columns: [across, 'exact', 'measured', 'standardError'],
    rows: series.flatMap((measurement, i) =>
      measurement ? [[xOf(i), exact(xOf(i)), measurement.measured, measurement.standardError]] : [],
    ),
  }
