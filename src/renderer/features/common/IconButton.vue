<script setup lang="ts">
import type { Phrase } from '@shared/base/phrase'
import { usePreferences } from './preferences'

const paths = {
  close: 'M4 4l8 8M12 4l-8 8',
  previous: 'M10 3L5 8l5 5',
  next: 'M6 3l5 5-5 5',
  play: 'M5 3l8 5-8 5z',
  pause: 'M5.5 3.5v9M10.5 3.5v9',
  enlarge: 'M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4',
  shrink: 'M13.5 6.5h-4v-4M9.5 6.5l4-4M2.5 9.5h4v4M6.5 9.5l-4 4',
  hide: 'M1.5 8c3-5.5 10-5.5 13 0c-3 5.5-10 5.5-13 0M3 13.5l10-11',
  undo: 'M5.5 3L2.5 6l3 3M2.5 6h7.5a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3',
  again: 'M3 8a5 5 0 1 0 1.6-3.7M4 1.8v3h3',
  pen: 'M2 14l1-4 8-8 3 3-8 8zM9.5 3.5l3 3',
  highlighter: 'M4 8l6-6 4 4-6 6zM4 8l-2 5h4l2-1M10 14.5h4.5',
  eraser: 'M5 14l-3.5-3.5 8-8 5 5L8 14zM5 7l5 5M8 14h6',
  bin: 'M2.5 4h11M6 4V2h4v2M4 4l.7 10h6.6L12 4',
  grid: 'M2 2.5h4.5v4H2zM9.5 2.5H14v4H9.5zM2 9.5h4.5v4H2zM9.5 9.5H14v4H9.5z',
}

defineProps<{ icon: keyof typeof paths; label: Phrase }>()
const { say } = usePreferences()
</script>

<template>
  <button :aria-label="say(label)" :title="say(label)">
    <svg viewBox="0 0 16 16" aria-hidden="true"><path :d="paths[icon]" /></svg>
  </button>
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
