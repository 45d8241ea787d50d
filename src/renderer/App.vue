<script setup lang="ts">
import { openDropped } from './actions/open'
import ChapterRail from './components/ChapterRail.vue'
import ControlPanel from './components/ControlPanel.vue'
import KeySheet from './components/KeySheet.vue'
import FigureArea from './lecture/components/FigureArea.vue'
import LectureEntry from './lecture/components/LectureEntry.vue'
import LectureStrip from './lecture/components/LectureStrip.vue'
import UnsavedQuestion from './lecture/components/UnsavedQuestion.vue'
import { question } from './lecture/files'
import { useTalk } from './lecture/talk'
import { useLayout } from './stores/layout'

const layout = useLayout()
const talk = useTalk()
</script>

<template>
  <div class="app" @dragover.prevent @drop.prevent="openDropped([...($event.dataTransfer?.files ?? [])])">
    <ChapterRail v-if="layout.panels && !talk.presenting" class="rail"><LectureEntry /></ChapterRail>
    <FigureArea class="area" />
    <ControlPanel v-if="layout.panels && !talk.presenting" class="panel" />
    <LectureStrip v-if="layout.strip && !talk.presenting" class="strip" />
    <KeySheet v-if="layout.keySheet && !talk.notesApart" />
    <UnsavedQuestion v-if="question" @answer="question" />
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

.strip {
  grid-column: 1 / -1;
}
</style>
