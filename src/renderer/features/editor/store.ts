import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { hasTextColumn } from '../../figure/layout/text-column'
import { host } from '../../host'
import { useWindowLayout } from '../common/window-layout'
import { useScene } from '../explore/scene-store'
import { useLecture } from '../lecture/store'

export type EditorField = 'headline' | 'text' | 'question'

/** Whether the side panel holds the slide's editor or the figure's controls. */
export const useEditor = defineStore('editor', () => {
  const [lectures, layout, scenes] = [useLecture(), useWindowLayout(), useScene()]
  /** The tab that was asked for on this slide. */
  const chosen = ref<'slide' | 'figure'>()
  /** The box that is to take the focus, as soon as it is there. */
  const wanted = shallowRef<EditorField>()
  const editsHeadline = ref(false)

  const isOffered = computed(() => layout.strip && lectures.onShow)
  // A student's browser does not open the editor by itself, since it shows the answers.
  const opensItself = computed(() => host.offers('saveState') && (!scenes.hasFigure || hasTextColumn(scenes.scene)))
  const isOpen = computed(() => isOffered.value && (chosen.value ? chosen.value === 'slide' : opensItself.value))

  watch(
    () => lectures.position,
    () => {
      chosen.value = undefined
      editsHeadline.value = false
    },
    { flush: 'sync' },
  )

  function open(field?: EditorField): void {
    if (!lectures.onShow) return
    Object.assign(layout, { strip: true, sidebars: true })
    chosen.value = 'slide'
    wanted.value = field
  }

  return { chosen, wanted, editsHeadline, isOffered, isOpen, open }
})
