import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { hasTextColumn } from '../../figure/layout/text-column'
import { host } from '../../host'
import { useWindowLayout } from '../common/window-layout'
import { useScene } from '../explore/scene-store'
import { useLecture } from '../lecture/store'

export type EditorField = 'headline' | 'text' | 'question' | 'reading'
export type EditorTab = 'slide' | 'figure' | 'students'

/** Whether the side panel holds the slide's editor, the figure's controls or what is for students. */
export const useEditor = defineStore('editor', () => {
  const [lectures, layout, scenes] = [useLecture(), useWindowLayout(), useScene()]
  /** The tab that was asked for on this slide. That for students stays, since their text is written slide after slide. */
  const chosen = ref<EditorTab>()
  /** The box that is to take the focus, as soon as it is there. */
  const wanted = shallowRef<EditorField>()
  const editsHeadline = ref(false)

  const isOffered = computed(() => layout.strip && lectures.onShow)
  // A student's browser does not open the editor by itself, since it shows the answers.
  const opensItself = computed(() => host.offers('saveState') && (!scenes.hasFigure || hasTextColumn(scenes.scene)))
  const tabs = computed(() => {
    const has = { slide: true, figure: scenes.hasFigure, students: !host.isHandout }
    return isOffered.value ? (Object.keys(has) as EditorTab[]).filter((id) => has[id]) : []
  })
  const tab = computed((): EditorTab => {
    if (chosen.value && tabs.value.includes(chosen.value)) return chosen.value
    return isOffered.value && opensItself.value ? 'slide' : 'figure'
  })
  const isOpen = computed(() => tab.value !== 'figure')

  watch(
    () => lectures.position,
    () => {
      if (chosen.value !== 'students') chosen.value = undefined
      editsHeadline.value = false
    },
    { flush: 'sync' },
  )

  function open(field?: EditorField): void {
    if (!lectures.onShow) return
    Object.assign(layout, { strip: true, sidebars: true })
    chosen.value = field === 'reading' ? 'students' : 'slide'
    wanted.value = field
  }

  return { chosen, wanted, editsHeadline, isOffered, tabs, tab, isOpen, open }
})
