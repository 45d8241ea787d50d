<script setup lang="ts">
import { computed } from 'vue'
import { usePreferences } from '../common/preferences'
import { words } from '../common/words'
import ClockButtons from './ClockButtons.vue'
import ControlField from './ControlField.vue'
import { useFigure } from './figure-store'
import PanelList from './PanelList.vue'
import { useScene } from './scene-store'

const scenes = useScene()
const figures = useFigure()
const { say } = usePreferences()
const explanation = computed(() => figures.shown && say(figures.shown.figure.explanation))
</script>

<template>
  <aside class="panel" :aria-label="say(words.controls)">
    <slot name="top" />
    <slot name="instead">
      <div class="scrolling stack">
        <template v-if="scenes.hasFigure">
          <slot name="compare" />
          <ClockButtons />
          <ControlField
            v-for="control in figures.mainControls"
            :key="scenes.chapter.id + control.id"
            :control="control"
          />
          <details v-if="figures.moreControls.length > 0" data-control="more">
            <summary>{{ say(words.more) }}</summary>
            <div class="stack">
              <ControlField
                v-for="control in figures.moreControls"
                :key="scenes.chapter.id + control.id"
                :control="control"
              />
            </div>
          </details>
          <PanelList><slot name="panels" /></PanelList>
          <p class="explanation">{{ explanation }}</p>
        </template>
      </div>
    </slot>
    <slot />
  </aside>
</template>

<style scoped>
.panel {
  display: flex;
  flex-direction: column;
  border-left: 1px solid var(--grid);
  background: var(--panel);
  contain: strict;
}

.scrolling {
  flex: 1;
  padding: 1.1em 1em;
  overflow-y: auto;
}

.explanation {
  padding-top: 0.8em;
  border-top: 1px solid var(--grid);
  color: var(--muted);
  font-size: 0.94em;
  line-height: 1.45;
  overflow-wrap: anywhere;
  white-space: pre-line;
  user-select: text;
}

/* A phone has no height to keep the foot in view. */
@media (max-width: 700px), (max-height: 480px) {
  .panel {
    display: block;
    overflow-y: auto;
  }
}
</style>
