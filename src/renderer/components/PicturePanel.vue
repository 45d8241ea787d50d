<script setup lang="ts">
import { exportLabel, openExport } from '../actions/export'
import { copyPicture, savePicture } from '../actions/picture'
import { useNotices } from '../stores/notices'
import { usePreferences } from '../stores/preferences'
import { words } from '../words'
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
      <button data-control="save" :disabled="!!notices.task" @click="savePicture">{{ say(words.savePng) }}</button>
      <button data-control="copy" :disabled="!!notices.task" @click="copyPicture">{{ say(words.copy) }}</button>
      <button data-control="export" :disabled="!!notices.task" @click="openExport()">{{ say(exportLabel) }}</button>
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
