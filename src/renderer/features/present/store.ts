import { computedWithControl } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, markRaw, ref, shallowRef } from 'vue'
import { clamp } from '@shared/base/numbers'
import type { Wording } from '@shared/document/wording'
import type { Scene } from '@shared/document/scene'
import { atEndOfClicks, click, startingClicks } from '../../chapters/clicks'
import { linkOrigin } from '../../chapters/common/links'
import type { Point } from '../../figure/geometry'
import { host } from '../../host'
import { useNotices } from '../common/notices'
import { useWindowLayout } from '../common/window-layout'
import { words } from '../common/words'
import { usePanels } from '../explore/panel-store'
import { useScene } from '../explore/scene-store'
import { useLecture } from '../lecture/store'
import { useFullScreen } from './full-screen'
import { stopwatch } from './timer'
import { transition } from './transition'

interface Upcoming {
  scene: Scene
  /** Whether it is the next step of this scene, and not the next scene. */
  isStep: boolean
  names: Wording[]
}

/** The state of presenting. Both windows read this one store. */
export const usePresentation = defineStore('presentation', () => {
  const [lectures, layout, scenes, panels] = [useLecture(), useWindowLayout(), useScene(), usePanels()]
  const notices = useNotices()
  const presenting = ref(false)
  const blank = ref(false)
  const spotlight = ref(false)
  /** The spotlight's place, as shares of the figure's width and height. */
  const pointer = shallowRef<Point>([0.5, 0.5])
  const notes = ref(false)
  const spareDisplay = ref(false)
  const fillScreen = useFullScreen(stop)
  const timer = markRaw(stopwatch())

  /** A click clears old errors off the projector. One about work at risk comes back when the talk ends. */
  function clearErrors(): void {
    notices.moveOn()
    if (presenting.value) notices.postpone(true)
  }

  function start({ withNotes = false } = {}): void {
    const wasPresenting = presenting.value
    presenting.value = true
    clearErrors()
    if (wasPresenting) return
    notes.value = withNotes
    if (lectures.position === 0) timer.reset()
    timer.run(true)
    scenes.advance(startingClicks)
    fillScreen(true)
  }

  function stop(): void {
    if (!presenting.value) return
    presenting.value = blank.value = spotlight.value = notes.value = spareDisplay.value = false
    notices.postpone(false)
    timer.run(false)
    fillScreen(false)
  }

  /** On a blank screen the first press only brings the figure back. */
  function wakes(): boolean {
    clearErrors()
    layout.keySheet = false
    const wasBlank = blank.value
    blank.value = false
    return wasBlank
  }

  function goTo(index: number, end: 'first' | 'last' = 'first'): void {
    if (wakes() || !lectures.slides[index]) return
    if (presenting.value) transition(() => lectures.goTo(index, (scene) => atEndOfClicks(scene, end)))
    else lectures.goTo(index)
  }

  /** Takes one click forwards or back: through the scene's reveal order, and past its end to the next scene. */
  function step(by: number): void {
    if (wakes()) return
    const stepped = click(scenes.scene, by, presenting.value)
    if (!stepped) return goTo(lectures.position + by, by < 0 ? 'last' : 'first')
    // What was tried beyond a link is left as a step of the history, so that Undo brings it back.
    if (linkOrigin(scenes.scene)) return scenes.replace(() => stepped)
    // Panels glide into place by themselves, but a step in place swaps a picture.
    if (panels.reveal?.inPlace) transition(() => scenes.advance(() => stepped))
    else scenes.advance(() => stepped)
  }

  /** What the next click brings. It does not follow the clock or the sliders, or its thumbnail would never be done. */
  const upcoming = computedWithControl(
    [() => panels.reveal, () => lectures.next, () => linkOrigin(scenes.scene), presenting],
    (): Upcoming | undefined => {
      const { reveal } = panels
      const stepped = click(scenes.motion?.at(1)(scenes.scene) ?? scenes.scene, 1, presenting.value)
      if (stepped && linkOrigin(scenes.scene)) return { scene: stepped, isStep: true, names: [words.linkBack] }
      if (stepped && reveal) return { scene: stepped, isStep: true, names: reveal.steps[reveal.taken] }
      const { next } = lectures
      return next && { scene: atEndOfClicks(next.scene, 'first'), isStep: false, names: [next.title] }
    },
  )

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
    step,
    upcoming: computed(() => upcoming.value),
    point: ([x, y]: Point) => void (pointer.value = [clamp(x, 0, 1), clamp(y, 0, 1)]),
  }
})

/** Moves the spotlight with the pointer, over the figure or over its copy in the presenter window. */
export function followPointer({ currentTarget, clientX, clientY }: PointerEvent): void {
  const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect()
  usePresentation().point([(clientX - left) / width, (clientY - top) / height])
}
