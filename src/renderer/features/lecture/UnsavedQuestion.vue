<script setup lang="ts">
import { onMounted, useId, useTemplateRef } from 'vue'
import { usePreferences } from '../common/preferences'
import { words as windowWords } from '../common/words'
import type { UnsavedChoice } from './files'
import { words } from './words'

const emit = defineEmits<{ answer: [answer: UnsavedChoice] }>()
const dialog = useTemplateRef('dialog')
const { say } = usePreferences()
const id = useId()
onMounted(() => dialog.value?.showModal())
</script>

<template>
  <dialog
    ref="dialog"
    role="alertdialog"
    :aria-labelledby="`${id}-title`"
    :aria-describedby="`${id}-detail`"
    @close="emit('answer', (dialog?.returnValue || 'cancel') as UnsavedChoice)"
  >
    <div class="stack">
      <h2 :id="`${id}-title`">{{ say(words.askTitle) }}</h2>
      <p :id="`${id}-detail`">{{ say(words.askDetail) }}</p>
      <div class="buttons">
        <button class="primary" data-answer="save" @click="dialog?.close('save')">{{ say(words.short.save) }}</button>
        <button data-answer="discard" @click="dialog?.close('discard')">{{ say(words.discard) }}</button>
        <button data-answer="cancel" @click="dialog?.close()">{{ say(windowWords.cancel) }}</button>
      </div>
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  width: 28em;
}
</style>
