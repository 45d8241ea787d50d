import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { clamp } from '@shared/base/numbers'
import { Problem } from '@shared/base/problem'
import { emptyLecture, type Lecture, lectureLimits, type Slide } from '@shared/document/lecture'
import type { Wording } from '@shared/document/wording'
import type { AutosavedLecture, LectureFile } from '@shared/document/saved-state'
import { defined, type Edit } from '@shared/document/scene'
import { showingSaved } from '../../chapters/own-settings'
import { prefersReducedMotion } from '../common/reduced-motion'
import { useScene } from '../explore/scene-store'
import { differsFrom, sameFigure, showsSlide } from './differs'
import { withScene } from './slide-titles'
import { words } from './words'

/** The open lecture, which has no slides until one is added, and the place in it. Edits share the scene's history. */
export const useLecture = defineStore('lecture', () => {
  const scenes = useScene()
  const lecture = shallowRef(emptyLecture)
  /** The lecture as it was opened or last saved; nothing, if that is no longer known. */
  const saved = shallowRef<Lecture | undefined>(emptyLecture)
  const file = shallowRef<LectureFile>()
  /** Whether the file has ceased to hold the saved lecture: it is gone, damaged or changed. */
  const adrift = ref(false)
  const restored = shallowRef<AutosavedLecture>()
  const position = ref(0)
  const slides = computed(() => lecture.value.slides)
  const slide = computed(() => slides.value.at(position.value))
  const edited = computed(() => lecture.value !== saved.value)
  /** Whether the figure on show is no longer the current slide's. */
  const differs = computed(
    () => !!slide.value && differsFrom(slide.value, scenes.motion?.at(1)(scenes.scene) ?? scenes.scene),
  )

  /** Whether the window shows the current slide, though perhaps with other settings. */
  const onShow = computed(() => !!slide.value && showsSlide(slide.value, scenes.scene))

  /** Which reload the lecture descends from. */
  let lineage = Symbol()

  scenes.shareHistory(() => {
    const [then, place, descent, digest] = [lecture.value, position.value, lineage, file.value?.digest]
    return () => {
      // Undoing a reload returns to a lecture that lacks the other program's changes, so saving it must ask.
      if (descent !== lineage) file.value &&= { ...file.value, digest }
      lineage = descent
      const moved = place !== position.value || !sameFigure(then.slides[place], slides.value[place])
      lecture.value = then
      position.value = place
      return moved
    }
  })

  /** Shows a slide, or the one at the nearer end. `arrive` prepares its scene. */
  function goTo(index: number, arrive: Edit = (scene) => scene): void {
    const place = Math.max(0, Math.min(index, slides.value.length - 1))
    const next = slides.value.at(place)
    if (next) scenes.visit(showingSaved(arrive(next.scene))(scenes.scene), next.plays && !prefersReducedMotion())
    position.value = place
  }

  function markSaved(held: Lecture, to: LectureFile | undefined): void {
    saved.value = held
    file.value = to
    adrift.value = false
    restored.value = undefined
  }

  /** Takes a lecture that `checkLecture` has passed. Undo stops here, so that no lecture is saved over another's file. */
  function open(opened: Lecture, from?: LectureFile): void {
    scenes.forgetHistory()
    markSaved((lecture.value = opened), from)
    goTo(0)
  }

  function restore(copy: AutosavedLecture): void {
    open(copy.lecture, copy.file)
    if (copy.unsaved) saved.value = undefined
    restored.value = copy
  }

  /** Takes a newer version of the same file, as a step of the history. A figure that the user has changed stays. */
  function reload(newer: Lecture, from: LectureFile): void {
    const keepsFigure = differs.value
    scenes.checkpoint()
    lineage = Symbol()
    markSaved((lecture.value = newer), from)
    position.value = Math.max(0, Math.min(position.value, newer.slides.length - 1))
    if (!keepsFigure && differs.value) goTo(position.value)
  }

  /** Shows the current slide again. Undo brings the figure back. */
  function revert(): void {
    scenes.checkpoint()
    goTo(position.value)
  }

  function change(changes: Partial<Lecture>, gesture?: string): void {
    scenes.checkpoint(gesture)
    lecture.value = { ...lecture.value, ...changes }
  }

  /** Puts slides after the current one, as one step of the history, and makes the first of them current. */
  function addAll(added: Slide[]): void {
    if (slides.value.length + added.length > lectureLimits.slides) throw new Problem(words.full)
    const place = Math.min(position.value + 1, slides.value.length)
    change({ slides: slides.value.toSpliced(place, 0, ...added) })
    position.value = place
  }

  /** Adds slides that are not on show, and shows the first. Their scenes must be standalone. */
  function insert(added: Slide[]): void {
    addAll(added)
    goTo(position.value)
  }

  /** Edits the lecturer's words or ink, in the current slide and on screen at once. Its figure is left as it is. */
  function editSlide(edit: Edit, gesture?: string): void {
    if (!slide.value) return
    const wasOnShow = onShow.value
    revise(withScene(slide.value, edit(slide.value.scene)), gesture)
    if (wasOnShow) scenes.advance(edit)
  }

  /**
   * Edits the words or ink on screen. They go into the slide too, unless the figure has been changed, perhaps to make
   * the next slide. In a talk, `evenIfChanged` is wanted.
   */
  function annotate(edit: Edit, gesture?: string, evenIfChanged = false): void {
    const isSlides = slide.value && (evenIfChanged ? onShow.value : !differs.value)
    if (isSlides) editSlide(edit, gesture)
    else scenes.edit(edit, gesture)
  }

  function revise(changes: Partial<Slide>, gesture?: string): void {
    const revised = defined({ ...slides.value[position.value], ...changes })
    change({ slides: slides.value.with(position.value, revised) }, gesture)
  }

  function remove(): void {
    change({ slides: slides.value.toSpliced(position.value, 1) })
    goTo(position.value)
  }

  /** Removes the slides at these places, as one step of the history. The current slide stays current if it is left. */
  function removeAll(places: readonly number[]): void {
    const [gone, now] = [new Set(places), position.value]
    change({ slides: slides.value.filter((_, place) => !gone.has(place)) })
    const place = now - places.filter((each) => each < now).length
    if (gone.has(now)) goTo(place)
    else position.value = place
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
    file,
    adrift,
    position,
    slides,
    slide,
    differs,
    onShow,
    next: computed(() => slides.value.at(position.value + 1)),
    edited,
    /** Whether the window holds anything that is not in the file. */
    unsaved: computed(() => edited.value || adrift.value),
    restoredFrom: computed(() => (restored.value?.lecture === lecture.value ? restored.value.id : undefined)),
    goTo,
    open,
    restore,
    reload,
    markSaved,
    revert,
    add: (added: Slide) => addAll([added]),
    insert,
    editSlide,
    annotate,
    revise,
    remove,
    removeAll,
    move,
    retitle: (title: Wording, gesture: string) => change({ title }, gesture),
  }
})
