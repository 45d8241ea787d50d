<script setup lang="ts">
import { onMounted, useId, useTemplateRef } from 'vue'
import { usePreferences } from '../../stores/preferences'
import { words as windowWords } from '../../words'
import type { Answer } from '../files'
import { words } from '../words'

const emit = defineEmits<{ answer: [answer: Answer] }>()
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
    @close="emit('answer', (dialog?.returnValue || 'cancel') as Answer)"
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
