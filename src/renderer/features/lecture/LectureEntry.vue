<script setup lang="ts">
import IconButton from '../common/IconButton.vue'
import { usePreferences } from '../common/preferences'
import { runCommand } from '../common/registry'
import { useWindowLayout } from '../common/window-layout'
import { builtInIds, openBuiltIn } from './files'
import { useLecture } from './store'
import { words } from './words'

const [layout, lectures] = [useWindowLayout(), useLecture()]
const { say } = usePreferences()

/** A newcomer has nobody to give the tour, so it opens as students read it. */
async function takeTour(): Promise<void> {
  await openBuiltIn('tour')
  layout.strip = false
  if (lectures.slide) runCommand('preview-reader')
}
</script>

<template>
  <div v-if="layout.offer && builtInIds.length > 0 && !layout.strip && !lectures.slide" class="offer">
    <p>{{ say(words.offer) }}</p>
    <button class="primary" data-control="built-in" @click="takeTour">
      {{ say(words.start) }}
    </button>
    <IconButton icon="close" data-control="decline" :label="words.decline" @click="layout.offer = false" />
  </div>
  <div class="buttons">
    <button
      data-control="strip"
      :class="{ differs: lectures.differs }"
      :title="lectures.differs ? say(words.differs(lectures.position + 1)) : undefined"
      :aria-expanded="layout.strip"
      @click="layout.strip = !layout.strip"
    >
      {{ say(words.lecture) }}
    </button>
    <button data-control="present" title="F5" @click="runCommand('present')">{{ say(words.present) }}</button>
  </div>
</template>

<style scoped>
.offer {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0.45em 0.3em;
  padding: 0.55em;
  border-radius: 10px;
  background: var(--accentSoft);
  font-size: 0.94em;
}

p {
  grid-column: 1 / -1;
}

.buttons > button {
  padding-inline: 0.2em;
}

.differs {
  position: relative;
}

.differs[aria-expanded='false']::after {
  content: '';
  position: absolute;
  inset: -0.2em -0.2em auto auto;
  padding: 0.27em;
  border-radius: 50%;
  background: var(--accent);
}

[aria-expanded='true'] {
  border-color: var(--accent);
  color: var(--accent);
}
</style>
