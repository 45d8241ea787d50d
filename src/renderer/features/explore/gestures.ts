import { useDebounceFn } from '@vueuse/core'
import type { Ref } from 'vue'
import { sum } from '@shared/base/numbers'
import type { Hover } from '../../figure/context'
import { centre, contains, distance, type Point } from '../../figure/geometry'
import type { Grip } from '../../figure/marks'
import { runCommand } from '../common/registry'
import { useFigure } from './figure-store'
import { usePanels } from './panel-store'
import { useScene } from './scene-store'

const CLICK_SLOP = 4
/** Where a headline would be, on a slide that has none. */
const HEADLINE_DEPTH = 120
const KEY_STRIDE = 14
const KEY_ZOOM = 1.15
const WHEEL_REST_MS = 400

const arrows: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }
const zoomKeys: Record<string, number> = { '+': 1, '=': 1, '-': -1 }

/** Turns the pointer and the keyboard into edits, through the figure's grips. A figure that `scrolls` keeps the wheel. */
export function useGestures(setHover: (hover: Hover | undefined) => void, scrolls?: Ref<boolean>) {
  const scenes = useScene()
  const [figures, panels] = [useFigure(), usePanels()]
  let held: { grip: Grip; kind: 'drag' | 'otherDrag'; start: Point; last: Point; moved: boolean } | undefined
  /** How many edits the last two presses of the pointer made. */
  let pressEdits = [0, 0]
  const endZoom = useDebounceFn(scenes.endGesture, WHEEL_REST_MS)

  function pointOf({ currentTarget, clientX, clientY }: MouseEvent): Point {
    if (!figures.shown) return [-1, -1]
    const { framing, size } = figures.shown
    const bounds = (currentTarget as HTMLElement).getBoundingClientRect()
    const pixels = size.width / bounds.width
    return [
      ((clientX - bounds.left) * pixels - framing.left) / framing.scale,
      ((clientY - bounds.top) * pixels - framing.top) / framing.scale,
    ]
  }

  const gripAt = (at: Point) => figures.grips.findLast((grip) => contains(grip.box, at) && (grip.hits?.(at) ?? true))
  const heldGrip = () => figures.grips.find(({ id }) => id === held?.grip.id)

  function onHover(event: PointerEvent): void {
    const at = (panels.pointer = pointOf(event))
    const grip = gripAt(at)
    ;(event.currentTarget as HTMLElement).style.cursor = grip?.cursor ?? ''
    setHover(grip && { grip: grip.id, picked: grip.pick?.(at) })
  }

  const pointer = {
    pointerdown(event: PointerEvent) {
      const at = (panels.pointer = pointOf(event))
      const grip = gripAt(at)
      if (!grip) return
      const kind = grip.otherDrag && (event.shiftKey || event.button !== 0) ? 'otherDrag' : 'drag'
      held = { grip, kind, start: at, last: at, moved: false }
      ;(event.currentTarget as HTMLElement).setPointerCapture(event.pointerId)
    },
    pointermove(event: PointerEvent) {
      if (!held) return onHover(event)
      const at = pointOf(event)
      held.moved ||= distance(held.start, at) > CLICK_SLOP
      const { grip, kind } = held
      const [drag, from] = grip.fromStart && kind === 'drag' ? [grip.drag, held.start] : [heldGrip()?.[kind], held.last]
      if (!held.moved || !drag) return
      scenes.edit(drag(from, at), grip.id)
      held.last = at
      setHover({ grip: grip.id, dragging: kind })
    },
    pointerup() {
      const grip = heldGrip()
      const before = scenes.scene
      if (held?.kind === 'drag' && !held.moved && grip?.press) scenes.edit(grip.press(grip.pick?.(held.start)))
      pressEdits = [pressEdits[1], +(scenes.scene !== before)]
    },
    dblclick(event: MouseEvent) {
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
      onHover(event)
    },
    pointerleave: () => setHover(undefined),
    wheel(event: WheelEvent) {
      const zoom = figures.grips.findLast((grip) => grip.zoom && contains(grip.box, pointOf(event)))?.zoom
      if (!zoom || (scrolls?.value && !event.ctrlKey)) return
      event.preventDefault()
      scenes.edit(zoom(Math.exp(-event.deltaY / 800)), 'zoom')
      void endZoom()
    },
    contextmenu: (event: Event) => event.preventDefault(),
  }

  function keyEdit(grip: Grip, { key, shiftKey, ctrlKey, metaKey }: KeyboardEvent) {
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
