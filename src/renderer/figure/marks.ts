import { clamp } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import type { Picture } from '@shared/document/picture'
import type { Edit } from '@shared/document/scene'
import type { Matrix3 } from '@shared/math/matrix'
import { beyond, type Box, type Point } from './geometry'
import type { Ink } from './theme'
import type { TextRun } from './typeset/typesetter'

/** Text in which `$…$` is mathematics. A bare string reads the same in every language. */
export type Words = Phrase | string

export interface TextStyle {
  size?: number
  /** The size below which text that does not fit is cut short. */
  least?: number
  ink?: Ink
  bold?: boolean
  align?: 'left' | 'centre' | 'right'
  /** Keeps the text this narrow: it wraps, up to `lines` lines (one by default), and then shrinks. */
  width?: number
  lines?: number
  /** An outline in the ground colour, for text over a cloud. */
  halo?: boolean
  /** A user's own text, in which `$` is only a dollar sign. */
  literal?: boolean
}

export interface TextMark extends TextStyle {
  type: 'text'
  words: Words
  /** y is the middle of the first line. */
  at: Point
}

/** A run in its place: `x` and the baseline `y` are in figure units. */
export interface PlacedRun {
  run: TextRun
  x: number
  y: number
  /** Its size, as a share of the text's. */
  scale?: number
  ink?: Ink
}

/** Text that has been set already, as a line of Markdown has. */
export interface RunsMark {
  type: 'runs'
  /** What it says, with `$…$` for mathematics. */
  source: string
  size: number
  box: Box
  runs: PlacedRun[]
}

export interface ShapeStyle {
  fill?: Ink
  stroke?: Ink
  width?: number
  dashed?: boolean
  opacity?: number
  /** An outline in the ground colour. Dark ink stands out from the dots by itself, so `onDark` spares it one. */
  halo?: boolean | 'onDark'
  clip?: Box
}

export interface ShapeMark extends ShapeStyle {
  type: 'shape'
  /** SVG path data, in the commands M, L, h, v, a and Z. */
  path: string
}

export interface LegendEntry extends Pick<TextStyle, 'ink' | 'literal'> {
  swatch?(at: Point): Marks
  words: Words
}

/** Entries set one after another, wrapping at `width`. */
export interface LegendMark extends Pick<TextStyle, 'size' | 'align' | 'width'> {
  type: 'legend'
  at: Point
  entries: LegendEntry[]
}

/** A grid of values from −1 to 1, by rows from the top, on the signed colour scale. */
export interface HeatMark {
  type: 'heat'
  box: Box
  columns: number
  values: Float32Array
}

/** A small picture that shows its pixels, by rows from the top. A pixel is one byte of grey, or three of colour. */
export interface PixelsMark {
  type: 'pixels'
  box: Box
  columns: number
  channels: 1 | 3
  /** The painter keeps a bitmap for each array, so the same picture should be the same array at every frame. */
  values: Uint8Array
}

export interface ImageMark {
  type: 'image'
  box: Box
  picture: Picture
}

/** Points that lie between two frames. */
export interface Glide {
  from: Float32Array
  to: Float32Array
  weights: readonly [number, number]
}

export type Paint =
  | { by: 'direction'; of: Glide }
  | { by: 'value'; values: Float32Array; extent: number }
  | { by: 'category'; values: Float32Array }
  | { by: 'ink'; ink: Ink }

/** An orthographic view: equal axes, so that lengths can be compared by eye. */
export interface View {
  box: Box
  origin: Point
  /** Figure units to one standard deviation. */
  unit: number
  rotation: Matrix3
  dimension: number
}

export interface Dots {
  positions: Glide
  /** This is applied to the positions while drawing, so that a linear map needs no new frame. */
  matrix?: Matrix3
  paint: Paint
  radius?: number
}

export interface CloudMark {
  type: 'cloud'
  view: View
  layers: Dots[]
}

/** A part of the figure that answers the pointer and, once focused, the arrow keys. Later grips lie on top. */
export interface Grip {
  type: 'grip'
  id: string
  box: Box
  label: Phrase
  cursor: string
  /** Narrows the box down to the shape that answers the pointer. */
  hits?(at: Point): boolean
  drag?(from: Point, to: Point): Edit
  /** Whether the grip that was pressed gets the whole drag, from its start. A drag that snaps would stick otherwise. */
  fromStart?: boolean
  /** An arrow key, where a short drag will not do. Right and down are positive. */
  nudge?(direction: Point): Edit
  /** A drag with Shift or another mouse button. */
  otherDrag?(from: Point, to: Point): Edit
  zoom?(factor: number): Edit
  /** The index of the dot under the pointer. */
  pick?(at: Point): number | undefined
  /** A click, or Enter. */
  press?(picked: number | undefined): Edit
  /** Whether it edits the whole scene even from side A of a comparison, as a link does. */
  wholeScene?: boolean
}

export type Mark = TextMark | RunsMark | ShapeMark | LegendMark | HeatMark | PixelsMark | ImageMark | CloudMark | Grip

/** Marks nest freely, and empty places are skipped. Later marks lie on top. */
export type Marks = Mark | false | undefined | readonly Marks[]

export const STROKE_WIDTH = 2

/** A dot's radius is in figure units, so that dots keep their share of the picture at any resolution. */
export const radiusFor = (count: number): number => clamp(3.5 * (6000 / count) ** 0.36, 0.6, 7)
export const radiusOf = ({ radius, positions }: Dots): number => radius ?? radiusFor(positions.from.length / 3)

const pair = ([x, y]: Point) => `${+x.toFixed(2)} ${+y.toFixed(2)}`

export const text = (words: Words, at: Point, style?: TextStyle): TextMark => ({ type: 'text', words, at, ...style })
export const math = (tex: string, at: Point, style?: TextStyle): TextMark => text(`$${tex}$`, at, style)
export const shape = (path: string, style: ShapeStyle): ShapeMark => ({ type: 'shape', path, ...style })

export const legend = (entries: LegendEntry[], at: Point, style?: Partial<LegendMark>): LegendMark => ({
  type: 'legend',
  entries,
  at,
  ...style,
})

export const linePath = (points: readonly Point[]): string => (points.length ? `M${points.map(pair).join('L')}` : '')

export const circlePath = ([x, y]: Point, r: number): string =>
  `M${pair([x - r, y])}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`

export const line = (points: readonly Point[], style?: ShapeStyle) =>
  shape(linePath(points), { stroke: 'ink', ...style })
export const circle = (at: Point, radius: number, style: ShapeStyle) => shape(circlePath(at, radius), style)

export function rect({ x, y, width, height }: Box, style: ShapeStyle, radius = 0): ShapeMark {
  const [across, down] = [width - 2 * radius, height - 2 * radius]
  const arc = (dx: number, dy: number) => (radius ? `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}` : '')
  const sides = `h${across}${arc(1, 1)}v${down}${arc(-1, 1)}h${-across}${arc(-1, -1)}v${-down}${arc(1, -1)}`
  return shape(`M${pair([x + radius, y])}${sides}Z`, style)
}

export function arrow(from: Point, to: Point, style?: ShapeStyle): ShapeMark {
  const [x, y] = beyond(from, to, -14)
  const [dx, dy] = [0.55 * (to[1] - y), 0.55 * (x - to[0])]
  const head = linePath([[x + dx, y + dy], to, [x - dx, y - dy]])
  return shape(linePath([from, to]) + head, { stroke: 'ink', width: 2.5, ...style })
}

export const still = (points: Float32Array): Glide => ({ from: points, to: points, weights: [1, 0] })
