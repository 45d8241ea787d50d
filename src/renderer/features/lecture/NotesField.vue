<script setup lang="ts">
import { lectureLimits } from '@shared/document/lecture'
import type { Wording } from '@shared/document/wording'
import PreviewedBox from './PreviewedBox.vue'
import { useLecture } from './store'
import { words } from './words'

defineProps<{ notes: Wording }>()
const lectures = useLecture()
</script>

<template>
  <PreviewedBox
    tag="textarea"
    beside="strip"
    data-control="scene-notes"
    :label="words.notes"
    :preview-label="words.notesPreview"
    :value="notes"
    :maxlength="lectureLimits.notes"
    @write="(written, gesture) => lectures.revise({ notes: written }, gesture)"
  />
</template>
