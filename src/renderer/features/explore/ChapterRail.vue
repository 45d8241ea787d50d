<script setup lang="ts">
import icon from '../../../../assets/icon.svg'
import { chapterGroups } from '../../chapters/registry'
import { host } from '../../host'
import { switchLanguage, switchTheme } from '../common/appearance'
import IconButton from '../common/IconButton.vue'
import { usePreferences } from '../common/preferences'
import { runCommand } from '../common/registry'
import { words } from '../common/words'
import { useScene } from './scene-store'

const scenes = useScene()
const preferences = usePreferences()
const { say } = preferences
</script>

<template>
  <nav class="rail" :aria-label="say(words.chapters)">
    <h1><img :src="icon" alt="" />Mehler Lab</h1>
    <div v-for="{ name, chapters } in chapterGroups" :key="name.en" class="group" role="group" :aria-label="say(name)">
      <p aria-hidden="true">{{ say(name) }}</p>
      <button
        v-for="chapter in chapters"
        :key="chapter.id"
        class="chapter"
        :data-chapter="chapter.id"
        :aria-current="chapter.id === scenes.chapter.id && scenes.hasFigure ? 'page' : undefined"
        @click="runCommand(`chapter-${chapter.id}`)"
      >
        {{ say(chapter.name) }}
      </button>
    </div>
    <div class="foot stack">
      <slot />
      <!-- A page in a browser has no menu bar. -->
      <div v-if="!host.offers('setMenu')" class="buttons tight">
        <button data-control="open" @click="runCommand('open')">{{ say(words.open) }}</button>
        <IconButton
          icon="undo"
          data-control="undo"
          :label="words.undo"
          :disabled="!scenes.canUndo"
          @click="scenes.undo"
        />
        <IconButton
          icon="redo"
          data-control="redo"
          :label="words.redo"
          :disabled="!scenes.canRedo"
          @click="scenes.redo"
        />
      </div>
      <div class="buttons">
        <button data-control="language" @click="switchLanguage">{{ say(words.otherLanguage) }}</button>
        <button data-control="theme" @click="switchTheme">
          {{ say(preferences.theme === 'light' ? words.dark : words.light) }}
        </button>
      </div>
    </div>
  </nav>
</template>

<style scoped>
.rail {
  display: flex;
  flex-direction: column;
  gap: 0.6em;
  padding: 0 0.6em 0.9em;
  border-right: 1px solid var(--grid);
  background: var(--panel);
  overflow-y: auto;
  contain: strict;
}

h1 {
  display: flex;
  align-items: center;
  gap: 0.4em;
  padding: 0.9em 0.3em 0.1em;
  font-size: 1.08em;
  white-space: nowrap;
}

img {
  width: 1.5em;
}

.group {
  display: flex;
  flex: none;
  flex-direction: inherit;
}

.group p {
  padding: 0.2em 0.95em;
  color: var(--muted);
  font-size: 0.8em;
  font-weight: 650;
  letter-spacing: 0.05em;
  text-transform: uppercase;
}

.chapter {
  /* The rows close up in a low window, so that the foot stays in view. */
  padding: clamp(0.2em, 2.4vh - 0.95em, 0.45em) 0.7em;
  border-color: transparent;
  background: none;
  color: var(--ink);
  text-align: left;
}

.chapter[aria-current] {
  border-color: var(--grid);
  background: var(--ground);
  color: var(--accent);
  font-weight: 650;
}

.foot {
  gap: 0.4em;
  margin-top: auto;
}

.tight {
  gap: 0.25em;
}

.tight > button {
  padding-inline: 0.3em;
}

@media (max-width: 700px) {
  .rail {
    flex-direction: row;
    align-items: center;
    padding: 0 0.4em;
    overflow: auto hidden;
    scrollbar-width: none;
  }

  h1,
  .group p {
    display: none;
  }

  .foot,
  .foot :deep(.buttons) {
    display: flex;
    flex: none;
    flex-wrap: nowrap;
    margin: 0;
  }

  .foot :deep(.offer) {
    display: none;
  }
}
</style>
