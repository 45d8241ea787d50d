<script setup lang="ts">
import IconButton from '../common/IconButton.vue'
import { runCommand } from '../common/registry'
import { useInk } from '../ink/store'
import { words } from '../ink/words'
import { useLecture } from '../lecture/store'

const ALL_SLIDES = { en: 'All slides', zh: '全部幻灯片' }

const [ink, lectures] = [useInk(), useLecture()]
</script>

<template>
  <div class="talk-tools">
    <IconButton
      icon="pen"
      data-control="pen"
      :label="words.pen"
      :aria-pressed="!!ink.tool"
      @click="ink.take(ink.tool ? undefined : 'pen')"
    />
    <slot />
    <IconButton
      v-if="lectures.slide"
      icon="grid"
      data-control="overview"
      :label="ALL_SLIDES"
      @click="runCommand('overview')"
    />
  </div>
</template>

<style scoped>
.talk-tools {
  display: flex;
  flex: none;
  align-items: center;
  gap: inherit;
}

[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accentSoft);
}
</style>
