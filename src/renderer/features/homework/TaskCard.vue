<script setup lang="ts">
import { computed, ref, useId, watch } from 'vue'
import { isAnswered, taskDigest } from '@shared/document/answers'
import { hasKey, type Task, taskForStudents } from '@shared/document/task'
import { inLanguage } from '@shared/document/wording'
import { usePreferences } from '../common/preferences'
import NotesView from '../lecture/NotesView.vue'
import GoalAnswer from './GoalAnswer.vue'
import StatusLine from './StatusLine.vue'
import { useAnswers } from './store'
import { words } from './words'
import WrittenAnswer from './WrittenAnswer.vue'
import './homework.css'

const { task: given } = defineProps<{ task: Task }>()
const [preferences, answers, id] = [usePreferences(), useAnswers(), useId()]
const { say } = preferences

// A preview on the desktop has the lecturer's own task.
const task = computed(() => taskForStudents(given))
const answer = computed(() => answers.answerOf(task.value))
const wordsOf = (part: 'text' | 'hint' | 'solution') => inLanguage(task.value[part], preferences.language).trim()

const heading = computed(() => {
  const { tasks } = answers
  return tasks.length > 1
    ? words.numbered(tasks.findIndex((each) => each.id === given.id) + 1, tasks.length)
    : words.task
})

const isReworded = computed(() => {
  const { asked } = answer.value
  return !!asked && asked !== taskDigest(task.value) && isAnswered(task.value, answer.value)
})

const opened = ref({ hint: false, solution: false })
watch(
  () => given.id,
  () => (opened.value = { hint: false, solution: false }),
)

/** A right answer earns the solution, and the file does not count that as looking it up. */
const isRight = computed(() => answers.statusOf(task.value) === 'right')
const hasTried = computed(() => (hasKey(task.value) ? answer.value.tries > 0 : isAnswered(task.value, answer.value)))

const helps = computed(() =>
  (['hint', 'solution'] as const)
    .filter((part) => wordsOf(part))
    .map((part) => ({
      part,
      isOffered: !isRight.value && (part === 'hint' || hasTried.value),
      isOpen: isRight.value ? part === 'solution' : opened.value[part] && (part === 'hint' || hasTried.value),
    })),
)

function toggle(part: 'hint' | 'solution'): void {
  opened.value[part] = !opened.value[part]
  answers.noteSeen(task.value, part === 'hint' ? 'sawHint' : 'sawSolution')
}
</script>

<template>
  <section class="homework task-card stack" :aria-labelledby="id">
    <h2 :id>{{ say(heading) }}</h2>
    <NotesView :source="wordsOf('text')" />
    <div v-if="isReworded" class="aside stack">
      <p>{{ say(words.reworded) }}</p>
      <button type="button" @click="answers.confirm(task)">{{ say(words.keep) }}</button>
    </div>
    <component :is="task.kind === 'goal' ? GoalAnswer : WrittenAnswer" :key="task.id" :task>
      <template v-for="{ part, isOffered, isOpen } in helps" :key="part">
        <button v-if="isOffered" type="button" :aria-expanded="isOpen" @click="toggle(part)">
          {{ say(words[part]) }}
        </button>
      </template>
    </component>
    <template v-for="{ part, isOpen } in helps" :key="part">
      <div v-if="isOpen" class="aside" :data-part="part">
        <h3>{{ say(words[part]) }}</h3>
        <NotesView :source="wordsOf(part)" />
      </div>
    </template>
    <StatusLine v-if="answers.isUnkept" :message="{ icon: 'warning', words: words.unkept }" />
  </section>
</template>

<style scoped>
.task-card {
  position: relative;
  padding: 0.8em;
  border-radius: 14px;
  background: var(--panel);
}

.task-card h2 {
  color: var(--accent);
  font-size: 0.92em;
}

h3 {
  font-size: 0.92em;
}

.aside {
  padding: 0.55em 0.7em;
  border-left: 3px solid var(--accent);
  border-radius: 0 8px 8px 0;
  background: var(--ground);
}

[aria-expanded='true'] {
  border-color: var(--accent);
  background: var(--accentSoft);
}
</style>
