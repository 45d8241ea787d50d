<script setup lang="ts">
import LineIcon from '../common/LineIcon.vue'
import { usePreferences } from '../common/preferences'
import { useReader } from './store'
import { words } from './words'

const reader = useReader()
const { say } = usePreferences()
</script>

<template>
  <nav v-if="reader.page !== undefined" class="return" :aria-label="say(words.pages)">
    <button
      class="primary"
      data-control="reader-return"
      :title="say(words.returnTo(reader.page + 1))"
      @click="reader.resume()"
    >
      <LineIcon icon="previous" />{{ say(words.page(reader.page + 1)) }}
    </button>
  </nav>
</template>

<style scoped>
.return {
  display: grid;
  padding: 4px 0.6em;
  border-right: 1px solid var(--grid);
  background: var(--panel);
}

button {
  display: flex;
  align-items: center;
  gap: 0.3em;
  min-height: 44px;
  font-size: max(16px, 1em);
}

button :deep(svg) {
  margin: 0;
}
</style>
