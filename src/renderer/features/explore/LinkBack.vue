<script setup lang="ts">
import { linkOrigin, returnFromLink } from '../../chapters/common/links'
import { usePreferences } from '../common/preferences'
import { words } from '../common/words'
import { useScene } from './scene-store'

const BACK = { en: 'Back', zh: '返回' }

const scenes = useScene()
const { say } = usePreferences()
</script>

<template>
  <button
    v-if="linkOrigin(scenes.scene)"
    class="primary"
    data-control="link-back"
    :title="`${say(words.linkBack)} (Esc)`"
    @click="scenes.replace(returnFromLink)"
  >
    ← {{ say(BACK) }}
  </button>
</template>

<style scoped>
button {
  position: absolute;
  inset: auto 0.8em 0.6em auto;
  border-radius: 2em;
  box-shadow: 0 0 0 0.3em var(--ground);
}
</style>
