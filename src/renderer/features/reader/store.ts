import { defineStore } from 'pinia'
import { computed, ref, shallowReactive } from 'vue'
import { clamp } from '@shared/base/numbers'
import type { Lecture, Slide } from '@shared/document/lecture'
import type { Scene } from '@shared/document/scene'
import { withAllLines } from '../../chapters/own-steps'
import { choose } from '../../chapters/panel-edits'
import { atEndOfReveal } from '../../chapters/reveal'
import { host } from '../../host'
import { useWindowLayout } from '../common/window-layout'
import { useScene } from '../explore/scene-store'
import { mayLeave } from '../lecture/files'
import { useLecture } from '../lecture/store'
import { usePresentation } from '../present/store'

/** A page has all its panels and lines at once. Only a figure that changes in place starts at its first step. */
const asPage = (scene: Scene, answered: boolean): Scene =>
  withAllLines(choose({ revealed: undefined })(atEndOfReveal(scene, 'first')), answered)

/** A lecture as a student reads it: a slide to a page, with the lab behind it. */
export const useReader = defineStore('reader', () => {
  const [lectures, scenes, layout] = [useLecture(), useScene(), useWindowLayout()]
  const isOpen = ref(host.isHandout)
  /** The page that the student is on, or will come back to from the lab. It is absent until the lecture has opened. */
  const page = ref<number>()
  /** The questions whose answers are on show, each with the choice that was picked, if one was. */
  const answered = shallowReactive(new Map<Slide, number | undefined>())
  /** The lecture that was being read when the lab opened, where it may be edited or replaced. */
  let left: Lecture | undefined

  function show(wanted: number): void {
    const place = clamp(wanted, 0, lectures.slides.length - 1)
    lectures.goTo(place, (scene) => asPage(scene, answered.has(lectures.slides[place])))
    page.value = place
    isOpen.value = true
  }

  /** Whether a link has led to another figure. A menu of figures that the page itself offers does not count. */
  const isAway = computed(() => {
    const { slide, onShow } = lectures
    return !!slide && !onShow && !(slide.controls?.includes('view') && slide.scene.chapter === scenes.scene.chapter)
  })

  function turn(by: number): void {
    if (by < 0 && isAway.value) show(lectures.position)
    else if (lectures.slides[lectures.position + by]) show(lectures.position + by)
  }

  function showAnswer(isShown: boolean, picked?: number): void {
    if (!lectures.slide) return
    if (isShown) answered.set(lectures.slide, picked)
    else answered.delete(lectures.slide)
    scenes.advance((scene) => withAllLines(scene, isShown))
  }

  /** On the desktop this ends the preview. */
  function openLab(): void {
    isOpen.value = false
    if (!host.isHandout) return
    left = lectures.lecture
    Object.assign(layout, { strip: false, sidebars: true, offer: false })
    // A slide of words has nothing to try.
    if (!scenes.hasFigure) scenes.goTo(scenes.chapter)
  }

  /** Leaves the lab. What was done there to the page's own figure stays, since it may meet the page's goal. */
  async function resume(place = page.value ?? 0): Promise<void> {
    usePresentation().stop()
    layout.overview = layout.keySheet = false
    if (left && left !== lectures.lecture) {
      if (!(await mayLeave())) return
      lectures.open(left)
    } else if (place === page.value && place === lectures.position && lectures.onShow) {
      const isAnswered = !!scenes.scene.question?.answered
      scenes.advance((scene) => withAllLines(choose({ revealed: undefined })(scene), isAnswered))
      return void (isOpen.value = true)
    }
    show(place)
  }

  // The system may hand the desktop another lecture in the middle of a preview.
  if (!host.isHandout) lectures.$onAction(({ name }) => name === 'open' && openLab())

  return {
    isOpen,
    page,
    isAway,
    picked: computed(() => lectures.slide && answered.get(lectures.slide)),
    show,
    turn,
    showAnswer,
    putBack: () => show(lectures.position),
    openLab,
    resume,
    /** Starts the desktop's preview on the current slide, with every question unanswered. */
    preview(): void {
      answered.clear()
      show(lectures.position)
    },
  }
})
