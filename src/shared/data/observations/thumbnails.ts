import { toBase64 } from '../../base/base64'
import { range } from '../../base/numbers'
import { sizeOfShape } from '../read/tensors'
import { type OwnResult, sampleSizes } from './result'

/** Where a picture's values lie in its row: `steps` are from one line, column and channel to the next. */
interface Layout {
  lines: number
  columns: number
  channels: 1 | 3
  steps: [number, number, number]
}

/** With a shorter side than this, an array is a list of vectors and no picture. */
const LEAST_SIDE = 5

/** Reads a shape as a picture, with any channels first or last. Of other than three or four, the first is shown. */
export function pictureLayout(shape: number[]): Layout | undefined {
  const axes = shape.filter((length) => length !== 1)
  const isLast = axes.length > 2 && axes[axes.length - 1] < Math.min(...axes.slice(-3, -1))
  const [lines = 1, columns = 1] = isLast ? axes.slice(-3, -1) : axes.slice(-2)
  if (Math.min(lines, columns) < LEAST_SIDE) return undefined
  const depth = axes.at(isLast ? -1 : -3) ?? 1
  const steps: Layout['steps'] = isLast ? [columns * depth, depth, 1] : [columns, 1, lines * columns]
  return { lines, columns, channels: depth === 3 || (isLast && depth === 4) ? 3 : 1, steps }
}

/** The places, along an axis of this length, that each of `count` cells covers. */
const cellsAlong = (length: number, count: number) =>
  range(0, count - 1).map((i) => range(Math.floor((i * length) / count), Math.floor(((i + 1) * length) / count) - 1))

/** For each value of a thumbnail, the places in the row that it is the mean of. A long vector is only sampled. */
function planFor(shape: number[]) {
  const layout = pictureLayout(shape)
  if (!layout) {
    const columns = Math.min(sampleSizes.side, sizeOfShape(shape))
    const sources = cellsAlong(sizeOfShape(shape), columns).map(([first]) => [first])
    return { size: { columns, lines: 1, channels: 1 as const }, sources }
  }
  const { channels, steps } = layout
  const shrink = Math.min(1, sampleSizes.side / Math.max(layout.lines, layout.columns))
  const [down, across] = [layout.lines, layout.columns].map((length) =>
    cellsAlong(length, Math.max(2, Math.round(shrink * length))),
  )
  const sources = down.flatMap((lines) =>
    across.flatMap((columns) =>
      range(0, channels - 1).map((channel) =>
        lines.flatMap((line) => columns.map((column) => line * steps[0] + column * steps[1] + channel * steps[2])),
      ),
    ),
  )
  return { size: { columns: across.length, lines: down.length, channels }, sources }
}

/** Shrinks observations, and returns them unscaled. */
export function shrinker(shape: number[]) {
  const { sources } = planFor(shape)
  return (row: ArrayLike<number>) =>
    Float64Array.from(sources, (places) => places.reduce((total, place) => total + row[place], 0) / places.length)
}

/** Pictures share one scale. Each place of a vector has its own, since its units may be. */
export function packThumbnails(shape: number[], shrunk: Float64Array[]): OwnResult['sample']['thumbnails'] {
  const { size } = planFor(shape)
  const scales = size.lines === 1 ? size.columns : 1
  const [low, high] = [Infinity, -Infinity].map((start) => new Float64Array(scales).fill(start))
  for (const values of shrunk)
    values.forEach((value, j) => {
      low[j % scales] = Math.min(low[j % scales], value)
      high[j % scales] = Math.max(high[j % scales], value)
    })
  const level = (value: number, k: number) => (high[k] > low[k] ? (value - low[k]) / (high[k] - low[k]) : 0.5)
  const bytes = shrunk.flatMap((values) => Array.from(values, (value, j) => Math.round(255 * level(value, j % scales))))
  return { ...size, bytes: toBase64(Uint8Array.from(bytes)) }
}
