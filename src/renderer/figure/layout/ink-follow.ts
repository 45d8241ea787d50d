import { clamp } from '@shared/base/numbers'
import type { Anchor } from '@shared/document/ink'
import { type Box, centre, contains, distance, inset, type Point } from '../geometry'
import { PAGE, type Region } from './ink-regions'

/** An arrow's head and tail keep their shape for this length, and only the shaft between them stretches. */
const RIGID_END = 70

/** Where an anchor's place is now, and how much ink on it is magnified. */
export interface Position {
  at: Point
  scale: number
}

const carried = (at: Point, from: Point, to: Point, scale: number): Position => ({
  at: [to[0] + scale * (at[0] - from[0]), to[1] + scale * (at[1] - from[1])],
  scale,
})

/** The lesser of the two scales keeps ink inside a box that it was drawn inside. */
const inBox = (at: Point, [x, y, width, height]: Anchor['box'], now: Box): Position => ({
  at: [now.x + ((at[0] - x) * now.width) / width, now.y + ((at[1] - y) * now.height) / height],
  scale: Math.min(now.width / width, now.height / height),
})

function inRegion({ at, box }: Anchor, { id, box: now }: Region): Position {
  const [x, y, width, height] = box
  const stretched = inBox(at, box, now)
  // Text grows downwards as it is typed, which must not move the ink.
  if (id === 'text' || id === 'question') return carried(at, [x, y], [now.x, now.y], now.width / width)
  // All the ink on a board is one drawing.
  return id === PAGE ? carried(at, centre({ x, y, width, height }), centre(now), stretched.scale) : stretched
}

/** Nothing comes back if the anchor's part is not on show, or the camera has zoomed its place out of view. */
export function positionOf(anchor: Anchor, regions: Region[]): Position | undefined {
  const region = regions.find(({ id }) => id === anchor.part)
  if (!region) return undefined
  const { at, cloud, chart, words } = anchor

  const view = cloud && region.clouds().at(cloud.index)
  if (cloud && view) {
    const position = carried(at, cloud.origin, view.origin, view.unit / cloud.unit)
    const out = -Math.min(view.box.width, view.box.height) / 6
    return contains(inset(view.box, { top: out, right: out, bottom: out, left: out }), position.at)
      ? position
      : undefined
  }

  const area = chart && region.charts().at(chart.index)
  if (chart && area) return inBox(at, chart.box, area)

  const start = words ? region.text().indexOf(words.quote) : -1
  const letter = words && start >= 0 && region.letters().at(start + words.index)
  return words && letter ? carried(at, words.origin, letter.centre, letter.size / words.unit) : inRegion(anchor, region)
}

/** Takes a point from where it was drawn to where it is now. */
export type Transform = (point: Point) => Point

export const following =
  (anchor: Anchor, { at, scale }: Position): Transform =>
  (point) =>
    carried(point, anchor.at, at, scale).at

/** Turns and stretches ink so that two places of it keep to their anchors. */
export function spanning([from, to]: [Point, Point], [start, end]: [Point, Point], scale: number): Transform {
  const [before, after] = [Math.max(1, distance(from, to)), distance(start, end)]
  const direction = (a: Point, b: Point) => Math.atan2(b[1] - a[1], b[0] - a[0])
  const [[cosBefore, sinBefore], [cos, sin]] = [direction(from, to), direction(start, end)].map((angle) => [
    Math.cos(angle),
    Math.sin(angle),
  ])
  const rigid = Math.min(RIGID_END, before / 3, after / (3 * scale))
  return (point) => {
    const [dx, dy] = [point[0] - from[0], point[1] - from[1]]
    const [along, across] = [dx * cosBefore + dy * sinBefore, scale * (dy * cosBefore - dx * sinBefore)]
    const stretched = scale * along + (after - scale * before) * clamp((along - rigid) / (before - 2 * rigid), 0, 1)
    return [start[0] + stretched * cos - across * sin, start[1] + stretched * sin + across * cos]
  }
}
