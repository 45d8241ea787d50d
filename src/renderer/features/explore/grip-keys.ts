import { centre, type Point } from '../../figure/geometry'
import type { Grip } from '../../figure/marks'

const KEY_STRIDE = 14
const KEY_ZOOM = 1.15

const arrows: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }
const zoomKeys: Record<string, number> = { '+': 1, '=': 1, '-': -1 }

/** What a key does to the grip that has the focus. */
export function keyEdit(grip: Grip, { key, shiftKey, ctrlKey, metaKey }: KeyboardEvent) {
  if (ctrlKey || metaKey) return undefined
  if (key in zoomKeys) return grip.zoom?.(KEY_ZOOM ** zoomKeys[key])
  if (key === 'Enter') return grip.press?.(grip.pick?.(centre(grip.box)))
  if (!(key in arrows)) return undefined
  if (grip.nudge && !shiftKey) return grip.nudge(arrows[key])
  // The drag starts above the centre, so that an arrow also turns a flat cloud.
  const from: Point = [centre(grip.box)[0], grip.box.y + grip.box.height / 4]
  const drag = (shiftKey && grip.otherDrag) || grip.drag
  return drag?.(from, [from[0] + KEY_STRIDE * arrows[key][0], from[1] + KEY_STRIDE * arrows[key][1]])
}
