import { scaleLinear, scaleLog } from 'd3-scale'
import { clamp, range } from '@shared/base/numbers'
import { bottom, type Box, centre, inset, type Point, right } from '../geometry'
import { legend, type LegendEntry, line, type Marks, type ShapeStyle, text, type Words } from '../marks'
import { sharedRange } from '../shared-ranges'
import { sizes } from '../theme'
import { signed } from './format'

export interface Axis {
  domain: readonly [number, number]
  log?: boolean
  /** The values to mark, or about how many. */
  ticks?: number[] | number
  /** Whether the ticks stand for a fixed list of things, so that an enlarged chart adds none. */
  discrete?: boolean
  format?(value: number): Words
  label?: Words
}

/** A chart's frame: scales from data to the figure, and the axes to draw. */
export interface Plot {
  area: Box
  x(value: number): number
  y(value: number): number
  /** Places a point as `x` and `y` do, but never outside the area. */
  at(x: number, y: number): Point
  valueAt(point: Point): [number, number]
  axes: Marks
  /** The graph of a function across the whole domain. */
  curve(f: (x: number) => number, style?: ShapeStyle): Marks
  trace(points: readonly (readonly [number, number])[], style?: ShapeStyle): Marks
}

const CURVE_STEPS = 160
const TICK_SPACING = { across: 68, up: 33 }

export const heading = (words: Words, box: Box, lines = 1): Marks =>
  text(words, [box.x, box.y + 16], { size: sizes.heading, bold: true, width: box.width, lines })

/** A few quiet lines under or beside a chart. */
export const caption = (words: Words, box: Box): Marks =>
  text(words, [box.x, box.y + 14], {
    ink: 'muted',
    size: sizes.body,
    width: box.width,
    lines: Math.max(1, Math.floor(box.height / 31)),
  })

export const belowHeading = (box: Box): Box => inset(box, { top: 52 })

/**
 * A heading with a key at its right, or under it in a box narrower than `oneLineFrom`. Returns them, and the box that is
 * left for the chart.
 */
export function keyedHeading(words: Words, box: Box, entries: LegendEntry[], oneLineFrom: number): [Marks, Box] {
  if (box.width >= oneLineFrom)
    return [[heading(words, box), legend(entries, [right(box), box.y + 16], { align: 'right' })], belowHeading(box)]
  return [[heading(words, box), legend(entries, [box.x, box.y + 54], { width: box.width })], inset(box, { top: 84 })]
}

/** Ever finer sets of round values within a domain. */
function finerTicks(domain: Axis['domain'], log?: boolean): number[][] {
  if (!log) return [3, 5, 10, 20].map((count) => scaleLinear().domain(domain).ticks(count))
  const powers = range(Math.floor(Math.log10(domain[0])), Math.ceil(Math.log10(domain[1])))
  return [[1], [1, 3], [1, 2, 5]].map((steps) =>
    powers
      .flatMap((power) => steps.map((step) => +`${step}e${power}`))
      .filter((tick) => tick >= domain[0] && tick <= domain[1]),
  )
}

/** With a `spacing`, the axis takes the finest ticks that lie at least so far apart. */
function axisOf({ domain, log, ticks = 4, discrete, format }: Axis, span: [number, number], spacing?: number) {
  const scale = (log ? scaleLog() : scaleLinear()).domain(domain).range(span)
  const usual = typeof ticks === 'number' ? scale.ticks(ticks) : ticks
  const fits = (finer: number[]) =>
    finer.length > usual.length &&
    finer.every((tick, i) => !i || Math.abs(scale(tick) - scale(finer[i - 1])) >= (spacing ?? 0))
  const values = (spacing && !discrete && usual.length > 0 && finerTicks(domain, log).findLast(fits)) || usual
  const label =
    format ??
    ((value: number) =>
      signed(
        Math.abs(value) < 1e4
          ? String(+value.toPrecision(4))
          : (+value.toPrecision(4)).toExponential().replace('+', ''),
      ))
  const place = (value: number) => scale(log ? Math.max(value, 1e-300) : value)
  return { place, invert: scale.invert, ticks: values.map((value) => ({ at: scale(value), label: label(value) })) }
}

