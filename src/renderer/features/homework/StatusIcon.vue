<script setup lang="ts">
const paths = {
  right: 'M2.5 8.5l3.5 3.5 7.5-8',
  wrong: 'M4 4l8 8M12 4l-8 8',
  open: 'M8 3a5 5 0 1 0 0 10A5 5 0 0 0 8 3',
  waiting: 'M3 8h.01M8 8h.01M13 8h.01',
  saved: 'M2 4h12v8.5H2zM2 4.5L8 9l6-4.5',
  warning: 'M8 3v6M8 12.5h.01',
}

export type Icon = keyof typeof paths

defineProps<{ icon: Icon }>()
</script>

<template>
  <svg viewBox="0 0 16 16" aria-hidden="true" :class="icon"><path :d="paths[icon]" /></svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 1em;
  height: 1.4em;
  fill: none;
  stroke: var(--muted);
  stroke-width: 1.6;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.right {
  stroke: var(--good);
}

.wrong,
.warning {
  stroke: var(--bad);
}

.right,
.wrong,
.warning,
.waiting {
  stroke-width: 2.4;
}
</style>
