<script setup lang="ts">
import { computed } from 'vue'
import { isVisible } from '@shared/document/panels'
import { set, together } from '@shared/document/scene'
import { showOnly } from '../../chapters/panel-edits'
import { chapters, enterChapter } from '../../chapters/registry'
import ChoiceField from '../common/ChoiceField.vue'
import { useFigure } from '../explore/figure-store'
import { usePanels } from '../explore/panel-store'
import { useScene } from '../explore/scene-store'
import { changeFigure } from './actions'
import { withOnePanel } from './slide-edits'
import { words } from './words'

const [scenes, panels, figures] = [useScene(), usePanels(), useFigure()]
const chapterOptions = chapters.map(({ id, name }) => ({ id, label: name }))
const views = computed(() =>
  figures.mainControls.flatMap((control) => (control.type === 'choice' && control.id === 'view' ? control : [])).at(0),
)

/** The one panel on show, or nothing if there are several. */
const panel = computed(() => {
  const shown = panels.list.filter(({ id }) => isVisible(panels.choice, id))
  return shown.length === 1 ? shown[0].id : ''
})
const panelOptions = computed(() => [
  ...(panel.value ? [] : [{ id: '', label: words.severalPanels }]),
  ...panels.list.map(({ id, name }) => ({ id, label: name })),
])

function chooseChapter(id: string): void {
  const chapter = chapters.find((each) => each.id === id)
  if (chapter) changeFigure(together(figures.shown?.figure.leave ?? set({}), enterChapter(chapter), withOnePanel))
}

function chooseView(id: string): void {
  const view = views.value?.options.find((each) => each.id === id)
  if (view) changeFigure(together(view.edit, withOnePanel))
}
</script>

<template>
  <ChoiceField
    data-control="slide-chapter"
    :label="words.chapter"
    :options="chapterOptions"
    :value="scenes.chapter.id"
    @choose="chooseChapter"
  />
  <ChoiceField
    v-if="views"
    data-control="slide-view"
    :label="views.label"
    :options="views.options"
    :value="views.value"
    @choose="chooseView"
  />
  <ChoiceField
    data-control="slide-panel"
    :label="words.panel"
    :options="panelOptions"
    :value="panel"
    @choose="changeFigure(showOnly([$event]))"
  />
</template>
