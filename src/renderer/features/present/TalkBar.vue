<script setup lang="ts">
import { computed } from 'vue'
import { pageControls } from '../../chapters/offered-controls'
import IconButton from '../common/IconButton.vue'
import { usePreferences } from '../common/preferences'
import { useWindowLayout } from '../common/window-layout'
import { words as windowWords } from '../common/words'
import ControlField from '../explore/ControlField.vue'
import { useFigure } from '../explore/figure-store'
import { usePanels } from '../explore/panel-store'
import { useScene } from '../explore/scene-store'
import { publicTitle } from '../lecture/slide-titles'
import { useLecture } from '../lecture/store'
import { words } from '../lecture/words'
import { lookAhead } from './look-ahead'
import StepDots from './StepDots.vue'
import { usePresentation } from './store'
import TalkTools from './TalkTools.vue'

const [presentation, lectures, figures, scenes, layout] = [
  usePresentation(),
  useLecture(),
  useFigure(),
  useScene(),
  useWindowLayout(),
]
const [panels, preferences] = [usePanels(), usePreferences()]
const { say } = preferences
lookAhead()

/** A slide that lists its controls has the first of them at hand, since the figure's own may belong to a hidden panel. */
const keyControl = computed(() => {
  const ids = lectures.onShow ? lectures.slide?.controls : undefined
  if (!ids || !figures.offered) return figures.keyControl
  // A grid of numbers is too tall for the bar.
  return pageControls(figures.offered, ids).find(({ type }) => type !== 'cells')
})

const announcement = computed(() => {
  const { slide, position, slides } = lectures
  if (presentation.blank) return say(words.blanked)
  const { reveal } = panels
  const place = slide && words.place(position + 1, slides.length, publicTitle(slide, preferences.language))
  const names = scenes.asking ? [] : (reveal?.steps[reveal.taken - 1] ?? [])
  const step = reveal ? [words.step(reveal.taken, reveal.steps.length), ...names] : []
  return [...(place ? [place] : []), ...step].map(say).join('. ')
})
</script>

<template>
  <section class="bar" :aria-label="say(words.talkControls)">
    <div v-if="lectures.slide || panels.reveal" class="side">
      <IconButton
        class="shy"
        icon="previous"
        data-control="previous"
        :label="words.previous"
        @click="presentation.step(-1)"
      />
      <span v-if="lectures.slide" data-position aria-hidden="true"
        >{{ lectures.position + 1 }} / {{ lectures.slides.length }}</span
      >
      <StepDots />
      <IconButton class="shy" icon="next" data-control="next" :label="words.next" @click="presentation.step(1)" />
    </div>
    <div class="key">
      <IconButton
        v-if="figures.hasClock"
        data-control="play"
        :icon="scenes.playing ? 'pause' : 'play'"
        :label="scenes.playing ? windowWords.pause : windowWords.play"
        @click="figures.togglePlay"
      />
      <ControlField
        v-if="keyControl && !scenes.asking"
        :key="scenes.chapter.id + keyControl.id"
        :control="keyControl"
      />
    </div>
    <div class="side end">
      <TalkTools class="shy" />
      <button
        class="shy"
        data-control="notes"
        :aria-pressed="presentation.notes"
        @click="presentation.notes = !presentation.notes"
      >
        {{ say(words.short.notes) }}
      </button>
      <button class="shy" :aria-label="say(windowWords.keys)" @click="layout.keySheet = true">?</button>
      <button class="shy" data-control="stop" @click="presentation.stop">{{ say(words.short.stop) }}</button>
    </div>
    <p class="unseen" role="status">{{ announcement }}</p>
  </section>
</template>

<style scoped>
/* The bar is slim enough that the figure's smallest words keep their 20 px at 1920×1080. */
.bar {
  position: relative;
  display: grid;
  grid-template: 100% / minmax(max-content, 1fr) auto minmax(max-content, 1fr);
  align-items: center;
  gap: 1em;
  height: max(4.6vh, 30px);
  padding-inline: 0.6em;
  font-size: max(1.86vh, 13px);
}

.bar :deep(button) {
  flex: none;
  min-width: 1.9em;
  padding-block: 0.18em;
}

.side,
.key,
.key :deep(:is(.field, .options)) {
  display: flex;
  align-items: center;
  gap: 0.5em;
  white-space: nowrap;
}

.side {
  color: var(--muted);
}

[data-position] {
  flex: none;
}

.end {
  grid-column: 3;
  justify-content: end;
}

.key {
  grid-column: 2;
  gap: 1em;
}

.key :deep(label) {
  overflow: hidden;
  text-overflow: ellipsis;
}

.key :deep(.options) {
  gap: 0;
  padding-block: 2px;
}

.key :deep(.buttons) {
  flex-wrap: nowrap;
}

.key :deep(.number) {
  order: 1;
  text-align: left;
}

.key :deep([type='range']) {
  width: 20em;
}

.key :deep(textarea) {
  width: 34em;
  height: 1.8em;
  padding-block: 0.2em;
}

.key :deep(.fault) {
  position: absolute;
  bottom: 100%;
  padding: 0.3em 0.7em;
  border-radius: 8px;
  background: var(--badSoft);
  white-space: normal;
}

.bar:not(.pointer-active, :hover, :has(:focus-visible)) .shy {
  opacity: 0;
}

.unseen {
  position: absolute;
  width: 1px;
  height: 1px;
  clip-path: inset(50%);
  overflow: hidden;
}

@media (max-width: 700px) {
  .bar {
    grid-template: none / 1fr auto;
    gap: 0.3em;
    height: auto;
    padding-block: 0.3em;
  }

  .key {
    grid-area: 2 / 1 / 3 / 3;
  }

  .end {
    grid-area: 1 / 2;
  }

  .side {
    gap: 0.3em;
  }

  .side :deep(.step-dots) {
    flex-wrap: wrap;
  }

  .bar .side .shy.shy {
    opacity: 1;
  }
}
</style>
