<script setup lang="ts">
import KeySheet from '../common/KeySheet.vue'
import NoticeBar from '../common/NoticeBar.vue'
import { usePreferences } from '../common/preferences'
import { useWindowLayout } from '../common/window-layout'
import { words } from '../common/words'
import ClockButtons from '../explore/ClockButtons.vue'
import ControlField from '../explore/ControlField.vue'
import { useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import InkPalette from '../ink/InkPalette.vue'
import { useInk } from '../ink/store'
import FigureMirror from './FigureMirror.vue'
import { usePresenterWindow } from './presenter-window'
import PresenterView from './PresenterView.vue'
import { usePresentation } from './store'
import TalkTools from './TalkTools.vue'

defineProps<{ figure: () => HTMLCanvasElement | undefined }>()
const [presentation, figures, scenes, layout] = [usePresentation(), useFigure(), useScene(), useWindowLayout()]
const ink = useInk()
const { say } = usePreferences()
const body = usePresenterWindow(() => (presentation.notes = false))
</script>

<template>
  <Teleport v-if="body" :to="body">
    <main>
      <div class="live">
        <FigureMirror :figure="figure" />
        <TalkTools class="tools"><InkPalette v-if="ink.tool" /></TalkTools>
        <section class="controls" :aria-label="say(words.controls)">
          <ClockButtons />
          <ControlField
            v-for="control in figures.mainControls"
            :key="scenes.chapter.id + control.id"
            :control="control"
          />
        </section>
        <NoticeBar />
      </div>
      <PresenterView class="view" />
      <KeySheet v-if="layout.keySheet" />
    </main>
  </Teleport>
</template>

<style scoped>
main {
  display: grid;
  grid-template: 100vh / 56% 44%;
}

.live {
  position: relative;
  display: grid;
  grid-template: auto 3.4em minmax(0, 1fr) / minmax(0, 1fr);
  padding: 1em 1em 0;
}

.live .tools {
  gap: 0.5em;
  padding-top: 0.6em;
}

.tools > :deep(button) {
  width: 2.6em;
}

/* The palette has a pen of its own. */
.tools:has(.ink-palette) > :deep([data-control='pen']) {
  display: none;
}

.tools :deep([data-control='overview']) {
  margin-left: auto;
}

.controls {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-content: start;
  align-items: center;
  gap: 1.1em 2.5em;
  padding: 0.8em 0.3em 1em;
  font-size: 1.1em;
  overflow-y: auto;
}

.view {
  --notes-size: 1.45em;
  border-left: 1px solid var(--grid);
}
</style>
