import { range, sum } from '../../base/numbers'

/** Observations and their partners, row after row. */
export interface Pairs {
  x: Float32Array
  next: Float32Array
}

/** A finite set of pairs: all that the learner knows of a world. */
export interface PairSource {
  /** The shape of one observation. One axis is a vector, whose columns may have different units; more are a picture. */
  shape: number[]
  rows: number
  /** The learner only reads what this returns, so it may be a view. It is called often, for a few rows at a time. */
  read(firstRow: number, count: number): Pairs
}

export interface RowRange {
  first: number
  count: number
}

export const inputsOf = (shape: number[]): number => shape.reduce((product, side) => product * side, 1)

export const countOf = (ranges: RowRange[]): number => sum(ranges.map(({ count }) => count))

const BLOCKS = 8
const HELD_OUT_SHARE = 1 / 8

/** Rows may be a trajectory, whose neighbours are alike. So what is held out is the end of each of a few long blocks. */
export function splitRows(rows: number): Record<'training' | 'heldOut', RowRange[]> {
  const edge = (blocks: number) => Math.round((rows * blocks) / BLOCKS)
  const between = (from: number, to: number) =>
    range(0, BLOCKS - 1).map((i) => ({ first: edge(i + from), count: edge(i + to) - edge(i + from) }))
  return { training: between(0, 1 - HELD_OUT_SHARE), heldOut: between(1 - HELD_OUT_SHARE, 1) }
}

/** Cuts ranges into runs of at most `length` rows. */
export const runsOf = (ranges: RowRange[], length: number): RowRange[] =>
  ranges.flatMap(({ first, count }) =>
    range(0, Math.ceil(count / length) - 1).map((i) => ({
      first: first + i * length,
      count: Math.min(length, count - i * length),
    })),
  )

const SAMPLE_RUN = 4

/** At most about `most` rows, spread evenly over the ranges. */
export function sampleOf(ranges: RowRange[], most: number): RowRange[] {
  const runs = runsOf(ranges, SAMPLE_RUN)
  const kept = Math.min(runs.length, Math.ceil(most / SAMPLE_RUN))
  return range(0, kept - 1).map((i) => runs[Math.floor((i * runs.length) / kept)])
}

/** The pairs in these ranges as one table: first views, then partners in the same order. */
export function readViews(source: PairSource, ranges: RowRange[]): Float32Array {
  const inputs = inputsOf(source.shape)
  const views = new Float32Array(2 * countOf(ranges) * inputs)
  let at = 0
  for (const { first, count } of ranges) {
    const { x, next } = source.read(first, count)
    views.set(x, at)
    views.set(next, views.length / 2 + at)
    at += count * inputs
  }
  return views
}
