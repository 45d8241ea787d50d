import { type Box, centre, contains, distance, type Point } from '../../figure/geometry'
import type { Grip } from '../../figure/marks'

const FINGER_PIXELS = 44
/** A grip no larger than this many units is a handle, which nobody means to scroll by. */
const HANDLE = 120
/** The core of a large grip is a disc that leaves at least this share of its width free on either side. */
const FREE = 1 / 6

function atLeast(box: Box, side: number): Box {
  const [[x, y], width, height] = [centre(box), Math.max(box.width, side), Math.max(box.height, side)]
  return { x: x - width / 2, y: y - height / 2, width, height }
}

/** The grip that a finger means. A small handle answers from a finger's width around, and the nearest such comes first. */
export function gripUnderFinger(grips: Grip[], at: Point, unitsPerPixel: number): Grip | undefined {
  const finger = FINGER_PIXELS * unitsPerPixel
  const hit = grips.findLast((grip) => contains(grip.box, at) && (grip.hits?.(at) ?? true))
  const isSmall = ({ box, hits }: Grip) => !hits && Math.min(box.width, box.height) < finger
  if (hit && isSmall(hit)) return hit
  const above = grips.slice(hit ? grips.indexOf(hit) + 1 : 0)
  const near = above.filter((grip) => isSmall(grip) && contains(atLeast(grip.box, finger), at))
  return near.sort((a, b) => distance(centre(a.box), at) - distance(centre(b.box), at)).at(0) ?? hit
}

/**
 * Whether a touch on a page that scrolls drags this grip. It does so in every direction from a handle, a bar or the core
 * of a cloud. From the rest of a large grip it does so only if it sets off sideways, which leaves room to scroll by.
 */
export function takesTouch({ box, drag, hits, cursor }: Grip, start: Point, to = start): boolean {
  if (!drag) return false
  if (hits || cursor === 'ns-resize' || Math.max(box.width, box.height) <= HANDLE) return true
  if (Math.abs(to[0] - start[0]) > Math.abs(to[1] - start[1])) return true
  return cursor !== 'ew-resize' && distance(start, centre(box)) <= Math.min(box.height / 2, (0.5 - FREE) * box.width)
}
