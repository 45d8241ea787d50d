<script setup lang="ts">
import { useNotices } from '../common/notices'
import { usePreferences } from '../common/preferences'
import { runCommand } from '../common/registry'
import { words } from '../common/words'
import { exportLabel } from './open-dialog'
import PictureFields from './PictureFields.vue'

const notices = useNotices()
const { say } = usePreferences()
</script>

<template>
  <div class="picture stack">
    <details data-control="picture">
      <summary>{{ say(words.pictureOptions) }}</summary>
      <PictureFields />
    </details>
    <div class="buttons">
      <button data-control="save" :disabled="!!notices.task" @click="runCommand('save-png')">
        {{ say(words.savePng) }}
      </button>
      <button data-control="copy" :disabled="!!notices.task" @click="runCommand('copy-picture')">
        {{ say(words.copy) }}
      </button>
      <button data-control="export" :disabled="!!notices.task" @click="runCommand('export')">
        {{ say(exportLabel) }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.picture {
  gap: 0.5em;
  padding: 0.6em 1em 0.9em;
  border-top: 1px solid var(--grid);
}
</style>
