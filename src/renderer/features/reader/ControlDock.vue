<script setup lang="ts">
import { computed } from 'vue'
import type { Slide } from '@shared/document/lecture'
import { pageControls } from '../../chapters/offered-controls'
import LineIcon from '../common/LineIcon.vue'
import { usePreferences } from '../common/preferences'
import { words as windowWords } from '../common/words'
import ControlField from '../explore/ControlField.vue'
import { useFigure } from '../explore/figure-store'
import { usePanels } from '../explore/panel-store'
import { useScene } from '../explore/scene-store'
import { useLecture } from '../lecture/store'
import StepButtons from './StepButtons.vue'
import { useReader } from './store'
import { words } from './words'

const { slide } = defineProps<{ slide: Slide }>()
const [scenes, figures, panels, lectures, reader] = [useScene(), useFigure(), usePanels(), useLecture(), useReader()]
const { say } = usePreferences()

const controls = computed(() => {
  // A link may have led to another figure, which has other controls. A key control could give an answer away.
  const ids = (reader.isAway ? undefined : slide.controls) ?? (scenes.asking ? [] : undefined)
  const all = figures.offered ? pageControls(figures.offered, ids) : []
  return panels.hasSteps ? all.filter(({ id }) => id !== 'previous') : all
})
const hasFields = computed(() => controls.value.length > 0 || panels.hasSteps)
</script>

<template>
  <div class="dock">
    <button
      v-if="lectures.differs"
      class="put-back"
      :class="{ primary: reader.isAway }"
      data-control="reader-put-back"
      :title="say(words.putBackHelp)"
      @click="reader.putBack"
    >
      <LineIcon :icon="reader.isAway ? 'previous' : 'again'" />
      {{ say(reader.isAway ? words.page(lectures.position + 1) : words.putBack) }}
    </button>
    <section class="tray" :aria-label="say(windowWords.controls)">
      <div class="line">
        <button v-if="figures.hasClock" class="play primary" data-control="play" @click="figures.togglePlay">
          <LineIcon :icon="scenes.playing ? 'pause' : 'play'" />
          <span :class="{ unseen: hasFields }">{{ say(scenes.playing ? windowWords.pause : windowWords.play) }}</span>
        </button>
        <div v-if="hasFields" class="fields">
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
  padding: 0 8px 6px;
  font-size: max(16px, 0.88rem);
  line-height: 1.15;
  user-select: none;
}

.dock:has(.fields) {
  background: linear-gradient(transparent calc(100% - 20px), var(--ground) 0);
}

.tray {
  max-width: 52em;
  max-height: calc(0.45 * var(--in-view));
  margin-inline: auto;
  padding: 4px 10px;
  border: 1px solid var(--grid);
  border-radius: 14px;
  background: var(--panel);
  box-shadow: 0 2px 14px rgb(0 0 0 / 10%);
  overflow-y: auto;
}

.tray:not(:has(button, input, select, textarea)) {
  display: none;
}

.tray:not(:has(.fields, .line + *)) {
  width: fit-content;
  margin-left: 0;
}

.line {
  display: flex;
  align-items: center;
  gap: 10px;
}

.play {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
  margin-left: -6px;
}

.play :deep(svg) {
  margin: 0;
}

.play:only-child {
  min-width: 6.2em;
  margin-right: -6px;
}

.fields {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 224px), 1fr));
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

/* Four options fold into two pairs. */
.fields :deep(.options:has(> :nth-child(4):last-child)) {
  grid-template-columns: repeat(auto-fit, minmax(min(50%, 7.5em), 1fr));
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
  inset: auto 8px calc(100% + 2px) auto;
  display: flex;
  align-items: center;
  gap: 0.4em;
  border-radius: 22px;
  box-shadow: 0 2px 14px rgb(0 0 0 / 12%);
}

.put-back:not(.primary) {
  color: var(--accent);
}
</style>
