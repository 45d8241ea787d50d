<script setup lang="ts">
import { useId, useTemplateRef, watchPostEffect } from 'vue'
import { usePreferences } from '../common/preferences'
import { words } from '../common/words'
import { useQuestion } from './question'

const question = useQuestion()
const dialog = useTemplateRef('dialog')
const { say } = usePreferences()
const id = useId()
watchPostEffect(() => dialog.value?.showModal())

/** Closing the dialog, and not only removing it, gives the focus back. */
function answer(given: string): void {
  dialog.value?.close()
  question.open?.answer(given)
}
</script>

<template>
  <dialog
    v-if="question.open"
    ref="dialog"
    :key="question.open.title.en"
    role="alertdialog"
    :aria-labelledby="`${id}-title`"
    :aria-describedby="`${id}-detail`"
    @cancel="answer('cancel')"
  >
    <div class="stack">
      <h2 :id="`${id}-title`">{{ say(question.open.title) }}</h2>
      <p :id="`${id}-detail`">{{ say(question.open.detail) }}</p>
      <div class="buttons">
        <button
          v-for="(label, name, i) in { ...question.open.answers, cancel: words.cancel }"
          :key="name"
          :class="{ primary: i === 0 }"
          :data-answer="name"
          @click="answer(name)"
        >
          {{ say(label) }}
        </button>
      </div>
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  width: 36em;
  overflow-wrap: anywhere;
}
</style>
