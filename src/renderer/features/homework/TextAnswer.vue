<script setup lang="ts">
import { computed, useId } from 'vue'
import { answerLimits } from '@shared/document/answers'
import type { Task } from '@shared/document/task'
import { usePreferences } from '../common/preferences'
import { keepOwnUndo } from './own-undo'
import { useAnswers } from './store'
import { words } from './words'

const { task } = defineProps<{ task: Task }>()
const [{ say }, answers, id] = [usePreferences(), useAnswers(), useId()]
const most = answerLimits.text

const typed = computed({
  get: () => answers.answerOf(task).text ?? '',
  set: (text) => answers.give(task, { text }),
})
</script>

<template>
  <div>
    <label class="caption" :for="id">{{ say(words.yourText) }}</label>
    <textarea :id v-model="typed" rows="5" :maxlength="most" @keydown="keepOwnUndo" />
    <p v-if="typed.length > 0.9 * most" class="caption">{{ say(words.used(typed.length, most)) }}</p>
  </div>
</template>

<style scoped>
/* The page gives every box a least height too, which this must outweigh. */
.homework div > textarea[rows] {
  min-height: 8em;
  max-height: 60vh;
}
</style>
