import { defineStore } from 'pinia'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { clamp } from '@shared/base/numbers'
import {
  type DrawingTool,
  encodePoints,
  type InkColour,
  inkLimits,
  inkOnShow,
  type InkPoint,
} from '@shared/document/ink'
import { defined, type Edit, setOptional } from '@shared/document/scene'
import type { Point } from '../../figure/geometry'
import { placeStrokes } from '../../figure/layout/ink'
import { PAGE, regionsOf } from '../../figure/layout/ink-regions'
import { useNotices } from '../common/notices'
import { type Shown, useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import { useLecture } from '../lecture/store'
import { anchorsFor } from './anchoring'
import { addStroke, checkRoom, removeStrokes } from './edits'
import { touchedBy } from './eraser'

export type Tool = DrawingTool | 'eraser'

const GESTURE = 'ink'
/** Points nearer than this to the last, in figure units, add only the hand's tremor. */
const LEAST_STEP = 1.5
/** The actions of the scene's and the lecture's stores that may put another slide on screen. */
const LEAVING = ['goTo', 'insert', 'add', 'remove', 'revert', 'open', 'reload', 'replace', 'undo', 'redo']

/** A stroke that the figure does not show yet. */
export interface WetStroke {
  tool: DrawingTool
  colour: InkColour
  points: readonly InkPoint[]
}

/** A tool's time on the slide. Once it has ended, for whatever reason, these do nothing. */
export interface Contact {
  move(points: InkPoint[]): void
  lift(): void
  /** Drops the stroke, which was a palm's. */
  cancel(): void
  isDown(): boolean
}

/** The tool in hand, and the stroke being drawn. Both windows read this one store. */
export const useInk = defineStore('ink', () => {
  const [scenes, figures, lectures, notices] = [useScene(), useFigure(), useLecture(), useNotices()]
  const tool = ref<Tool>()
  const colours = reactive<Record<DrawingTool, InkColour>>({ pen: 'red', highlighter: 'yellow' })
  /** In a talk, ink goes into the slide even if its figure has been changed. */
  const presenting = ref(false)
  const wet = shallowRef<WetStroke>()
  /** Where the arrow keys have the tool, in figure units. */
  const nib = shallowRef<Point>()
  /** How often the keys have been asked to take over. */
  const nibRequests = ref(0)
  const contact = shallowRef<Contact>()

  const annotate = (edit: Edit, gesture?: string) => lectures.annotate(edit, gesture, presenting.value)

  function survey({ framing: { width, height }, parts, layers }: Shown) {
    const regions = regionsOf([{ id: PAGE, box: { x: 0, y: 0, width, height } }, ...parts], layers)
    return { regions, strokes: placeStrokes(inkOnShow(scenes.scene.ink, scenes.asking), regions) }
  }

  /** Ink beside the page would be lost in a picture of another shape. */
  function onPage([x, y, pressure]: InkPoint): InkPoint {
    const { width = x, height = y } = figures.shown?.framing ?? {}
    return [clamp(x, 0, width), clamp(y, 0, height), pressure]
  }

  function succeeds(action: () => void): boolean {
    try {
      action()
      return true
    } catch (error) {
      notices.showError(error)
      return false
    }
  }

  function keep({ tool, colour, points }: WetStroke): void {
    if (!figures.shown) return
    const { regions, strokes } = survey(figures.shown)
    const afterAnswer = scenes.scene.question?.answered || undefined
    const stroke = { tool, colour, points: encodePoints(points), ...anchorsFor(points, regions, strokes), afterAnswer }
    if (!succeeds(() => annotate(addStroke(defined(stroke)), GESTURE))) wet.value = undefined
  }

  const hasRoom = () => succeeds(() => checkRoom(scenes.scene))

  function draw(points: InkPoint[]): void {
    if (!wet.value) return
    let line = [...wet.value.points]
    for (const point of points.map(onPage)) {
      const last = line[line.length - 1]
      if (Math.hypot(point[0] - last[0], point[1] - last[1]) < LEAST_STEP) continue
      if (line.length === inkLimits.strokePoints && wet.value) {
        // A very long stroke goes on as another.
        keep({ ...wet.value, points: line })
        if (!hasRoom()) return contact.value?.cancel()
        line = [last]
      }
      line.push(point)
    }
    wet.value &&= { ...wet.value, points: line }
  }

  function eraserFrom(start: InkPoint): (points: InkPoint[]) => void {
    let last = start
    return (points) => {
      if (!figures.shown) return
      const { strokes } = survey(figures.shown)
      const touched = points.flatMap((point, i) => touchedBy(points[i - 1] ?? last, point, strokes))
      last = points.at(-1) ?? last
      if (touched.length > 0) annotate(removeStrokes(touched.map(({ stroke }) => stroke)), GESTURE)
    }
  }

  /** Puts a tool to the slide. Nothing comes back if one is there already, or the slide is full. */
  function press(at: InkPoint, using = tool.value): Contact | undefined {
    if (!using || contact.value || (using !== 'eraser' && !hasRoom())) return undefined
    const move = using === 'eraser' ? eraserFrom(at) : draw
    const isDown = (): boolean => contact.value === pressed
    function end(keeps: boolean): void {
      if (!isDown()) return
      contact.value = undefined
      if (keeps && wet.value) keep(wet.value)
      else wet.value = undefined
      scenes.endGesture()
    }
    const pressed: Contact = {
      move: (points) => void (isDown() && move(points)),
      lift: () => end(true),
      cancel: () => end(false),
      isDown,
    }
    scenes.endGesture()
    contact.value = pressed
    wet.value = using === 'eraser' ? undefined : { tool: using, colour: colours[using], points: [onPage(at)] }
    pressed.move([at])
    return pressed
  }

  function take(next: Tool | undefined): void {
    contact.value?.lift()
    tool.value = next
    if (!next) [nib.value, nibRequests.value] = [undefined, 0]
  }

  // A stroke ends on the slide where it began. One whose slide goes by any other way is dropped.
  const liftBefore = ({ name }: { name: string }) => void (LEAVING.includes(name) && contact.value?.lift())
  lectures.$onAction(liftBefore)
  scenes.$onAction(liftBefore)
  watch(
    () => scenes.lastChange,
    ({ replaces }) => replaces && contact.value?.cancel(),
    { flush: 'sync' },
  )
  // A finished stroke stays wet until the figure has it, so that it does not blink.
  watch(
    () => figures.shown,
    () => contact.value ?? (wet.value = undefined),
    { flush: 'sync' },
  )
  watch(presenting, () => take(undefined), { flush: 'sync' })

  return {
    tool,
    colours,
    presenting,
    wet,
    nib,
    nibRequests,
    isDown: computed(() => !!contact.value),
    hasInk: computed(() => !!scenes.scene.ink?.length),
    take,
    toggle: (wanted: Tool) => take(tool.value === wanted ? undefined : wanted),
    press,
    clear(): void {
      contact.value?.cancel()
      if (scenes.scene.ink) annotate(setOptional({ ink: undefined }))
    },
  }
})
