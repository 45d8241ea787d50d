<script setup lang="ts">
import { computed, useId } from 'vue'
import { readNumber } from '@shared/document/answer-number'
import { answerLimits } from '@shared/document/answers'
import type { TaskOf } from '@shared/document/task'
import { signed } from '../../figure/charts/format'
import { usePreferences } from '../common/preferences'
import { keepOwnUndo } from './own-undo'
import { useAnswers } from './store'
import { words } from './words'

const { task } = defineProps<{ task: TaskOf<'number'>; invalid: boolean }>()
const [{ say }, answers, id] = [usePreferences(), useAnswers(), useId()]

const typed = computed({
  get: () => answers.answerOf(task).number ?? '',
  set: (number) => answers.give(task, { number }),
})

/** The value of anything but a plain decimal is shown, so that the student sees what will be marked. */
const note = computed(() => {
  const { value } = readNumber(typed.value)
  if (value !== undefined && value !== Number(typed.value)) return words.readAs(signed(String(+value.toPrecision(10))))
  return task.tolerance > 0 ? words.within(task.tolerance) : undefined
})
</script>

<template>
  <div>
    <label class="caption" :for="id">{{ say(words.yourNumber) }}</label>
    <!-- A phone's decimal keypad has no minus sign. -->
    <input
      :id
      v-model="typed"
      type="text"
      :maxlength="answerLimits.number"
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="done"
      :aria-invalid="invalid"
      :aria-describedby="`${id}-note`"
      @keydown="keepOwnUndo"
    />
    <p :id="`${id}-note`" class="caption">{{ note && say(note) }}</p>
  </div>
</template>

<style scoped>
p {
  min-height: 1.4em;
  margin: 0.2em 0 -0.4em;
}
</style>
