<script setup lang="ts">
import KeySheet from '../features/common/KeySheet.vue'
import { openDropped } from '../features/common/open-files'
import { useWindowLayout } from '../features/common/window-layout'
import CompareControls from '../features/compare/CompareControls.vue'
import PinButton from '../features/compare/PinButton.vue'
import EditorTabs from '../features/editor/EditorTabs.vue'
import SlideEditor from '../features/editor/SlideEditor.vue'
import SlideOverlay from '../features/editor/SlideOverlay.vue'
import { useEditor } from '../features/editor/store'
import ChapterRail from '../features/explore/ChapterRail.vue'
import ControlPanel from '../features/explore/ControlPanel.vue'
import PicturePanel from '../features/export/PicturePanel.vue'
import GradingView from '../features/grading/GradingView.vue'
import LectureEntry from '../features/lecture/LectureEntry.vue'
import LectureStrip from '../features/lecture/LectureStrip.vue'
import { listenToClipboard } from '../features/overview/clipboard'
import SlideOverview from '../features/overview/SlideOverview.vue'
import FigureArea from '../features/present/FigureArea.vue'
import { prepareNeighbours } from '../features/present/look-ahead'
import { usePresentation } from '../features/present/store'
import ReturnBar from '../features/reader/ReturnBar.vue'
import { host } from '../host'

const editor = useEditor()
const layout = useWindowLayout()
const presentation = usePresentation()
listenToClipboard()
prepareNeighbours(editor)
</script>

<template>
  <div class="app" @dragover.prevent @drop.prevent="openDropped([...($event.dataTransfer?.files ?? [])])">
    <ReturnBar v-if="host.isHandout && !presentation.presenting" class="return" />
    <ChapterRail v-if="layout.sidebars && !presentation.presenting" class="rail"><LectureEntry /></ChapterRail>
    <FigureArea class="area"><SlideOverlay v-if="!presentation.presenting" /></FigureArea>
    <ControlPanel v-if="layout.sidebars && !presentation.presenting" class="panel" :class="{ editing: editor.isOpen }">
      <template #top><EditorTabs /></template>
      <template v-if="editor.isOpen" #instead><SlideEditor /></template>
      <template #compare><CompareControls /></template>
      <template #panels><PinButton /></template>
      <PicturePanel v-if="!editor.isOpen" />
    </ControlPanel>
    <LectureStrip v-if="layout.strip && !presentation.presenting" class="strip" />
    <KeySheet v-if="layout.keySheet && !presentation.notesApart" />
    <SlideOverview />
    <GradingView v-if="!presentation.presenting" />
  </div>
</template>

<style scoped>
.app {
  display: grid;
  grid-template:
    'return area panel' auto
    'rail area panel' minmax(0, 1fr)
    'strip strip strip' auto / auto minmax(0, 1fr) auto;
  height: 100dvh;
  padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
}

.return {
  grid-area: return;
}

.rail {
  grid-area: rail;
  width: 9.7em;
}

.area {
  grid-area: area;
  min-height: 0;
}

.panel {
  grid-area: panel;
  width: 16.6em;
}

.editing {
  width: 25em;
}

.strip {
  grid-area: strip;
}

/* On a phone the rail lies above the figure. */
@media (max-width: 700px) {
  .app {
    grid-template:
      'return rail rail' auto
      'area area panel' minmax(0, 1fr)
      'strip strip strip' auto / auto minmax(0, 1fr) auto;
  }

  .rail {
    width: auto;
    min-height: 52px;
  }

  .panel {
    width: 15em;
  }
}

/* Upright, the controls lie below it, and give their place to the strip while that is open. */
@media (max-width: 499px), (max-width: 700px) and (min-height: 481px) {
  .app {
    grid-template:
      'return rail' auto
      'area area' minmax(0, 1fr)
      'panel panel' auto
      'strip strip' auto / auto minmax(0, 1fr);
  }

  .panel {
    width: auto;
    height: 30dvh;
    border-top: 1px solid var(--grid);
  }

  .app:has(.strip) .panel:not(.editing) {
    display: none;
  }
}
</style>
