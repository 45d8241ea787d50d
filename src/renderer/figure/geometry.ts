import { sum } from '@shared/base/numbers'

/** A place in the figure, which is always 1,080 units high. y runs down. */
export type Point = readonly [x: number, y: number]

export interface Box {
  x: number
  y: number
  width: number
  height: number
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
  return { x: box.x + left, y: box.y + top, width: box.width - left - right, height: box.height - top - bottom }
}

/** Sizes up to 10 are shares of what is left; larger ones are lengths. */
function divide(start: number, length: number, sizes: number[], gap: number): [number, number][] {
  const free = length - gap * (sizes.length - 1) - sum(sizes.filter((size) => size > 10))
  const shares = sum(sizes.filter((size) => size <= 10))
  const lengths = sizes.map((size) => (size > 10 ? size : (free * size) / shares))
  return lengths.map((size, i) => [start + sum(lengths.slice(0, i)) + gap * i, size])
}

export const columns = (box: Box, sizes: number[], gap = 48): Box[] =>
  divide(box.x, box.width, sizes, gap).map(([x, width]) => ({ ...box, x, width }))

export const rows = (box: Box, sizes: number[], gap = 24): Box[] =>
  divide(box.y, box.height, sizes, gap).map(([y, height]) => ({ ...box, y, height }))

/** The place `length` units beyond `to`, seen from `from`. */
export function beyond(from: Point, to: Point, length: number): Point {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0])
  return [to[0] + length * Math.cos(angle), to[1] + length * Math.sin(angle)]
}
