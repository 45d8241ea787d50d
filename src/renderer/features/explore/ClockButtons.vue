<script setup lang="ts">
import { usePreferences } from '../common/preferences'
import { words } from '../common/words'
import { useFigure } from './figure-store'
import { useScene } from './scene-store'

const [scenes, figures] = [useScene(), useFigure()]
const { say } = usePreferences()
</script>

<template>
  <div v-if="figures.hasClock" class="buttons">
    <button class="primary" data-control="play" @click="figures.togglePlay">
      {{ say(scenes.playing ? words.pause : words.play) }}
    </button>
    <button data-control="step" :disabled="figures.atEnd" @click="figures.stepOnce">{{ say(words.step) }}</button>
    <button data-control="reset" @click="figures.rewind">{{ say(words.reset) }}</button>
  </div>
</template>
