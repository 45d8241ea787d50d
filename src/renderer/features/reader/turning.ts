import { onKeyStroke, useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import { host } from '../../host'
import { useReader } from './store'

/** A swipe goes at least this far sideways, and this many times as far as it goes up or down. */
const SWIPE = { pixels: 56, flatness: 2 }
/** The system takes a swipe from the very edge for the browser's Back. */
const EDGE_PIXELS = 20
/** These have their own use for an arrow key, and for a sideways move. */
const BUSY = 'input, select, textarea, dialog, [data-scrolls]'

const isIn = ({ target }: Event, selector: string) => target instanceof Element && !!target.closest(selector)

/** Turns the page by the arrow keys, and by a swipe across it. */
export function useTurning(page: Readonly<Ref<HTMLElement | null>>): void {
  const reader = useReader()

  onKeyStroke(['ArrowLeft', 'ArrowRight'], (event) => {
    const { defaultPrevented, altKey, ctrlKey, metaKey, shiftKey, key } = event
    if (defaultPrevented || altKey || ctrlKey || metaKey || shiftKey || isIn(event, BUSY)) return
    event.preventDefault()
    reader.turn(key === 'ArrowRight' ? 1 : -1)
  })
  onKeyStroke('Escape', (event) => {
    if (!host.isHandout && !event.defaultPrevented && !document.querySelector(':modal')) reader.openLab()
  })

  let start: Touch | undefined
  const passive = { passive: true }
  useEventListener(
    page,
    'touchstart',
    (event) => {
      const [touch] = event.touches
      // On a page that is zoomed in, a sideways move is a look at the rest of it.
      const isZoomed = (visualViewport?.scale ?? 1) > 1.01
      const isAtEdge = Math.min(touch.clientX, innerWidth - touch.clientX) < EDGE_PIXELS
      start = event.touches.length > 1 || isZoomed || isAtEdge || isIn(event, `${BUSY}, .dock`) ? undefined : touch
    },
    passive,
  )
  // A grip in the figure prevents the moves that it takes.
  useEventListener(page, 'touchmove', (event) => event.defaultPrevented && (start = undefined), passive)
  useEventListener(page, 'touchend', ({ changedTouches: [end] }) => {
    const from = start
    start = undefined
    if (!from || getSelection()?.isCollapsed === false) return
    const [dx, dy] = [end.clientX - from.clientX, end.clientY - from.clientY]
    if (Math.abs(dx) >= Math.max(SWIPE.pixels, SWIPE.flatness * Math.abs(dy))) reader.turn(-Math.sign(dx))
  })
}
