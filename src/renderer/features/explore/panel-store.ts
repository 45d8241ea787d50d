import { computedWithControl } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { enlargedPanel, isVisible } from '@shared/document/panels'
import type { Scene } from '@shared/document/scene'
import { clicksOf } from '../../chapters/clicks'
import { choose, enlargeNext, toggleEnlarged } from '../../chapters/panel-edits'
import { settingsOf } from '../../chapters/registry'
import { choiceOf, figureIdOf, figureOf } from '../../chapters/scene-figure'
import { contains, type Point } from '../../figure/geometry'
import { panelsIn } from '../../figure/panel'
import { useFigure } from './figure-store'
import { useScene } from './scene-store'

/** The panels of the figure on show, and the user's choice of them. Nothing here changes while the clock runs. */
export const usePanels = defineStore('panels', () => {
  const [scenes, figures] = [useScene(), useFigure()]
  const figureId = computed(() => figureIdOf(scenes.scene))
  const choice = computed(() => choiceOf(scenes.scene))
  const enlarged = computed(() => enlargedPanel(choice.value))

  const parts = [settingsOf, ({ content }: Scene) => content, ({ question }: Scene) => question].map((part) =>
    computed(() => part(scenes.scene)),
  )
  const outline = computedWithControl([figureId, choice, ...parts], () => {
    const { panels, steps } = figureOf(scenes.scene)
    return {
      list: panelsIn(panels).map(({ id, name }) => ({ id, name })),
      hasSteps: !!steps,
      reveal: clicksOf(scenes.scene),
    }
  })

  /** Where the pointer or the keyboard's focus is, in figure units. */
  const pointer = shallowRef<Point>()
  const pointedPart = computed(() => {
    const at = pointer.value
    return at && figures.shown?.parts.find(({ panel, box }) => panel && contains(box, at))
  })
  const pointed = computed(() => pointedPart.value?.panel)

  /** Enlarges the panel that is pointed at, or else the first; or returns to the whole figure. */
  function enlargeOrReturn(): void {
    const id = enlarged.value ?? pointed.value
    scenes.edit(id ? toggleEnlarged(id) : enlargeNext)
  }

  return {
    figureId,
    choice,
    enlarged,
    list: computed(() => outline.value.list),
    hasSteps: computed(() => outline.value.hasSteps),
    reveal: computed(() => outline.value.reveal),
    /** Whether anything is hidden, enlarged or still to be revealed. */
    isPartial: computed(() => {
      const { headline, footer } = choice.value
      return headline === false || footer === false || outline.value.list.some(({ id }) => !isVisible(choice.value, id))
    }),
    pointer,
    pointed,
    pointedPart,
    enlargeOrReturn,
    togglePart: (part: 'headline' | 'footer') =>
      scenes.edit(choose({ [part]: choice.value[part] === false ? undefined : false })),
  }
})
