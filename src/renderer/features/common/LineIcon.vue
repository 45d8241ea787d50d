<script setup lang="ts">
import { type IconName, icons } from './icons'

defineProps<{ icon: IconName }>()
</script>

<template>
  <svg viewBox="0 0 16 16" aria-hidden="true"><path :d="icons[icon]" /></svg>
</template>

<style scoped>
svg {
  display: block;
  width: 1em;
  height: 1.3em;
  margin: auto;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.8;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
