<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { markWritten } from '@shared/document/answer-marking'
import { hasKey, type Task } from '@shared/document/task'
import { usePreferences } from '../common/preferences'
import ChoiceAnswer from './ChoiceAnswer.vue'
import NumberAnswer from './NumberAnswer.vue'
import StatusLine, { type Message } from './StatusLine.vue'
import { useAnswers } from './store'
import TextAnswer from './TextAnswer.vue'
import { words } from './words'

const { task } = defineProps<{ task: Task }>()
const [{ say }, answers] = [usePreferences(), useAnswers()]
const answer = computed(() => answers.answerOf(task))
const marking = computed(() => markWritten(task, answer.value))

/** Half a number, such as 1/, is no fault until the student has finished with the box. */
const isTyping = ref(false)
const triedEmpty = ref(false)
const problem = computed(() => (isTyping.value ? undefined : marking.value?.problem))
watch(answer, () => (triedEmpty.value = false))

const message = computed((): Message | undefined => {
  const status = answers.statusOf(task)
  if (problem.value) return { icon: 'warning', words: problem.value }
  if (!hasKey(task))
    return status === 'answered'
      ? { icon: 'saved', words: words.forLecturer }
      : { icon: 'open', words: words.unchecked }
  if (status === 'right' || status === 'wrong') return { icon: status, words: words[status] }
  return triedEmpty.value ? { icon: 'warning', words: words.answerFirst } : undefined
})

function check(): void {
  const verdict = marking.value?.verdict
  isTyping.value = false
  triedEmpty.value = verdict === 'unanswered'
  if (verdict === 'right' || verdict === 'wrong') answers.check(task)
}
</script>

<template>
  <form class="stack" @submit.prevent="check" @input="isTyping = true" @focusout="isTyping = false">
    <ChoiceAnswer v-if="task.kind === 'choice'" :task />
    <NumberAnswer v-else-if="task.kind === 'number'" :task :invalid="!!problem" />
    <TextAnswer v-else :task />
    <div class="buttons">
      <button v-if="hasKey(task)" class="primary">{{ say(words.check) }}</button>
      <slot />
    </div>
    <StatusLine :message />
  </form>
</template>

<style scoped>
.buttons:not(:has(button)) {
  display: none;
}
</style>
