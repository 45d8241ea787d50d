<script setup lang="ts">
import { computed, ref } from 'vue'
import { lectureLimits } from '@shared/document/lecture'
import { inLanguage, type Wording } from '@shared/document/wording'
import { usePreferences } from '../common/preferences'
import NotesView from './NotesView.vue'
import { useLecture } from './store'
import WordingBox from './WordingBox.vue'
import { words } from './words'

/** Plain prose looks the same when set, so it needs no preview. */
const MARKUP = /[$*_`|\\]|^\s*([#>+-]|\d+\.)/m

const { notes } = defineProps<{ notes: Wording }>()
const [lectures, preferences] = [useLecture(), usePreferences()]
const source = computed(() => inLanguage(notes, preferences.language))
const isEditing = ref(false)
</script>

<template>
  <div class="notes-field" @focusin="isEditing = true" @focusout="isEditing = false">
    <WordingBox
      tag="textarea"
      data-control="scene-notes"
      :label="words.notes"
      :value="notes"
      :maxlength="lectureLimits.notes"
      @write="(written, gesture) => lectures.revise({ notes: written }, gesture)"
    />
    <!-- The strip clips what leaves it. A press keeps the focus in the box, so that the preview can be scrolled. -->
    <Teleport v-if="isEditing && MARKUP.test(source)" to="body">
      <aside class="preview" data-notes-preview :aria-label="preferences.say(words.notesPreview)" @mousedown.prevent>
        <NotesView :source />
      </aside>
    </Teleport>
  </div>
</template>

<style scoped>
.notes-field {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.preview {
  position: fixed;
  inset: auto 0.6em 12.8em auto;
  width: 33em;
  max-height: calc(100vh - 14em);
  padding: 0.7em 0.9em;
  border: 1px solid var(--outline);
  border-radius: 10px;
  background: var(--ground);
  box-shadow: 0 4px 18px rgb(0 0 0 / 18%);
  overflow: auto;
}
</style>
