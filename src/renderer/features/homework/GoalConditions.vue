<script setup lang="ts">
import { usePreferences } from '../common/preferences'
import { conditionWords, iconOf, outcomeWords } from './goal-words'
import type { ConditionState } from './marking'
import StatusIcon from './StatusIcon.vue'
import { words } from './words'

defineProps<{ states: ConditionState[] }>()
const { say } = usePreferences()
</script>

<template>
  <div>
    <p class="caption">{{ say(words.goal) }}</p>
    <ul>
      <li v-for="(state, i) in states" :key="i" :class="{ met: state.isMet }">
        <span role="img" :aria-label="say(state.isMet ? words.met : words.unmet)"
          ><StatusIcon :icon="iconOf(state)"
        /></span>
        <span>{{ say(conditionWords(state.condition)) }}</span>
        <span :class="'reason' in state.reading ? 'reason caption' : 'value'">{{ say(outcomeWords(state)) }}</span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
ul {
  margin-top: 0.3em;
  padding: 0 0.7em;
  border: 1px solid var(--grid);
  border-radius: 8px;
  background: var(--ground);
}

li {
  display: grid;
  grid-template-columns: 1em 1fr max-content;
  gap: 0 0.5em;
  padding: 0.45em 0;
}

li + li {
  border-top: 1px solid var(--grid);
}

[role='img'] {
  display: flex;
}

.value {
  font-weight: 650;
}

.met .value {
  color: var(--good);
}

.reason {
  grid-column: 2 / -1;
}
</style>
