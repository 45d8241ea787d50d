<script setup lang="ts">
import { useObjectUrl } from '@vueuse/core'
import { computed, shallowRef, watchEffect } from 'vue'
import { previewOf } from '../../draw/png'
import { partNames } from '../../figure/layout/bands'
import { usePreferences } from '../common/preferences'
import { usePanels } from '../explore/panel-store'
import { useScene } from '../explore/scene-store'
import { ownHeadline } from '../lecture/slide-titles'
import { useExport } from './store'
import { words } from './words'

const PREVIEW_SIDE = 720

const [exports, panels, scenes] = [useExport(), usePanels(), useScene()]
const { say } = usePreferences()
const parts = computed(() => {
  const headline = { id: 'headline', name: partNames.headline }
  if (!scenes.hasFigure) return ownHeadline(scenes.scene) ? [headline] : []
  return [headline, ...panels.list, { id: 'footer', name: partNames.footer }]
})

const picture = shallowRef<Blob>()
const url = useObjectUrl(picture)

watchEffect(async (onCleanup) => {
  const { scene, options } = exports.request
  const shrink = PREVIEW_SIDE / Math.max(options.width, options.height)
  const size = { width: Math.ceil(shrink * options.width), height: Math.ceil(shrink * options.height) }
  const outdated = new AbortController()
  onCleanup(() => outdated.abort())
  // The export itself reports a scene that cannot be drawn.
  const drawn = await previewOf(scene, { ...options, ...size }, outdated.signal).catch(() => undefined)
  if (!outdated.signal.aborted) picture.value = drawn
})
</script>

<template>
  <div class="stack">
    <div class="preview" :class="exports.request.options.theme" data-preview>
      <img v-if="url" :src="url" :alt="say(words.preview)" />
    </div>
    <div v-if="parts.length > 0" class="ticks" role="group" :aria-label="say(words.panels)">
      <label v-for="{ id, name } in parts" :key="id" :data-control="`export-panel-${id}`">
        <input v-model="exports.parts" type="checkbox" :value="id" />{{ say(name) }}
      </label>
    </div>
  </div>
</template>

<style scoped>
/* A chequerboard shows where the picture is transparent. */
.preview {
  display: flex;
  align-items: center;
  justify-content: center;
  height: 14em;
  --squares: #fff 0 25%, #e8eaf0 0 50%;
}

.dark {
  --squares: #11141d 0 25%, #262b3a 0 50%;
}

img {
  max-width: 100%;
  max-height: 100%;
  outline: 1px solid var(--outline);
  background: repeating-conic-gradient(var(--squares)) 0 0 / 1em 1em;
}
</style>
