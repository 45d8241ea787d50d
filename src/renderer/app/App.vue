<script setup lang="ts">
import { watch } from 'vue'
import GlossaryDialog from '../features/glossary/GlossaryDialog.vue'
import SymbolTip from '../features/glossary/SymbolTip.vue'
import { useGrading } from '../features/grading/store'
import LectureQuestion from '../features/lecture/LectureQuestion.vue'
import { usePresentation } from '../features/present/store'
import ReaderView from '../features/reader/ReaderView.vue'
import { useReader } from '../features/reader/store'
import LabView from './LabView.vue'

const [reader, presentation, grading] = [useReader(), usePresentation(), useGrading()]

// Marks are shown in the lab, so fresh ones end a preview.
watch(() => grading.marks, reader.openLab)
</script>

<template>
  <ReaderView v-if="reader.isOpen" />
  <LabView v-else />
  <LectureQuestion />
  <GlossaryDialog />
  <SymbolTip :only-on-click="presentation.presenting" />
</template>
