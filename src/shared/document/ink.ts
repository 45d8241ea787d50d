import * as v from 'valibot'
import { grouped, sum } from '../base/numbers'
import { integerBetween, numberBetween } from '../base/validators'

/** A slide's strokes, their points in all, the points of one stroke, and the letters that an anchor quotes. */
export const inkLimits = { strokes: 1000, points: 100_000, strokePoints: 2000, quote: 100 }

export const inkColours = {
  pen: ['red', 'blue', 'green', 'plain'],
  highlighter: ['yellow', 'green', 'blue', 'red'],
} as const

export type DrawingTool = keyof typeof inkColours
export type InkColour = (typeof inkColours)[DrawingTool][number]

/** A place in figure units, and a stylus's pressure from 0 to 1. */
export type InkPoint = readonly [x: number, y: number, pressure?: number]

const STEPS = /^-?\d{1,6},-?\d{1,6}(,\d\d?)?( -?\d{1,6},-?\d{1,6}(,\d\d?)?)*$/
const LONGEST_STEP = '-999999,-999999,99 '.length

/** Writes each point as its step from the last, in tenths of a unit, with any pressure from 0 to 99: `1204,388 31,-2`. */
export function encodePoints(points: readonly InkPoint[]): string {
  const step = (i: number, axis: 0 | 1) =>
    Math.round(10 * points[i][axis]) - Math.round(10 * (points[i - 1]?.[axis] ?? 0))
  return points
    .map(
      ([, , pressure], i) =>
        `${step(i, 0)},${step(i, 1)}${pressure === undefined ? '' : `,${Math.round(99 * pressure)}`}`,
    )
    .join(' ')
}

export function decodePoints(steps: string): InkPoint[] {
  let [x, y] = [0, 0]
  return steps.split(' ').map((step) => {
    const [dx, dy, ...pressure] = step.split(',').map(Number)
    x += dx
    y += dy
    return pressure.length > 0 ? [x / 10, y / 10, pressure[0] / 99] : [x / 10, y / 10]
  })
}

const countIn = (steps: string): number => steps.split(' ').length

export const countPoints = (strokes: readonly { points: string }[]): number =>
  sum(strokes.map(({ points }) => countIn(points)))

const coordinate = numberBetween({ min: -1e6, max: 1e6 })
const length = numberBetween({ min: 0.01, max: 1e6 })
const index = integerBetween({ min: 0, max: 1000 })
const point = v.pipe(v.strictTuple([coordinate, coordinate], 'must be x and y'), v.readonly())
const box = v.strictTuple([coordinate, coordinate, length, length], 'must be x, y, width and height')

/** What a stroke was drawn on, and where that lay at the time. Where a cloud, chart or words are gone, the box serves. */
const anchorSchema = v.object(
  {
    /** The id of a panel or another part of the slide, or `page`. */
    part: v.pipe(v.string('must be text'), v.regex(/^[!-~]{1,80}$/, 'must be the id of a part of the slide')),
    box,
    /** The place that keeps its share of a box whose shape changes. Ink is only moved and magnified about it. */
    at: point,
    cloud: v.optional(v.object({ index, origin: point, unit: length }, 'must be an object')),
    chart: v.optional(v.object({ index, box }, 'must be an object')),
    /** Some text without its spaces, and the place and type size of one letter in it. */
    words: v.optional(
      v.object(
        {
          quote: v.pipe(v.string('must be text'), v.maxLength(inkLimits.quote)),
          index,
          origin: point,
          unit: length,
        },
        'must be an object',
      ),
    ),
  },
  'must be an object',
)

const colours = [...new Set(Object.values(inkColours).flat())]

const strokeSchema = v.object(
  {
    tool: v.picklist(['pen', 'highlighter'], 'must be pen or highlighter'),
    colour: v.picklist(colours, `must be one of ${colours.join(', ')}`),
    points: v.pipe(
      v.string('must be text'),
      v.maxLength(inkLimits.strokePoints * LONGEST_STEP),
      v.regex(STEPS, 'must be steps such as “1204,388 31,-2”'),
      v.check(
        (steps) => countIn(steps) <= inkLimits.strokePoints,
        `must have at most ${grouped(inkLimits.strokePoints)} points`,
      ),
    ),
    anchor: anchorSchema,
    /** Holds the far end of a line or an arrow, which then turns and stretches to keep both. */
    end: v.optional(anchorSchema),
    /** Whether it was drawn once a question had been answered, so that it waits for the answer. */
    afterAnswer: v.optional(v.boolean('must be true or false')),
  },
  'must be an object',
)

/** The strokes on a slide, oldest first. */
export const inkSchema = v.pipe(
  v.array(strokeSchema, 'must be a list'),
  v.maxLength(inkLimits.strokes),
  v.check(
    (strokes) => countPoints(strokes) <= inkLimits.points,
    `must have at most ${grouped(inkLimits.points)} points`,
  ),
)

export type Anchor = v.InferOutput<typeof anchorSchema>
export type Stroke = v.InferOutput<typeof strokeSchema>

/** The strokes that may be seen. A ring round the right choice would give a question away. */
export const inkOnShow = (ink: readonly Stroke[] | undefined, isAsking: boolean): readonly Stroke[] =>
  ink?.filter(({ afterAnswer }) => !(isAsking && afterAnswer)) ?? []
