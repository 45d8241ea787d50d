<script setup lang="ts">
import GlossaryDialog from '../features/glossary/GlossaryDialog.vue'
import SymbolTip from '../features/glossary/SymbolTip.vue'
import LectureQuestion from '../features/lecture/LectureQuestion.vue'
import { usePresentation } from '../features/present/store'
import ReaderView from '../features/reader/ReaderView.vue'
import { useReader } from '../features/reader/store'
import LabView from './LabView.vue'

const [reader, presentation] = [useReader(), usePresentation()]
</script>

<template>
  <ReaderView v-if="reader.isOpen" />
  <LabView v-else />
  <LectureQuestion />
  <GlossaryDialog />
  <SymbolTip :only-on-click="presentation.presenting" />
</template>
