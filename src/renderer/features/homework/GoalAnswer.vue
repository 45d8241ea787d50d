<script setup lang="ts">
import { computed } from 'vue'
import { hasKey, type Task } from '@shared/document/task'
import { usePreferences } from '../common/preferences'
import { useScene } from '../explore/scene-store'
import GoalConditions from './GoalConditions.vue'
import { useLiveGoal } from './live-goal'
import { isSameFigure, recordedScene, withRecorded } from './recorded-scene'
import StatusLine, { type Message } from './StatusLine.vue'
import { useAnswers } from './store'
import { words } from './words'

const { task } = defineProps<{ task: Task }>()
const [{ say }, answers, scenes] = [usePreferences(), useAnswers(), useScene()]
const { figure, states, isMet } = useLiveGoal(() => task)

const recorded = computed(() => answers.answerOf(task).scene)
const isOnShow = computed(() => !!recorded.value && isSameFigure(recorded.value, figure.value))
/** After a reload the slide's own figure is on show, and one tap must not put that in place of a right answer. */
const wouldSpoil = computed(() => answers.statusOf(task) === 'right' && !isMet.value)

const message = computed((): Message | undefined => {
  const marking = answers.markingOf(task)
  if (!hasKey(task)) {
    if (!recorded.value) return { icon: 'open', words: words.unchecked }
    return { icon: 'saved', words: isOnShow.value ? words.forLecturer : words.otherFigure }
  }
  if (marking?.verdict === 'right')
    return { icon: 'right', words: isOnShow.value ? words.rightFigure : words.rightEarlier }
  if (!isOnShow.value) return undefined
  if (!marking) return { icon: 'waiting', words: words.checking }
  return marking.problem ? { icon: 'warning', words: marking.problem } : { icon: 'wrong', words: words.wrongFigure }
})

function record(): void {
  if (!isOnShow.value) answers.give(task, { scene: recordedScene(scenes.scene) })
  if (hasKey(task)) answers.check(task)
}

function bringBack(): void {
  if (recorded.value) scenes.replace(withRecorded(recorded.value), scenes.playing)
}
</script>

<template>
  <GoalConditions v-if="states.length > 0" :states />
  <div class="buttons">
    <button type="button" class="primary" :disabled="wouldSpoil || !scenes.hasFigure" @click="record">
      {{ say(hasKey(task) ? words.check : words.record) }}
    </button>
    <slot />
  </div>
  <StatusLine :message />
  <button v-if="recorded && !isOnShow" type="button" @click="bringBack">{{ say(words.bringBack) }}</button>
</template>
