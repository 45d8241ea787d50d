<script setup lang="ts">
import type { Task } from '@shared/document/task'
import LineIcon from '../common/LineIcon.vue'
import { usePreferences } from '../common/preferences'
import GoalStatus from '../homework/GoalStatus.vue'
import { words } from '../homework/words'

defineProps<{ task: Task }>()
const { say } = usePreferences()
</script>

<template>
  <!-- The goal's verdict stays by the controls, and leads to the task, which may be screens away. -->
  <button data-control="reader-goal">
    <GoalStatus :key="task.id" :task="task" />
    <span class="link">{{ say(words.task) }}<LineIcon icon="next" /></span>
  </button>
</template>

<style scoped>
button {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  width: 100%;
  padding: 0;
  border: 0;
  background: none;
}

.link {
  display: flex;
  grid-column: 2;
  color: var(--accent);
}
</style>
