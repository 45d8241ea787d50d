<script setup lang="ts">
import { useGrading } from './store'
import MarksDialog from './MarksDialog.vue'
import SceneBar from './SceneBar.vue'

const grading = useGrading()
</script>

<template>
  <Teleport v-if="grading.marks" to="body">
    <MarksDialog v-if="grading.view === 'table'" :marks="grading.marks" />
    <SceneBar v-else-if="grading.view === 'scene'" :row="grading.marks.rows[grading.selected.row]" />
  </Teleport>
</template>
