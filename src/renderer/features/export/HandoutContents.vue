<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import type { Lecture } from '@shared/document/lecture'
import { usePreferences } from '../common/preferences'
import { handoutContents, unfinishedTasks } from './handout-contents'
import { metGoals } from './met-goals'
import { words } from './words'

const { lecture, notes } = defineProps<{ lecture: Lecture; notes: boolean }>()
const { say } = usePreferences()

const met = computedAsync((onCancel) => {
  const stop = new AbortController()
  onCancel(() => stop.abort())
  return metGoals(lecture, stop.signal).catch((error) => (stop.signal.aborted ? [] : Promise.reject(error)))
}, [])

const lists = computed(() => {
  const { held, leftOut } = handoutContents(lecture, notes)
  return [
    { id: 'held', heading: words.held, items: held },
    { id: 'left-out', heading: words.leftOut, items: leftOut },
    { id: 'unfinished', heading: words.unfinished, items: [...unfinishedTasks(lecture), ...met.value] },
  ].filter(({ items }) => items.length > 0)
})
</script>

<template>
  <div v-for="{ id, heading, items } in lists" :key="id" :class="id" :data-handout="id">
    <b>{{ say(heading) }}</b>
    <ul>
      <li v-for="item in items" :key="item.en">{{ say(item) }}</li>
    </ul>
  </div>
</template>

<style scoped>
ul {
  padding-left: 1.2em;
}

.unfinished {
  color: var(--bad);
}
</style>
