<script setup lang="ts">
import { computed } from 'vue'
import type { Slide } from '@shared/document/lecture'
import { isAsking } from '@shared/document/scene'
import { inLanguage, type Wording } from '@shared/document/wording'
import { host } from '../../host'
import IconButton from '../common/IconButton.vue'
import { usePreferences } from '../common/preferences'
import { useScene } from '../explore/scene-store'
import NotesView from '../lecture/NotesView.vue'
import SceneThumbnail from '../lecture/SceneThumbnail.vue'
import { plainTitle, publicTitle } from '../lecture/slide-titles'
import { useLecture } from '../lecture/store'
import { words } from '../lecture/words'
import StepDots from './StepDots.vue'
import { usePresentation } from './store'
import TalkTimer from './TalkTimer.vue'

const [presentation, lectures, preferences] = [usePresentation(), useLecture(), usePreferences()]
const scenes = useScene()
const { say } = preferences
const read = (text: Wording = '') => inLanguage(text, preferences.language)
const notes = computed(() => read(lectures.slide?.notes))

/** Beside the figure, this view is on the display that the room sees. */
const withholds = computed(() => !presentation.notesApart && isAsking(scenes.scene))
const titleOf = (slide: Slide, isPublic: boolean) => (isPublic ? publicTitle : plainTitle)(slide, preferences.language)

const coming = computed(() => {
  const { upcoming, notesApart } = presentation
  if (!upcoming) return ''
  if (!upcoming.isStep) return lectures.next ? titleOf(lectures.next, !notesApart) : ''
  // The name of a panel could tell the answer.
  return withholds.value && isAsking(upcoming.scene) ? '' : upcoming.names.map(read).join(' + ')
})
</script>

<template>
  <section class="presenter" :aria-label="say(words.presenterView)">
    <TalkTimer />
    <div :key="lectures.position" class="notes" role="region" tabindex="0" :aria-label="say(words.notes)">
      <h2 v-if="lectures.slide">
        <span>{{ lectures.position + 1 }} / {{ lectures.slides.length }}</span> {{ titleOf(lectures.slide, withholds) }}
      </h2>
      <StepDots class="dots" />
      <NotesView v-if="notes" data-notes :source="notes" />
      <p v-else data-notes class="quiet">{{ say(words.noNotes) }}</p>
    </div>
    <div v-if="presentation.upcoming" class="next" data-next>
      <SceneThumbnail
        v-if="!withholds || isAsking(presentation.upcoming.scene)"
        :scene="presentation.upcoming.scene"
        :width="768"
      />
      <div>
        <p class="quiet">{{ say(presentation.upcoming.isStep ? words.nextStep : words.nextScene) }}</p>
        <p class="coming">{{ coming }}</p>
      </div>
    </div>
    <p v-else-if="lectures.slide" class="next quiet" data-next>{{ say(words.last) }}</p>
    <div class="buttons">
      <IconButton icon="previous" data-control="back" :label="words.previous" @click="presentation.step(-1)" />
      <IconButton
        icon="next"
        class="primary"
        data-control="forward"
        :label="words.next"
        @click="presentation.step(1)"
      />
      <button data-control="blank" :aria-pressed="presentation.blank" @click="presentation.blank = !presentation.blank">
        {{ say(words.short.blank) }}
      </button>
      <button
        data-control="spotlight"
        :aria-pressed="presentation.spotlight"
        @click="presentation.spotlight = !presentation.spotlight"
      >
        {{ say(words.spotlight) }}
      </button>
      <button v-if="presentation.spareDisplay" data-control="swap" @click="host.call('swapDisplays', undefined)">
        {{ say(words.swap) }}
      </button>
      <button data-control="end" @click="presentation.stop">{{ say(words.short.stop) }}</button>
    </div>
  </section>
</template>

<style scoped>
.presenter {
  display: flex;
  flex-direction: column;
  gap: 0.8em;
  padding: 1em;
  background: var(--panel);
  contain: strict;
}

.notes {
  flex: 1;
  font-size: var(--notes-size, 1.15em);
  overflow-wrap: anywhere;
  overflow-y: auto;
}

h2 {
  margin-bottom: 0.4em;
  font-size: 1.1em;
}

.dots {
  margin-bottom: 0.6em;
}

h2 span {
  margin-right: 0.3em;
  color: var(--accent);
}

.next {
  display: grid;
  grid-template-columns: 1.25fr 1fr;
  align-items: center;
  gap: 0.8em;
  padding-top: 0.8em;
  border-top: 1px solid var(--grid);
}

.coming {
  max-height: 6.5em;
  font-weight: 650;
  overflow: hidden;
  overflow-wrap: anywhere;
}

.quiet {
  color: var(--muted);
}

[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accentSoft);
}
</style>
