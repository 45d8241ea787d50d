import { sum } from '@shared/base/numbers'

/** A place in figure units, of which a 16:9 figure is 1,080 high. y runs down. */
export type Point = readonly [x: number, y: number]

export interface Size {
  width: number
  height: number
}

export interface Box extends Size {
  x: number
  y: number
  /** Whether the box lies in an enlarged panel. Its parts inherit this, and charts add ticks. */
  detailed?: boolean
}

export const right = (box: Box): number => box.x + box.width
export const bottom = (box: Box): number => box.y + box.height
export const centre = (box: Box): Point => [box.x + box.width / 2, box.y + box.height / 2]
export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1])

export const boxAround = ([x, y]: Point, radius: number): Box => ({
  x: x - radius,
  y: y - radius,
  width: 2 * radius,
  height: 2 * radius,
})

export const contains = (box: Box, [x, y]: Point): boolean =>
  x >= box.x && x <= right(box) && y >= box.y && y <= bottom(box)

export const apart = (a: Box, b: Box, gap: number): boolean =>
  a.x > right(b) + gap || b.x > right(a) + gap || a.y > bottom(b) + gap || b.y > bottom(a) + gap

export function inset(box: Box, { top = 0, right = 0, bottom = 0, left = 0 }): Box {
  return { ...box, x: box.x + left, y: box.y + top, width: box.width - left - right, height: box.height - top - bottom }
}

export const scaleBox = ({ x, y, width, height }: Box, factor: number): Box => ({
  x: factor * x,
  y: factor * y,
  width: factor * width,
  height: factor * height,
})

/** The middle of a box, no larger than `most`. */
export function centredIn(box: Box, most: Partial<Size>): Box {
  const [across, down] = [box.width - (most.width ?? Infinity), box.height - (most.height ?? Infinity)].map(
    (spare) => Math.max(0, spare) / 2,
  )
  return inset(box, { left: across, right: across, top: down, bottom: down })
}

/** A row or column is a fixed length, or a number: its share of what the lengths leave. */
export type Track = number | { units: number }

export const units = (length: number): Track => ({ units: length })

function divide(start: number, length: number, tracks: Track[], gap: number): [number, number][] {
  const free =
    length - gap * (tracks.length - 1) - sum(tracks.map((track) => (typeof track === 'number' ? 0 : track.units)))
  const shares = sum(tracks.filter((track) => typeof track === 'number'))
  const lengths = tracks.map((track) => (typeof track === 'number' ? (free * track) / shares : track.units))
  return lengths.map((size, i) => [start + sum(lengths.slice(0, i)) + gap * i, size])
}

export const columns = (box: Box, tracks: Track[], gap = 48): Box[] =>
  divide(box.x, box.width, tracks, gap).map(([x, width]) => ({ ...box, x, width }))

export const rows = (box: Box, tracks: Track[], gap = 24): Box[] =>
  divide(box.y, box.height, tracks, gap).map(([y, height]) => ({ ...box, y, height }))

/** Equal cells, in reading order. */
export const grid = (box: Box, across: number, down: number, gap: number): Box[] =>
  rows(box, Array(down).fill(1), gap).flatMap((row) => columns(row, Array(across).fill(1), gap))

/** The place `length` units beyond `to`, seen from `from`. */
export function beyond(from: Point, to: Point, length: number): Point {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0])
  return [to[0] + length * Math.cos(angle), to[1] + length * Math.sin(angle)]
}
