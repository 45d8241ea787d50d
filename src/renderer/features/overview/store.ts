import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { clamp } from '@shared/base/numbers'
import { useWindowLayout } from '../common/window-layout'
import { useLecture } from '../lecture/store'
import { usePresentation } from '../present/store'

const between = (a: number, b: number) => Array.from({ length: Math.abs(b - a) + 1 }, (_, i) => Math.min(a, b) + i)

/** The overview's cursor and selection. Moving them shows no slide, so the room sees nothing of it. */
export const useOverview = defineStore('overview', () => {
  const [lectures, layout, presentation] = [useLecture(), useWindowLayout(), usePresentation()]
  const cursor = ref(0)
  const selection = shallowRef<ReadonlySet<number>>(new Set())
  /** The end of a range that stays put. */
  let anchor = 0

  const within = (place: number) => clamp(place, 0, Math.max(0, lectures.slides.length - 1))

  function moveTo(place: number): void {
    anchor = cursor.value = within(place)
    selection.value = new Set([anchor])
  }

  function extendTo(place: number): void {
    if (presentation.presenting) return moveTo(place)
    cursor.value = within(place)
    selection.value = new Set(between(anchor, cursor.value))
  }

  /** The last selected slide stays selected. */
  function toggle(place: number): void {
    if (presentation.presenting) return moveTo(place)
    const toggled = new Set(selection.value)
    if (!toggled.delete(place) || toggled.size === 0) toggled.add(place)
    anchor = cursor.value = place
    selection.value = toggled
  }

  function selectAll(): void {
    if (!presentation.presenting) selection.value = new Set(lectures.slides.keys())
  }

  const close = () => void (layout.overview = false)

  /** In a talk, choosing the slide on show leaves it at the click that it has reached. */
  function show(place: number): void {
    close()
    presentation.blank = false
    if (!presentation.presenting || place !== lectures.position) presentation.goTo(place)
  }

  // After an edit or Undo the places mean other slides.
  watch(
    [() => layout.overview, () => lectures.slides, () => lectures.position, () => presentation.presenting],
    () => layout.overview && moveTo(lectures.position),
    { flush: 'sync', immediate: true },
  )

  return {
    cursor,
    selection,
    /** The places of the slides that a command acts on, in order: those selected, or else the current one. */
    chosen: computed(() =>
      !lectures.slide ? [] : layout.overview ? [...selection.value].sort((a, b) => a - b) : [lectures.position],
    ),
    moveTo,
    extendTo,
    toggle,
    selectAll,
    close,
    show,
  }
})
