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
import LectureEntry from '../features/lecture/LectureEntry.vue'
import LectureQuestion from '../features/lecture/LectureQuestion.vue'
import LectureStrip from '../features/lecture/LectureStrip.vue'
import { listenToClipboard } from '../features/overview/clipboard'
import SlideOverview from '../features/overview/SlideOverview.vue'
import FigureArea from '../features/present/FigureArea.vue'
import { prepareNeighbours } from '../features/present/look-ahead'
import { usePresentation } from '../features/present/store'

const editor = useEditor()
const layout = useWindowLayout()
const presentation = usePresentation()
listenToClipboard()
prepareNeighbours(editor)
</script>

<template>
  <div class="app" @dragover.prevent @drop.prevent="openDropped([...($event.dataTransfer?.files ?? [])])">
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
    <LectureQuestion />
  </div>
</template>

<style scoped>
.app {
  display: grid;
  grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr) auto;
  height: 100vh;
}

.rail {
  width: 9.7em;
}

.area {
  grid-column: 2;
}

.panel {
  width: 16.6em;
}

.editing {
  width: 25em;
}

.strip {
  grid-column: 1 / -1;
}

/* On a phone the rail lies above the figure, and the controls below. */
@media (max-width: 700px) {
  .app {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }

  .area {
    flex: 1;
    min-height: 0;
  }

  .rail,
  .panel {
    width: auto;
  }

  .rail {
    height: 3em;
  }

  .panel {
    height: 26dvh;
    border-top: 1px solid var(--grid);
  }
}
</style>
