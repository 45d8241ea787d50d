<script setup lang="ts">
import { usePreferences } from '../common/preferences'
import { usePanels } from '../explore/panel-store'
import { words } from '../lecture/words'

const panels = usePanels()
const { say } = usePreferences()
</script>

<template>
  <div
    v-if="panels.reveal && panels.reveal.steps.length > 1"
    class="step-dots"
    role="img"
    :data-step="`${panels.reveal.taken}/${panels.reveal.steps.length}`"
    :aria-label="say(words.step(panels.reveal.taken, panels.reveal.steps.length))"
  >
    <span
      v-for="number in panels.reveal.steps.length"
      :key="number"
      :class="{ taken: number <= panels.reveal.taken }"
    />
  </div>
</template>

<style scoped>
.step-dots {
  display: flex;
  gap: 0.3em;
}

span {
  width: 0.5em;
  height: 0.5em;
  border: 1.5px solid var(--outline);
  border-radius: 50%;
}

.taken {
  border-color: var(--accent);
  background: var(--accent);
}
</style>
