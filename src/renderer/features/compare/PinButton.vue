<script setup lang="ts">
import { usePreferences } from '../common/preferences'
import { runCommand } from '../common/registry'
import { useCompare } from './store'
import { compareWords } from './words'

const compare = useCompare()
const { say } = usePreferences()
</script>

<template>
  <button data-control="pin" @click="runCommand('compare')">
    {{ say(compare.comparing ? compareWords.unpin : compareWords.pin) }}
  </button>
</template>

<style scoped>
button {
  margin-top: 0.4em;
}
</style>
