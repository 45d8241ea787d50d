import { identity, product } from '@shared/math/matrix'
import type { Vector } from '@shared/math/points'
import { contains, type Point } from '../geometry'
import { circle, type Dots, type Marks, type View } from '../marks'
import { dotAt } from './stream'
import { project } from './view'

const ON_DOT = 5
const NEAR_DOT = 22
const RING = 17

/** The frontmost dot under the pointer, or else the nearest one close by. */
export function pickDot(
  view: View,
  { positions: { from, to, weights }, matrix }: Dots,
  [x, y]: Point,
): number | undefined {
  const [across, up, toward] = product(view.rotation, matrix ?? identity)
  const [a, b] = weights
  let best: number | undefined
  let bestScore = NEAR_DOT
  for (let i = 0; i < from.length; i += 3) {
    const p = a * from[i] + b * to[i]
    const q = a * from[i + 1] + b * to[i + 1]
    const r = a * from[i + 2] + b * to[i + 2]
    const dx = view.origin[0] + view.unit * (across[0] * p + across[1] * q + across[2] * r) - x
    if (!(Math.abs(dx) < NEAR_DOT)) continue
    const gap = Math.hypot(dx, view.origin[1] - view.unit * (up[0] * p + up[1] * q + up[2] * r) - y)
    const score = gap < ON_DOT ? -100 - (toward[0] * p + toward[1] * q + toward[2] * r) : gap
    if (score < bestScore) [best, bestScore] = [i / 3, score]
  }
  return best
}

/** Rings a dot. Its twin in another cloud has the same index. */
export function ringDot(view: View, dots: Dots, index: number | undefined): Marks {
  return index !== undefined && 3 * index < dots.positions.from.length ? ringAt(view, dotAt(dots, index)) : undefined
}

export function ringAt(view: View, point: Vector): Marks {
  const at = project(view, point)
  return (
    contains(view.box, at) && [
      circle(at, RING, { stroke: 'ink', width: 4.5, halo: true }),
      circle(at, 4.5, { fill: 'ink', halo: true }),
    ]
  )
}
