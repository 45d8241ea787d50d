import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { clamp } from '@shared/base/numbers'
import { Problem } from '@shared/base/problem'
import { emptyLecture, type Lecture, lectureLimits, type Slide, type Wording } from '@shared/document/lecture'
import type { LectureFile } from '@shared/document/saved-state'
import type { Edit } from '@shared/document/scene'
import { showingSaved } from '../../chapters/own-settings'
import { prefersReducedMotion } from '../common/reduced-motion'
import { useScene } from '../explore/scene-store'
import { words } from './words'

/** The open lecture, which has no slides until one is added, and the place in it. Edits share the scene's history. */
export const useLecture = defineStore('lecture', () => {
  const scenes = useScene()
  const lecture = shallowRef(emptyLecture)
  /** The lecture as it was opened or last saved; nothing, if that is no longer known. */
  const saved = shallowRef<Lecture | undefined>(emptyLecture)
  const file = shallowRef<LectureFile>()
  const position = ref(0)
  const slides = computed(() => lecture.value.slides)

  scenes.shareHistory(() => {
    const [then, place] = [lecture.value, position.value]
    return () => {
      const moved = place !== position.value || then.slides[place]?.scene !== slides.value[place]?.scene
      lecture.value = then
      position.value = place
      return moved
    }
  })

  /** Shows a slide, or the one at the nearer end. `arrive` prepares its scene. */
  function goTo(index: number, arrive: Edit = (scene) => scene): void {
    const place = Math.max(0, Math.min(index, slides.value.length - 1))
    const slide = slides.value.at(place)
    if (slide) scenes.visit(showingSaved(arrive(slide.scene))(scenes.scene), slide.plays && !prefersReducedMotion())
    position.value = place
  }

  /** Takes a lecture that `checkLecture` has passed. Undo stops here, so that no lecture is saved over another's file. */
  function open(opened: Lecture, from?: LectureFile): void {
    scenes.forgetHistory()
    saved.value = lecture.value = opened
    file.value = from
    goTo(0)
  }

  function change(changes: Partial<Lecture>, gesture?: string): void {
    scenes.checkpoint(gesture)
    lecture.value = { ...lecture.value, ...changes }
  }

  function add(slide: Slide): void {
    if (slides.value.length >= lectureLimits.slides) throw new Problem(words.full)
    const place = Math.min(position.value + 1, slides.value.length)
    change({ slides: slides.value.toSpliced(place, 0, slide) })
    position.value = place
  }

  function revise(changes: Partial<Slide>, gesture?: string): void {
    change({ slides: slides.value.with(position.value, { ...slides.value[position.value], ...changes }) }, gesture)
  }

  function remove(): void {
    change({ slides: slides.value.toSpliced(position.value, 1) })
    goTo(position.value)
  }

  /** The current slide stays current, wherever it ends up. */
  function move(from: number, wanted: number): void {
    const to = clamp(wanted, 0, slides.value.length - 1)
    if (to === from) return
    const current = slides.value[position.value]
    change({ slides: slides.value.toSpliced(from, 1).toSpliced(to, 0, slides.value[from]) })
    position.value = slides.value.indexOf(current)
  }

  return {
    lecture,
    saved,
    file,
    position,
    slides,
    slide: computed(() => slides.value.at(position.value)),
    next: computed(() => slides.value.at(position.value + 1)),
    unsaved: computed(() => lecture.value !== saved.value),
    goTo,
    open,
    add,
    revise,
    remove,
    move,
    retitle: (title: Wording, gesture: string) => change({ title }, gesture),
  }
})
