<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import IconButton from '../common/IconButton.vue'
import { usePreferences } from '../common/preferences'
import { runCommand } from '../common/registry'
import { words as commonWords } from '../common/words'
import { nameOf, type Row } from './marks'
import { useGrading } from './store'
import { words } from './words'

defineProps<{ row: Row }>()
const grading = useGrading()
const { say } = usePreferences()
const back = useTemplateRef('back')
onMounted(() => back.value?.focus())
</script>

<template>
  <div class="bar" data-student-scene>
    <span role="status">{{ say(words.sceneOf(nameOf(row), grading.selected.task + 1)) }}</span>
    <button ref="back" class="primary" data-control="back-to-marks" @click="runCommand('show-marks')">
      {{ say(words.back) }}
    </button>
    <IconButton icon="close" :label="commonWords.dismiss" @click="grading.view = undefined" />
  </div>
</template>

<style scoped>
/* It lies over the strip's notes, where it hides nothing of the figure. */
.bar {
  position: fixed;
  inset: auto 0.8em 0.8em auto;
  display: flex;
  align-items: center;
  gap: 0.6em;
  max-width: 32em;
  padding: 0.5em 0.6em 0.5em 1em;
  border: 1px solid var(--accent);
  border-radius: 12px;
  background: var(--accentSoft);
  overflow-wrap: anywhere;
}
</style>
