<script setup lang="ts">
import { usePreferences } from '../common/preferences'
import { builtInIds, openBuiltIn } from './files'
import { words } from './words'

const { say } = usePreferences()
</script>

<template>
  <button v-for="id in builtInIds" :key="id" :data-built-in="id" @click="openBuiltIn(id)">
    {{ say(words.builtInNames[id]) }}
  </button>
</template>
