<script setup lang="ts">
import { computed } from 'vue'
import { revealOf } from '../../chapters/reveal'
import { figureOf } from '../../chapters/scene-figure'
import IconButton from '../common/IconButton.vue'
import { usePreferences } from '../common/preferences'
import { useScene } from '../explore/scene-store'
import { words } from './words'

const scenes = useScene()
const { say } = usePreferences()

/** The steps that the slide walks through, or else all that its figure has. */
const walk = computed(() => {
  const [chosen, all] = [revealOf(scenes.scene), figureOf(scenes.scene).steps]
  if (chosen?.inPlace) return { taken: chosen.taken, count: chosen.steps.length, goTo: chosen.goTo }
  return all && { taken: all.current + 1, count: all.list.length, goTo: (taken: number) => all.goTo(taken - 1) }
})

const step = (by: number) => walk.value && scenes.advance(walk.value.goTo(walk.value.taken + by))
</script>

<template>
  <div v-if="walk && walk.count > 1" class="steps">
    <IconButton
      icon="previous"
      data-control="reader-previous-step"
      :label="words.previousStep"
      :disabled="walk.taken <= 1"
      @click="step(-1)"
    />
    <span role="status">{{ say(words.step(walk.taken, walk.count)) }}</span>
    <button class="primary" data-control="reader-next-step" :disabled="walk.taken >= walk.count" @click="step(1)">
      {{ say(words.nextStep) }}
    </button>
  </div>
</template>

<style scoped>
.steps {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.5em;
  white-space: nowrap;
}
</style>
