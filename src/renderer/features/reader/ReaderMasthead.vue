<script setup lang="ts">
import { inLanguage } from '@shared/document/wording'
import { host } from '../../host'
import { switchLanguage, switchTheme } from '../common/appearance'
import IconButton from '../common/IconButton.vue'
import LineIcon from '../common/LineIcon.vue'
import { usePreferences } from '../common/preferences'
import { runCommand } from '../common/registry'
import { words as windowWords } from '../common/words'
import { glossaryWords } from '../glossary/store'
import { useLecture } from '../lecture/store'
import { useReader } from './store'
import { words } from './words'

const [lectures, reader, preferences] = [useLecture(), useReader(), usePreferences()]
const { say } = preferences
</script>

<template>
  <header class="masthead">
    <p>{{ inLanguage(lectures.lecture.title, preferences.language) || 'Mehler Lab' }}</p>
    <button v-if="!host.isHandout" class="end" data-control="reader-end-preview" @click="reader.openLab">
      {{ say(words.endPreview) }}
    </button>
    <button class="glossary" data-control="glossary" @click="runCommand('glossary')">
      <LineIcon icon="book" /><span class="spare">{{ say(glossaryWords.glossary) }}</span>
    </button>
    <button data-control="language" @click="switchLanguage">{{ say(windowWords.otherLanguage) }}</button>
    <IconButton
      icon="moon"
      data-control="theme"
      :label="words.darkTheme"
      :aria-pressed="preferences.theme === 'dark'"
      @click="switchTheme"
    />
  </header>
</template>

<style scoped>
.masthead {
  display: flex;
  align-items: center;
  max-width: 104rem;
  margin-inline: auto;
  padding: env(safe-area-inset-top) calc(var(--gutter) - 12px) 0 var(--gutter);
  color: var(--muted);
  font-size: 15px;
  user-select: none;
}

p {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.masthead button {
  padding-inline: 0.5em;
  border-color: transparent;
}

.end {
  color: var(--accent);
  font-weight: 650;
}

.glossary {
  display: flex;
  align-items: center;
  gap: 0.4em;
}

/* The word stays for screen readers. */
@media (max-width: 520px) {
  .spare {
    position: absolute;
    right: 0;
    clip-path: inset(50%);
  }
}
</style>
