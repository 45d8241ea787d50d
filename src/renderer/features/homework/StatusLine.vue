<script setup lang="ts">
import type { Phrase } from '@shared/base/phrase'
import { usePreferences } from '../common/preferences'
import StatusIcon, { type Icon } from './StatusIcon.vue'

export interface Message {
  icon: Icon
  words: Phrase
}

defineProps<{ message?: Message }>()
const { say } = usePreferences()
</script>

<template>
  <!-- A screen reader announces a change only in a region that was there before it. -->
  <p role="status" :class="['status-line', message?.icon ?? 'empty']">
    <template v-if="message">
      <StatusIcon :icon="message.icon" />
      <span>{{ say(message.words) }}</span>
    </template>
  </p>
</template>

<style scoped>
.status-line {
  display: flex;
  gap: 0.5em;
}

.empty {
  position: absolute;
}

p.right {
  color: var(--good);
  font-weight: 650;
}

p.wrong {
  font-weight: 650;
}

p.warning {
  color: var(--bad);
}
</style>
