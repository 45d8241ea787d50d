<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Phrase } from '@shared/base/phrase'
import { inLanguage, type Wording } from '@shared/document/wording'
import { usePreferences } from '../common/preferences'
import NotesView from './NotesView.vue'
import WordingBox from './WordingBox.vue'

/** Plain prose looks the same when set, so it needs no preview. */
const MARKUP = /[$*_`|\\]|^\s*([#>+-]|\d+\.)/m

defineOptions({ inheritAttrs: false })
/** A `WordingBox` for Markdown. While it has the focus, its text is shown set, `beside` the strip or the side panel. */
const { value } = defineProps<{
  tag: 'input' | 'textarea'
  label: Phrase
  value: Wording
  previewLabel: Phrase
  beside: 'strip' | 'panel'
}>()
const emit = defineEmits<{ write: [words: Wording, gesture: string] }>()
const preferences = usePreferences()
const source = computed(() => inLanguage(value, preferences.language))
const isEditing = ref(false)
</script>

<template>
  <div class="previewed" @focusin="isEditing = true" @focusout="isEditing = false">
    <WordingBox v-bind="$attrs" :tag :label :value @write="(written, gesture) => emit('write', written, gesture)" />
    <!-- The strip and the panel clip what leaves them. A press keeps the focus in the box, so that the preview can be scrolled. -->
    <Teleport v-if="isEditing && MARKUP.test(source)" to="body">
      <aside
        class="preview"
        :class="`beside-${beside}`"
        data-notes-preview
        :aria-label="preferences.say(previewLabel)"
        @mousedown.prevent
      >
        <NotesView :source />
      </aside>
    </Teleport>
  </div>
</template>

<style scoped>
.previewed {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.preview {
  position: fixed;
  width: 33em;
  max-height: calc(100vh - 14em);
  padding: 0.7em 0.9em;
  border: 1px solid var(--outline);
  border-radius: 10px;
  background: var(--ground);
  box-shadow: 0 4px 18px rgb(0 0 0 / 18%);
  overflow: auto;
}

.beside-strip {
  inset: auto 0.6em 12.8em auto;
}

.beside-panel {
  inset: 0.6em 25.6em auto auto;
}
</style>
