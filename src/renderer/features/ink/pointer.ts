import { onScopeDispose } from 'vue'
import type { InkPoint } from '@shared/document/ink'
import { useFigure } from '../explore/figure-store'
import { type Contact, useInk } from './store'

/** A touch so soon after a stylus was near is the hand that holds it. */
const PALM_MS = 800
/** A touch wider than this many CSS pixels is no fingertip. */
const PALM_WIDTH = 80
const ERASER_BUTTONS = 32

/** Turns a mouse, a stylus or one finger into strokes. The handlers' element must cover the whole picture. */
export function usePointer() {
  const [ink, figures] = [useInk(), useFigure()]
  let held: { id: number; type: string; contact: Contact } | undefined
  let stylusSeen = -Infinity
  onScopeDispose(() => held?.contact.lift())

  function pointsOf(events: PointerEvent[], surface: EventTarget | null): InkPoint[] {
    if (!figures.shown) return []
    const { framing, size } = figures.shown
    const { left, top, width, height } = (surface as HTMLElement).getBoundingClientRect()
    return events.map(({ clientX, clientY, pointerType, pressure }) => [
      (((clientX - left) * size.width) / width - framing.left) / framing.scale,
      (((clientY - top) * size.height) / height - framing.top) / framing.scale,
      pointerType === 'pen' ? pressure : undefined,
    ])
  }

  function isPalm({ pointerType, timeStamp, width, height }: PointerEvent): boolean {
    if (pointerType === 'pen') stylusSeen = timeStamp
    return pointerType === 'touch' && (timeStamp - stylusSeen < PALM_MS || Math.max(width, height) > PALM_WIDTH)
  }

  function release({ pointerId }: PointerEvent, keeps: boolean): void {
    if (held?.id !== pointerId) return
    held.contact[keeps ? 'lift' : 'cancel']()
    held = undefined
  }

  return {
    pointerdown(event: PointerEvent) {
      const surface = event.currentTarget as HTMLElement
      const erases = !!(event.buttons & ERASER_BUTTONS)
      if (isPalm(event) || (event.button !== 0 && !erases)) return
      // The hand often lands before the stylus does.
      if (event.pointerType === 'pen' && held?.type === 'touch') held.contact.cancel()
      ;(surface.ownerDocument.activeElement as HTMLElement | null)?.blur()
      const at = pointsOf([event], surface).at(0)
      const contact = at && ink.press(at, erases ? 'eraser' : undefined)
      if (!contact) return
      held = { id: event.pointerId, type: event.pointerType, contact }
      surface.setPointerCapture(event.pointerId)
    },
    pointermove(event: PointerEvent) {
      if (event.pointerType === 'pen') stylusSeen = event.timeStamp
      if (held?.id !== event.pointerId) return
      // Safari has no coalesced events before 18.2.
      const coalesced = typeof event.getCoalescedEvents === 'function' ? event.getCoalescedEvents() : []
      held.contact.move(pointsOf(coalesced.length > 0 ? coalesced : [event], event.currentTarget))
    },
    pointerup: (event: PointerEvent) => release(event, true),
    lostpointercapture: (event: PointerEvent) => release(event, true),
    // The system cancels a touch that it finds to be a palm or one of its own gestures.
    pointercancel: (event: PointerEvent) => release(event, event.pointerType !== 'touch'),
    // With the focus, the surface would take the arrows from a clicker that sends them.
    mousedown: (event: Event) => event.preventDefault(),
    contextmenu: (event: Event) => event.preventDefault(),
  }
}
