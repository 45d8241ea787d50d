import { clamp, sum } from '@shared/base/numbers'
import type { Point } from '../../figure/geometry'
import { useFigure } from '../explore/figure-store'
import { type Contact, useInk } from './store'

/** In figure units. Shift takes the short stride. */
const STRIDE = { usual: 20, short: 4 }

const arrows: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }

/** Draws by the keys, while the surface has the focus. Two arrows held together move the nib aslant. */
export function useNib() {
  const [ink, figures] = [useInk(), useFigure()]
  const heldArrows = new Set<string>()
  let contact: Contact | undefined

  function moveBy(dx: number, dy: number): Point {
    const { width = 0, height = 0 } = figures.shown?.framing ?? {}
    const [x, y] = ink.nib ?? [width / 2, height / 2]
    return (ink.nib = [clamp(x + dx, 0, width), clamp(y + dy, 0, height)])
  }

  return {
    keydown(event: KeyboardEvent) {
      const { key } = event
      if (event.ctrlKey || event.metaKey || event.altKey) return
      if (key in arrows) {
        event.preventDefault()
        heldArrows.add(key)
        const stride = event.shiftKey ? STRIDE.short : STRIDE.usual
        const [dx, dy] = [0, 1].map((axis) => stride * sum([...heldArrows].map((arrow) => arrows[arrow][axis])))
        const to = moveBy(dx, dy)
        contact?.move([to])
      } else if (key === 'Enter' || key === ' ') {
        event.preventDefault()
        if (event.repeat) return
        if (contact?.isDown()) contact.lift()
        else contact = ink.press(moveBy(0, 0))
      }
    },
    keyup: ({ key }: KeyboardEvent) => void heldArrows.delete(key),
    focus: () => void moveBy(0, 0),
    blur() {
      heldArrows.clear()
      contact?.lift()
      ink.nib = undefined
      ink.nibRequests = 0
    },
  }
}
