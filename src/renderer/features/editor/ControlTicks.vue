<script setup lang="ts">
import { computed } from 'vue'
import { lectureLimits } from '@shared/document/lecture'
import type { Scene } from '@shared/document/scene'
import { defaultControlIds, offerableControls } from '../../chapters/offered-controls'
import { usePreferences } from '../common/preferences'
import { useLecture } from '../lecture/store'
import { toggled } from './slide-edits'
import { words } from './students-words'

const { scene, ids = undefined } = defineProps<{ scene: Scene; ids?: string[] }>()
const lectures = useLecture()
const { say } = usePreferences()

const wanted = computed(() => ids ?? defaultControlIds(scene))
const controls = computed(() => offerableControls(scene, wanted.value))
const chosen = computed(() => controls.value.filter(({ id }) => wanted.value.includes(id)))
/** The figure's own controls, and then those that the ticked ones can bring up. */
const groups = computed(() => {
  const present = offerableControls(scene, []).map(({ id }) => id)
  return [true, false].map((isPresent) => controls.value.filter(({ id }) => present.includes(id) === isPresent))
})
const isFull = computed(() => chosen.value.length >= lectureLimits.controls)

function toggle(control: string): void {
  const chosenIds = chosen.value.map(({ id }) => id)
  lectures.revise({ controls: toggled(chosenIds, control) })
}
</script>

<template>
  <details v-if="controls.length > 0" data-control="student-controls">
    <summary>{{ say(words.controlsAre(chosen.map(({ label }) => label))) }}</summary>
    <div class="ticks" role="group" :aria-label="say(words.controls)">
      <template v-for="(group, isLater) in groups" :key="isLater">
        <p v-if="isLater && group.length > 0">{{ say(words.laterControls) }}</p>
        <label v-for="{ id, label } in group" :key="id">
          <input
            type="checkbox"
            :data-control="`offer-${id}`"
            :checked="wanted.includes(id)"
            :disabled="isFull && !wanted.includes(id)"
            @change="toggle(id)"
          />{{ say(label) }}
        </label>
      </template>
    </div>
    <p v-if="isFull">{{ say(words.mostControls) }}</p>
  </details>
</template>

<style scoped>
summary {
  color: inherit;
}

p {
  grid-column: 1 / -1;
  color: var(--muted);
}
</style>
