import { defineStore } from 'pinia'
import { computed } from 'vue'
import { isLegible } from '../../figure/layout/halves'
import { useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'

/** Whether a comparison is on show. Nothing here changes while the clock runs. */
export const useCompare = defineStore('compare', () => {
  const [scenes, figures] = [useScene(), useFigure()]
  const comparing = computed(() => scenes.hasFigure && !!scenes.scene.pinned)
  return { comparing, isTooSmall: computed(() => comparing.value && !isLegible(figures.shown?.panels ?? [])) }
})
