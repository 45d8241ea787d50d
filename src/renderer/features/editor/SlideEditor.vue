<script setup lang="ts">
import { useLecture } from '../lecture/store'
import SlideFields from './SlideFields.vue'
import { useEditor } from './store'
import StudentsFields from './StudentsFields.vue'

const [editor, lectures] = [useEditor(), useLecture()]
</script>

<template>
  <StudentsFields v-if="editor.tab === 'students' && lectures.slide" :slide="lectures.slide" />
  <SlideFields v-else />
</template>
