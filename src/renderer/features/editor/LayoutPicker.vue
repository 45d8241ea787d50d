<script setup lang="ts">
import { useId } from 'vue'
import { type Layout, layouts } from '@shared/document/content'
import { usePreferences } from '../common/preferences'
import { setLayout } from './actions'
import { layoutNames, words } from './words'

const LINES = 'M4 8h9M4 12h9M4 16h6'
const cloudAt = (x: number) =>
  [
    [0, 0],
    [-3, -3],
    [3.4, -2],
    [-3.6, 2.4],
    [2.2, 3.6],
    [0.6, -5],
  ]
    .map(([dx, dy]) => `M${x + dx} ${12 + dy}h.3`)
    .join('')

const icons: Record<Layout, string> = {
  title: 'M8 9.5h16M8 10.3h16M12 15h8',
  text: 'M5 6h12M5 11h22M5 15h22M5 19h14',
  'text-picture': `${LINES}M17 6.5h11v11H17zM18 16l3.5-4.5 4.5 5`,
  'text-figure': LINES + cloudAt(22.5),
  picture: 'M5 5h22v14H5zM7 18l6-8 5 6 3-3 4 5',
  figure: cloudAt(9.5) + cloudAt(22.5),
  board: 'M7 16c3-9 6-9 6-4s3 5 6-1 4 2 6 2',
}

defineProps<{ value: Layout }>()
const { say } = usePreferences()
const name = useId()
</script>

<template>
  <div class="layouts" role="radiogroup" data-control="layout" :aria-label="say(words.layout)">
    <label v-for="layout in layouts" :key="layout" :title="say(layoutNames[layout])">
      <input
        type="radio"
        :name="name"
        :value="layout"
        :checked="layout === value"
        :aria-label="say(layoutNames[layout])"
        @change="setLayout(layout)"
      />
      <svg viewBox="0 0 32 24" aria-hidden="true"><path :d="icons[layout]" /></svg>
    </label>
  </div>
</template>

<style scoped>
.layouts {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 0.3em;
}

label {
  position: relative;
  border: 1px solid var(--grid);
  border-radius: 7px;
  background: var(--ground);
  color: var(--muted);
}

label:has(:checked) {
  border-color: var(--accent);
  background: var(--accentSoft);
  color: var(--accent);
}

label:has(:focus-visible) {
  outline: 2px solid var(--accent);
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}

svg {
  display: block;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.6;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
