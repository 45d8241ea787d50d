<script setup lang="ts">
import { computed } from 'vue'
import { usePreferences } from '../common/preferences'
import { useFigure } from '../explore/figure-store'
import { words } from './words'

const MOST_LISTED = 3

const figures = useFigure()
const { say } = usePreferences()

const warnings = computed(() => {
  const { overflows, faults = [] } = figures.shown?.figure.fit ?? {}
  const listed = faults
    .slice(0, MOST_LISTED)
    .map(({ part, line, message }) => say(words.faultAt[part](line)) + say(message))
  return overflows ? [say(words.overflows), ...listed] : listed
})
</script>

<template>
  <div class="warnings" role="status" data-fit>
    <p v-for="(warning, i) in warnings" :key="i" class="fault">{{ warning }}</p>
  </div>
</template>

<style scoped>
.warnings:has(p) {
  padding: 0.4em 0.7em;
  border: 1px solid var(--bad);
  border-radius: 8px;
  background: var(--badSoft);
  overflow-wrap: anywhere;
}
</style>
