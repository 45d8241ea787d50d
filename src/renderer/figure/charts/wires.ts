import { times } from '@shared/math/matrix'
import type { Vector } from '@shared/math/points'
import { type Dots, still, type View } from '../marks'
import type { Ink } from '../theme'

/** Beads this many radii apart read as a smooth line. */
const SPACING = 0.55
/** A formula can throw a short piece of wire far off the page. */
const MOST_BEADS_A_PIECE = 400

/**
 * Curves in space as strings of close dots. Being a layer of the cloud, they pass behind its nearer dots and in front of
 * the others, in every output.
 */
export function wires(view: View, paths: Vector[][], ink: Ink, radius: number): Dots {
  const reach = [view.box.width, view.box.height].map((side) => (side / 2 + 2 * radius) / view.unit)
  const pieces = paths.flatMap((path) => {
    const seen = path.map((point) => times(view.rotation, point))
    return path.slice(1).flatMap((_, i) => {
      const [far, near] = seen[i][2] <= seen[i + 1][2] ? [i, i + 1] : [i + 1, i]
      const [a, b] = [seen[far], seen[near]]
      const length = view.unit * Math.hypot(a[0] - b[0], a[1] - b[1])
      const isOutside = reach.some((edge, k) => Math.min(a[k], b[k]) > edge || Math.max(a[k], b[k]) < -edge)
      if (isOutside || !Number.isFinite(length + a[2] + b[2])) return []
      const gaps = Math.max(1, Math.min(MOST_BEADS_A_PIECE, Math.ceil(length / (SPACING * radius))))
      return { from: path[far], to: path[near], gaps, depth: a[2] + b[2] }
    })
  })
  // A dot's soft rim hides what is drawn behind it later, so the beads go from far to near.
  pieces.sort((a, b) => a.depth - b.depth)
  const beads = new Float32Array(3 * pieces.reduce((count, { gaps }) => count + gaps + 1, 0))
  let at = 0
  for (const { from, to, gaps } of pieces)
    for (let i = 0; i <= gaps; i++) for (let k = 0; k < 3; k++) beads[at++] = from[k] + ((to[k] - from[k]) * i) / gaps
  return { positions: still(beads), paint: { by: 'ink', ink }, radius }
}
