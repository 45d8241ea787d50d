import { useDebounceFn } from '@vueuse/core'
import type { Ref } from 'vue'
import { sum } from '@shared/base/numbers'
import type { Hover } from '../../figure/context'
import { centre, contains, distance, type Point } from '../../figure/geometry'
import type { Grip } from '../../figure/marks'
import { runCommand } from '../common/registry'
import { useFigure } from './figure-store'
import { keyEdit } from './grip-keys'
import { pagePoint } from './overlay'
import { usePanels } from './panel-store'
import { Pinch } from './pinch'
import { useScene } from './scene-store'
import { gripUnderFinger, takesTouch } from './touch-grips'

const CLICK_SLOP = 4
const TAP_SLOP_PIXELS = 5
/** Where a headline would be, on a slide that has none. */
const HEADLINE_DEPTH = 120
const WHEEL_REST_MS = 400

interface Held {
  grip: Grip
  kind: 'drag' | 'otherDrag'
  start: Point
  last: Point
  moved: boolean
}

interface Surroundings {
  /** A figure that scrolls keeps the wheel, and the touches that are not meant for a grip. */
  scrolls?: Ref<boolean>
  /** In an article, a double click neither edits nor enlarges. */
  isInline?: boolean
}

/** Turns the pointer and the keyboard into edits, through the figure's grips. */
export function useGestures(setHover: (hover: Hover | undefined) => void, { scrolls, isInline }: Surroundings = {}) {
  const scenes = useScene()
  const [figures, panels] = [useFigure(), usePanels()]
  let held: Held | undefined
  const pinch = new Pinch()
  /** How many edits the last two presses of the pointer made. */
  let pressEdits = [0, 0]
  const endZoom = useDebounceFn(scenes.endGesture, WHEEL_REST_MS)

  function pointOf(event: MouseEvent): Point {
    if (!figures.shown) return [-1, -1]
    return pagePoint(event, (event.currentTarget as HTMLElement).getBoundingClientRect(), figures.shown)
  }

  const gripAt = (at: Point) => figures.grips.findLast((grip) => contains(grip.box, at) && (grip.hits?.(at) ?? true))
  const heldGrip = () => figures.grips.find(({ id }) => id === held?.grip.id)

  function onHover(event: PointerEvent): void {
    const at = (panels.pointer = pointOf(event))
    const grip = gripAt(at)
    ;(event.currentTarget as HTMLElement).style.cursor = grip?.cursor ?? ''
    setHover(grip && { grip: grip.id, picked: grip.pick?.(at) })
  }

  const zoomGripAt = (at: Point) => figures.grips.findLast((grip) => grip.zoom && contains(grip.box, at))

  function unitsPerPixel({ currentTarget }: Event): number {
    const { framing, size } = figures.shown ?? {}
    return framing && size ? size.width / (currentTarget as HTMLElement).clientWidth / framing.scale : 1
  }

  const pointer = {
    pointerdown(event: PointerEvent) {
      const at = (panels.pointer = pointOf(event))
      const isTouch = event.pointerType === 'touch'
      if (isTouch && pinch.add(event, at, zoomGripAt)) return void (held = undefined)
      const grip = isTouch ? gripUnderFinger(figures.grips, at, unitsPerPixel(event)) : gripAt(at)
      if (!grip) return
      const kind = grip.otherDrag && (event.shiftKey || event.button !== 0) ? 'otherDrag' : 'drag'
      held = { grip, kind, start: at, last: at, moved: false }
      ;(event.currentTarget as HTMLElement).setPointerCapture(event.pointerId)
    },
    pointermove(event: PointerEvent) {
      const [at, isTouch] = [pointOf(event), event.pointerType === 'touch']
      const zoomed = pinch.move(event, at)
      if (zoomed) return scenes.edit(zoomed, 'zoom')
      if (!held) return isTouch || onHover(event)
      const { grip, kind, start } = held
      const slop = isTouch ? TAP_SLOP_PIXELS * unitsPerPixel(event) : CLICK_SLOP
      if (!held.moved && distance(start, at) <= slop) return
      const mayScroll = !held.moved && event.pointerType !== 'mouse' && scrolls?.value
      if (mayScroll && !takesTouch(grip, start, at)) return void (held = undefined)
      held.moved = true
      const [drag, from] = grip.fromStart && kind === 'drag' ? [grip.drag, start] : [heldGrip()?.[kind], held.last]
      if (!drag) return
      scenes.edit(drag(from, at), grip.id)
      held.last = at
      // The hint at a grip speaks of keys.
      if (!isTouch) setHover({ grip: grip.id, dragging: kind })
    },
    // Only this stops a browser from scrolling, and unlike stopping the touch's start it leaves a tap its click.
    touchmove(event: TouchEvent) {
      const isTaken = held && (held.moved || takesTouch(held.grip, held.start))
      if (event.cancelable && (isTaken || pinch.isZooming)) event.preventDefault()
    },
    pointerup(event: PointerEvent) {
      pinch.remove(event)
      const grip = heldGrip()
      const before = scenes.scene
      if (held?.kind === 'drag' && !held.moved && grip?.press) scenes.edit(grip.press(grip.pick?.(held.start)))
      pressEdits = [pressEdits[1], +(scenes.scene !== before)]
    },
    pointercancel: (event: PointerEvent) => pinch.remove(event),
    dblclick(event: MouseEvent) {
      if (isInline) return
      const at = (panels.pointer = pointOf(event))
      const part = figures.shown?.parts.find(({ box }) => contains(box, at))?.id
      if (part === 'headline' || (!part && at[1] < HEADLINE_DEPTH)) return runCommand('edit-headline')
      if (part === 'text' || part === 'question') return runCommand(`edit-${part}`)
      if (!(panels.enlarged ?? panels.pointed)) return
      // The two clicks were not meant for the dot or the card under them.
      for (let edits = sum(pressEdits); edits > 0; edits--) scenes.undo()
      panels.enlargeOrReturn()
    },
    lostpointercapture(event: PointerEvent) {
      held = undefined
      scenes.endGesture()
      if (event.pointerType !== 'touch') onHover(event)
    },
    pointerleave: () => setHover(undefined),
    wheel(event: WheelEvent) {
      const zoom = zoomGripAt(pointOf(event))?.zoom
      if (!zoom || (scrolls?.value && !event.ctrlKey)) return
      event.preventDefault()
      scenes.edit(zoom(Math.exp(-event.deltaY / 800)), 'zoom')
      void endZoom()
    },
    contextmenu: (event: Event) => event.preventDefault(),
  }

  const keyboard = (grip: Grip) => ({
    keydown(event: KeyboardEvent) {
      const edit = keyEdit(grip, event)
      if (!edit) return
      event.preventDefault()
      scenes.edit(edit, grip.id)
    },
    keyup: scenes.endGesture,
    focus() {
      panels.pointer = centre(grip.box)
      setHover({ grip: grip.id })
    },
    blur: () => setHover(undefined),
  })

  return { pointer, keyboard }
}
