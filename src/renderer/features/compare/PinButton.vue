<script setup lang="ts">
import { usePreferences } from '../common/preferences'
import { runCommand } from '../common/registry'
import { useScene } from '../explore/scene-store'
import { useCompare } from './store'
import { compareWords } from './words'

const [scenes, compare] = [useScene(), useCompare()]
const { say } = usePreferences()
</script>

<template>
  <button v-if="scenes.hasFigure" data-control="pin" @click="runCommand('compare')">
    {{ say(compare.comparing ? compareWords.unpin : compareWords.pin) }}
  </button>
</template>

<style scoped>
button {
  margin-top: 0.4em;
}
</style>
