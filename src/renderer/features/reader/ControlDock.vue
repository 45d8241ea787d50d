<script setup lang="ts">
import { computed } from 'vue'
import type { Slide } from '@shared/document/lecture'
import IconButton from '../common/IconButton.vue'
import LineIcon from '../common/LineIcon.vue'
import { usePreferences } from '../common/preferences'
import { words as windowWords } from '../common/words'
import ControlField from '../explore/ControlField.vue'
import { useFigure } from '../explore/figure-store'
import { usePanels } from '../explore/panel-store'
import { useScene } from '../explore/scene-store'
import { useLecture } from '../lecture/store'
import { pageControls } from './page-controls'
import StepButtons from './StepButtons.vue'
import { useReader } from './store'
import { words } from './words'

const { slide } = defineProps<{ slide: Slide }>()
const [scenes, figures, panels, lectures, reader] = [useScene(), useFigure(), usePanels(), useLecture(), useReader()]
const { say } = usePreferences()

const controls = computed(() => {
  // A link may have led to another figure, which has other controls. A key control could give an answer away.
  const isSlides = lectures.onShow || slide.controls?.includes('view')
  const ids = (isSlides ? slide.controls : undefined) ?? (scenes.asking ? [] : undefined)
  const all = figures.offered ? pageControls(figures.offered, ids) : []
  return panels.hasSteps ? all.filter(({ id }) => id !== 'previous') : all
})
</script>

<template>
  <div class="dock">
    <button
      v-if="lectures.differs"
      class="put-back"
      data-control="reader-put-back"
      :title="say(words.putBackHelp)"
      @click="reader.putBack"
    >
      <LineIcon icon="again" />{{ say(words.putBack) }}
    </button>
    <section class="tray" :aria-label="say(windowWords.controls)">
      <div class="row">
        <IconButton
          v-if="figures.hasClock"
          class="play primary"
          data-control="play"
          :icon="scenes.playing ? 'pause' : 'play'"
          :label="scenes.playing ? windowWords.pause : windowWords.play"
          @click="figures.togglePlay"
        />
        <div class="fields">
          <StepButtons v-if="panels.hasSteps" />
          <ControlField v-for="control in controls" :key="panels.figureId + control.id" :control="control" />
        </div>
      </div>
      <slot />
    </section>
  </div>
</template>

<style scoped>
/* The controls stay at the foot of the screen for as long as any of the figure is in view. */
.dock {
  position: sticky;
  bottom: var(--foot);
  padding-bottom: 6px;
  background: linear-gradient(transparent calc(100% - 20px), var(--ground) 0);
  font-size: 16px;
  line-height: 1.15;
  user-select: none;
}

.tray {
  max-height: calc(0.45 * var(--in-view));
  padding: 4px 10px;
  border: 1px solid var(--grid);
  border-radius: 14px;
  background: var(--panel);
  box-shadow: 0 2px 14px rgb(0 0 0 / 10%);
  overflow-y: auto;
}

.tray:not(:has(button, input, select, textarea, .goal-status)) {
  display: none;
}

.tray:has(.fields:empty):has(> :only-child) {
  width: fit-content;
  padding-inline: 4px;
}

.row {
  display: flex;
  align-items: center;
  gap: 10px;
}

.row:has(.fields:empty) {
  gap: 0;
}

.play {
  margin-left: -6px;
  border-radius: 11px;
}

.tray:has(.fields:empty) .play {
  margin: 0;
}

.fields {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 240px), 1fr));
  align-items: center;
  gap: 4px 24px;
}

/* A slider shares one line with its name and its value. */
.fields :deep(.field:has([type='range'])) {
  grid-template-columns: fit-content(38%) minmax(72px, 1fr) auto;
  column-gap: 8px;
}

.fields :deep([type='range']) {
  grid-area: 1 / 2;
  touch-action: none;
}

.fields :deep(.number) {
  width: 4.2em;
}

.fields :deep(.field:has(textarea)) {
  grid-template-columns: fit-content(30%) minmax(0, 1fr);
}

.fields :deep(textarea) {
  grid-column: 2;
  padding-block: 0.65em;
}

.fields :deep(.options) {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 5.5em), 1fr));
  grid-auto-flow: row;
  padding: 0;
  border: 1px solid var(--grid);
  text-align: center;
}

.fields :deep(.options label) {
  display: grid;
  align-content: center;
}

.fields :deep(.buttons) {
  gap: 4px;
}

/* It floats, so that its coming does not move a slider under the finger. */
.put-back {
  position: absolute;
  inset: auto 0 calc(100% + 6px) auto;
  display: flex;
  align-items: center;
  gap: 0.4em;
  border-radius: 22px;
  box-shadow: 0 2px 14px rgb(0 0 0 / 12%);
  color: var(--accent);
}
</style>
