<script setup lang="ts">
import { computed } from 'vue'
import { inkColours } from '@shared/document/ink'
import { paints } from '../../figure/layout/ink-outline'
import { colourOf, themes } from '../../figure/theme'
import IconButton from '../common/IconButton.vue'
import { usePreferences } from '../common/preferences'
import { words as commonWords } from '../common/words'
import { useScene } from '../explore/scene-store'
import { useInk } from './store'
import { colourWords, words } from './words'

const tools = ['pen', 'highlighter', 'eraser'] as const

const [ink, scenes, preferences] = [useInk(), useScene(), usePreferences()]
const { say } = preferences

/** The eraser leaves the pen's colours in place, so that no button moves under the pointer. */
const coloured = computed(() => (ink.tool === 'highlighter' ? 'highlighter' : 'pen'))
const swatches = computed(() =>
  [...inkColours[coloured.value]].map((id) => ({
    id,
    background: colourOf(paints[coloured.value][id], themes[preferences.theme]),
    choose() {
      ink.colours[coloured.value] = id
      ink.take(coloured.value)
    },
  })),
)
</script>

<template>
  <div class="ink-palette" role="group" :aria-label="say(words.ink)">
    <p v-if="ink.nib && !ink.hasInk">{{ say(words.nibHint) }}</p>
    <IconButton
      v-for="tool in tools"
      :key="tool"
      :icon="tool"
      :data-control="`ink-${tool}`"
      :label="words[tool]"
      :aria-pressed="ink.tool === tool"
      @click="ink.take(tool)"
    />
    <button
      v-for="{ id, background, choose } in swatches"
      :key="id"
      :data-control="`ink-${id}`"
      :title="say(colourWords[id])"
      :aria-label="say(colourWords[id])"
      :aria-pressed="ink.tool === coloured && ink.colours[coloured] === id"
      @click="choose"
    >
      <span :style="{ background }" />
    </button>
    <IconButton
      icon="undo"
      data-control="ink-undo"
      :label="commonWords.undo"
      :disabled="!scenes.canUndo"
      @click="scenes.undo()"
    />
    <IconButton icon="bin" data-control="ink-clear" :label="words.clear" :disabled="!ink.hasInk" @click="ink.clear()" />
    <IconButton icon="close" data-control="ink-done" :label="words.putDown" @click="ink.take(undefined)" />
  </div>
</template>

<style scoped>
.ink-palette {
  position: relative;
  display: flex;
  gap: 0.15em;
  padding: 0.2em;
  border: 1px solid var(--outline);
  border-radius: 12px;
  background: var(--ground);
}

button {
  width: 2.1em;
  padding: 0.3em 0;
  border-color: transparent;
}

[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accentSoft);
}

span {
  display: block;
  width: 1em;
  height: 1em;
  margin: auto;
  border-radius: 50%;
}

p {
  position: absolute;
  inset: auto 0 calc(100% + 0.3em) auto;
  padding: 0.1em 0.5em;
  border-radius: 8px;
  background: var(--panel);
  font-size: 1.1em;
  white-space: nowrap;
}
</style>
