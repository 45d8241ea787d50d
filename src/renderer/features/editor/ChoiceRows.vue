<script setup lang="ts">
import { nextTick, useTemplateRef } from 'vue'
import type { Wording } from '@shared/document/wording'
import { choiceLetter } from '../../figure/layout/question-card'
import IconButton from '../common/IconButton.vue'
import { usePreferences } from '../common/preferences'
import PreviewedBox from '../lecture/PreviewedBox.vue'
import WordingBox from '../lecture/WordingBox.vue'
import { toggled } from './slide-edits'
import { words } from './words'

/** The choices of a question or a task. Those that the slide itself does not show are `previewed`. */
const { choices, correct } = defineProps<{
  choices: Wording[]
  correct: number[]
  limits: { choices: number; choice: number }
  previewed?: boolean
}>()
const emit = defineEmits<{ change: [changes: { choices?: Wording[]; correct?: number[] }, gesture?: string] }>()
const { say } = usePreferences()
const rows = useTemplateRef('rows')

async function add(): Promise<void> {
  emit('change', { choices: [...choices, ''] })
  await nextTick()
  rows.value?.querySelector<HTMLElement>(`[data-control="choice-${choices.length}"]`)?.focus()
}

const reword = (place: number, text: Wording, gesture: string) =>
  emit('change', { choices: choices.with(place, text) }, gesture)

const remove = (place: number) =>
  emit('change', {
    choices: choices.toSpliced(place, 1),
    correct: correct.flatMap((other) => (other === place ? [] : other > place ? other - 1 : other)),
  })
</script>

<template>
  <div ref="rows" class="stack">
    <div v-for="(choice, place) in choices" :key="place" class="row">
      <label>
        <input
          type="checkbox"
          :data-control="`correct-${place + 1}`"
          :aria-label="say(words.isRight(choiceLetter(place)))"
          :checked="correct.includes(place)"
          @change="emit('change', { correct: toggled(correct, place) })"
        />{{ choiceLetter(place) }}
      </label>
      <component
        :is="previewed ? PreviewedBox : WordingBox"
        v-bind="previewed && { beside: 'panel', previewLabel: words.studentsPreview }"
        tag="input"
        :data-control="`choice-${place + 1}`"
        :label="words.choice(choiceLetter(place))"
        :value="choice"
        :maxlength="limits.choice"
        @write="(text: Wording, gesture: string) => reword(place, text, gesture)"
      />
      <IconButton icon="close" :label="words.removeChoice(choiceLetter(place))" @click="remove(place)" />
    </div>
    <div class="row">
      <button data-control="add-choice" :disabled="choices.length >= limits.choices" @click="add">
        {{ say(words.addChoice) }}
      </button>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.stack,
.row {
  gap: 0.4em;
}

.row,
label {
  display: flex;
  align-items: center;
}

.row > input {
  flex: 1;
}

label {
  flex: 0 0 2.3em;
}

[type='checkbox'] {
  flex: none;
}
</style>
