<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import IconButton from '../common/IconButton.vue'
import { usePreferences } from '../common/preferences'
import { words } from '../lecture/words'
import { usePresentation } from './store'
import { clockFace } from './timer'

const { timer } = usePresentation()
const { say } = usePreferences()
const now = shallowRef(new Date())
useIntervalFn(() => (now.value = new Date()), 250)

const timeOfDay = computed(() => now.value.toTimeString().slice(0, 5))
const elapsed = computed(() => now.value && clockFace(timer.seconds()))
</script>

<template>
  <div class="timer">
    <strong role="timer" :aria-label="say(words.elapsed)">{{ elapsed }}</strong>
    <IconButton
      data-control="timer"
      :icon="timer.running ? 'pause' : 'play'"
      :label="timer.running ? words.holdTimer : words.runTimer"
      @click="timer.run(!timer.running)"
    />
    <IconButton data-control="reset-timer" icon="again" :label="words.resetTimer" @click="timer.reset()" />
    <time>{{ timeOfDay }}</time>
  </div>
</template>

<style scoped>
.timer {
  display: flex;
  align-items: center;
  gap: 0.4em;
}

strong {
  margin-right: 0.2em;
  font-size: 2.2em;
  line-height: 1;
}

time {
  margin-left: auto;
  color: var(--muted);
  font-size: 1.3em;
}
</style>
