import { defineStore } from 'pinia'
import { computed, markRaw, ref, shallowRef } from 'vue'
import { clamp } from '@shared/base/numbers'
import type { Point } from '../../figure/geometry'
import { host } from '../../host'
import { useWindowLayout } from '../common/window-layout'
import { useLecture } from '../lecture/store'
import { fillScreen, onScreenLeft } from './full-screen'
import { stopwatch } from './timer'
import { transition } from './transition'

/** The state of presenting. Both windows read this one store. */
export const usePresentation = defineStore('presentation', () => {
  const [lectures, layout] = [useLecture(), useWindowLayout()]
  const presenting = ref(false)
  const blank = ref(false)
  const spotlight = ref(false)
  /** As shares of the figure's width and height. */
  const pointer = shallowRef<Point>([0.5, 0.5])
  const notes = ref(false)
  const spareDisplay = ref(false)
  const timer = markRaw(stopwatch())

  function start({ withNotes = false } = {}): void {
    if (presenting.value) return
    presenting.value = true
    notes.value = withNotes
    if (lectures.position === 0) timer.reset()
    timer.run(true)
    fillScreen(true)
  }

  function stop(): void {
    if (!presenting.value) return
    presenting.value = blank.value = spotlight.value = notes.value = spareDisplay.value = false
    timer.run(false)
    fillScreen(false)
  }

  /** On a blank screen the first press only brings the figure back. */
  function goTo(index: number): void {
    layout.keySheet = false
    if (blank.value) return void (blank.value = false)
    if (!lectures.slides[index]) return
    if (presenting.value) transition(() => lectures.goTo(index))
    else lectures.goTo(index)
  }

  onScreenLeft(stop)
  lectures.$onAction(({ name }) => name === 'open' && timer.reset())
  host.listen((event) => {
    if (event.type !== 'displays' || !presenting.value || event.spare === spareDisplay.value) return
    // When a display goes, the audience may be looking at the one that is left.
    notes.value = spareDisplay.value = event.spare
  })

  return {
    presenting,
    blank,
    spotlight,
    pointer,
    notes,
    spareDisplay,
    timer,
    /** Whether the notes are in a window of their own, and not beside the figure. */
    notesApart: computed(() => notes.value && spareDisplay.value),
    start,
    stop,
    goTo,
    step: (by: number) => goTo(lectures.position + by),
    point: ([x, y]: Point) => void (pointer.value = [clamp(x, 0, 1), clamp(y, 0, 1)]),
  }
})

/** Moves the spotlight with the pointer, over the figure or over its copy in the presenter window. */
export function followPointer({ currentTarget, clientX, clientY }: PointerEvent): void {
  const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect()
  usePresentation().point([(clientX - left) / width, (clientY - top) / height])
}
