<script setup lang="ts">
import { useNotices } from './notices'
import { usePreferences } from './preferences'
import { words } from './words'

const notices = useNotices()
const { say } = usePreferences()
</script>

<template>
  <div class="notices">
    <div v-if="notices.task" class="notice" role="status">
      {{ say(notices.task.label) }}
      <progress :value="notices.progress" :aria-label="say(notices.task.label)" />
      <button data-control="cancel" @click="notices.task.cancel">{{ say(words.cancel) }}</button>
    </div>
    <div
      v-if="notices.notice"
      class="notice"
      :class="{ error: notices.notice.isError }"
      :role="notices.notice.isError ? 'alert' : 'status'"
    >
      <span data-notice>{{ say(notices.notice.message) }}</span>
      <button v-if="notices.notice.isError" @click="notices.dismiss">{{ say(words.dismiss) }}</button>
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: absolute;
  inset: auto 2em 3.5em;
  display: grid;
  justify-items: center;
  gap: 0.5em;
  pointer-events: none;
}

.notice {
  display: flex;
  align-items: center;
  gap: 1em;
  padding: 0.6em 1.1em;
  border: 1px solid var(--outline);
  border-radius: 12px;
  background: var(--panel);
  overflow-wrap: anywhere;
  pointer-events: auto;
}

.error {
  border-color: var(--bad);
  background: var(--badSoft);
}
</style>
