<script setup lang="ts">
import { question } from './files'
import UnsavedQuestion from './UnsavedQuestion.vue'
</script>

<template>
  <UnsavedQuestion v-if="question" @answer="question" />
</template>
