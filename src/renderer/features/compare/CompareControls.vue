<script setup lang="ts">
import { fitPanels } from '../../chapters/pin-edits'
import { usePreferences } from '../common/preferences'
import { runCommand } from '../common/registry'
import { useScene } from '../explore/scene-store'
import { useCompare } from './store'
import { compareWords } from './words'

const [scenes, compare] = [useScene(), useCompare()]
const { say } = usePreferences()
</script>

<template>
  <div v-if="compare.comparing" class="compare" role="group" :aria-label="say(compareWords.comparison)">
    <p>{{ say(compareWords.reach) }}</p>
    <div class="buttons">
      <button data-control="swap-sides" @click="runCommand('swap-sides')">{{ say(compareWords.swapSides) }}</button>
      <button data-control="unpin" :aria-label="say(compareWords.unpin)" @click="runCommand('compare')">
        {{ say(compareWords.stop) }}
      </button>
    </div>
    <template v-if="compare.isTooSmall">
      <p class="warning" role="status">{{ say(compareWords.tooSmall) }}</p>
      <button data-control="fit-panels" @click="scenes.edit(fitPanels)">{{ say(compareWords.fit) }}</button>
    </template>
  </div>
</template>

<style scoped>
.compare {
  display: grid;
  gap: 0.45em;
  padding-bottom: 0.8em;
  border-bottom: 1px solid var(--grid);
}

p {
  color: var(--muted);
  font-size: 0.94em;
}

.warning {
  color: var(--bad);
}
</style>
