<script setup lang="ts">
import type { Task } from '@shared/document/task'
import { usePreferences } from '../common/preferences'
import { briefWords, iconOf } from './goal-words'
import { useLiveGoal } from './live-goal'
import StatusIcon from './StatusIcon.vue'
import { useAnswers } from './store'
import { words } from './words'

const { task } = defineProps<{ task: Task }>()
const [{ say }, answers] = [usePreferences(), useAnswers()]
const { states, isMet } = useLiveGoal(() => task)
</script>

<template>
  <!-- This repeats the task's card for the eye, where the controls cover that. -->
  <div class="goal-status" aria-hidden="true">
    <span v-for="(state, i) in states" :key="i"><StatusIcon :icon="iconOf(state)" />{{ say(briefWords(state)) }}</span>
    <span v-if="states.length === 0">{{ say(answers.answerOf(task).scene ? words.recorded : words.notRecorded) }}</span>
    <b v-if="isMet">{{ say(answers.statusOf(task) === 'right' ? words.goalRecorded : words.goalMet) }}</b>
  </div>
</template>

<style scoped>
.goal-status {
  display: flex;
  flex-wrap: wrap;
  align-content: center;
  gap: 0 0.9em;
  height: 2.8em;
  overflow: hidden;
  font-size: 0.85em;
  line-height: 1.4;
  white-space: nowrap;
}

span {
  display: flex;
  gap: 0.3em;
}

b {
  color: var(--good);
}
</style>