/** An axis that holds both. It is logarithmic only if both are, and takes its ticks from the longer. */
function spanning(a: Axis, b: Axis): Axis {
  const length = ({ domain }: Axis) => domain[1] - domain[0]
  const lead = !a.log === !b.log ? (length(a) > length(b) ? a : b) : a.log ? b : a
  return { ...lead, domain: [Math.min(a.domain[0], b.domain[0]), Math.max(a.domain[1], b.domain[1])] }
}

/** The axis as it is, or in a comparison with the range of both sides. Axes of different names are not matched. */
export function sharedAxis(direction: string, axis: Axis): Axis {
  const shared = sharedRange(direction + JSON.stringify(axis.label ?? ''), axis, spanning)
  return String(shared.domain) === String(axis.domain) && !shared.log === !axis.log ? axis : shared
}

/** `box` includes the room for tick labels; `left` widens or narrows that of the y axis. */
export function plot(box: Box, ownAcross: Axis, ownUp: Axis, { left = 52 } = {}): Plot {
  const [across, up] = [sharedAxis('across', ownAcross), sharedAxis('up', ownUp)]
  const hasTicks = !Array.isArray(across.ticks) || across.ticks.length > 0
  const area = inset(box, {
    // Finer ticks have longer labels.
    left: box.detailed && left > 12 ? Math.max(left, 74) : left,
    right: 12,
    top: up.label ? 40 : 10,
    bottom: (hasTicks ? 34 : 0) + (across.label ? 30 : 0),
  })
  const x = axisOf(across, [area.x, right(area)], box.detailed ? TICK_SPACING.across : undefined)
  const y = axisOf(up, [bottom(area), area.y], box.detailed ? TICK_SPACING.up : undefined)
  const small = { size: sizes.small, ink: 'muted' } as const

  // The axis has the traces' clip too, by which ink finds the chart's area.
  const clip = inset(area, { top: -4, bottom: -4, left: -2, right: -2 })

  const trace: Plot['trace'] = (points, style) =>
    line(
      points.map(([a, b]) => [x.place(a), clamp(y.place(b), -5000, 5000)]),
      { stroke: 'accent', width: 3, clip, ...style },
    )

  return {
    area,
    x: x.place,
    y: y.place,
    at: (a, b) => [clamp(x.place(a), area.x, right(area)), clamp(y.place(b), area.y, bottom(area))],
    valueAt: ([a, b]) => [x.invert(a), y.invert(b)],
    axes: [
      y.ticks.map(({ at, label }) => [
        line(
          [
            [area.x, at],
            [right(area), at],
          ],
          { stroke: 'grid', width: 1.5 },
        ),
        text(label, [area.x - 10, at], { ...small, align: 'right' }),
      ]),
      x.ticks.map(({ at, label }) => [
        line(
          [
            [at, bottom(area)],
            [at, bottom(area) + 6],
          ],
          { stroke: 'outline', width: 1.5 },
        ),
        text(label, [at, bottom(area) + 23], { ...small, align: 'centre' }),
      ]),
      line(
        [
          [area.x, bottom(area)],
          [right(area), bottom(area)],
        ],
        { stroke: 'outline', width: 1.5, clip },
      ),
      !!across.label &&
        text(across.label, [centre(area)[0], bottom(box) - 11], { ...small, align: 'centre', width: area.width }),
      !!up.label && text(up.label, [box.x, box.y + 10], { ...small, width: box.width }),
    ],
    trace,
    curve(f, style) {
      const inputs = range(0, CURVE_STEPS).map((i) => x.invert(area.x + (area.width * i) / CURVE_STEPS))
      return trace(
        inputs.map((input) => [input, f(input)]),
        style,
      )
    },
  }
}

/** The least round number that reaches the value: an axis that moves seldom. */
export function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value))
  return power * ([1, 1.5, 2, 3, 4, 6].find((factor) => factor * power >= value) ?? 10)
}
