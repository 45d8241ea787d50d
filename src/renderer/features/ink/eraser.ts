import { clamp, range } from '@shared/base/numbers'
import type { InkPoint } from '@shared/document/ink'
import { apart, distance, type Point } from '../../figure/geometry'
import type { PlacedStroke } from '../../figure/layout/ink'
import { boundsOf } from '../../figure/layout/ink-outline'

export const ERASER_RADIUS = 16

const between = (a: InkPoint, b: InkPoint, share: number): Point => [
  a[0] + share * (b[0] - a[0]),
  a[1] + share * (b[1] - a[1]),
]

function gapToSegment(point: Point, a: InkPoint, b: InkPoint): number {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]]
  const share = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1)
  return distance(point, between(a, b, clamp(share, 0, 1)))
}

/** The strokes that the eraser touches on its way, however fast it moves. */
export function touchedBy(from: InkPoint, to: InkPoint, strokes: PlacedStroke[]): PlacedStroke[] {
  const steps = 1 + Math.floor(Math.hypot(to[0] - from[0], to[1] - from[1]) / (ERASER_RADIUS / 2))
  const way = range(0, steps).map((step) => between(from, to, step / steps))
  const swept = boundsOf(way)
  return strokes.filter(({ bounds, line, width }) => {
    const reach = ERASER_RADIUS + width / 2
    if (apart(swept, bounds, reach)) return false
    return line.some((point, i) => way.some((at) => gapToSegment(at, line[i - 1] ?? point, point) <= reach))
  })
}
