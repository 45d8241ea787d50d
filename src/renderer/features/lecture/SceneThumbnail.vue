<script setup lang="ts">
import { onMounted, onScopeDispose, ref, shallowRef, useTemplateRef, watch, watchPostEffect } from 'vue'
import { describeError } from '@shared/base/problem'
import type { Scene } from '@shared/document/scene'
import { usePreferences } from '../common/preferences'
import { thumbnail } from './thumbnails'

/** With `isEdited`, a new scene is a new version of the same slide, so the old picture stays until the new is ready. */
const { scene, width, isEdited } = defineProps<{ scene: Scene; width: number; isEdited?: boolean }>()
const preferences = usePreferences()
const frame = useTemplateRef('frame')
const inView = ref(false)
const canvas = useTemplateRef('canvas')
const picture = shallowRef<ImageBitmap>()
const fault = ref<string>()

let observer: IntersectionObserver | undefined
onMounted(() => {
  // An observer sees only into the window that made it.
  const view = frame.value?.ownerDocument.defaultView
  if (!frame.value || !view) return
  observer = new view.IntersectionObserver((entries) => (inView.value = !!entries.at(-1)?.isIntersecting))
  observer.observe(frame.value)
})
onScopeDispose(() => observer?.disconnect())

watch([() => scene, inView, () => preferences.theme, () => preferences.language], async (_now, _before, onCleanup) => {
  if (!inView.value || !isEdited) picture.value = fault.value = undefined
  if (!inView.value) return
  const unwanted = new AbortController()
  onCleanup(() => unwanted.abort())
  const { theme, language } = preferences
  try {
    const options = { width, height: (width * 9) / 16, theme, language }
    const bitmap = await createImageBitmap(await thumbnail(scene, options, unwanted.signal, !!picture.value))
    if (unwanted.signal.aborted) bitmap.close()
    else picture.value = bitmap
  } catch (error) {
    if (!unwanted.signal.aborted) [picture.value, fault.value] = [undefined, describeError(error)[language]]
  }
})

// An <img> would do, but Chromium keeps every image that it has decoded, which adds up over hours of editing.
watchPostEffect((onCleanup) => {
  const bitmap = picture.value
  if (!bitmap || !canvas.value) return
  // This hint keeps the pixels off the GPU, which loses them after sleep.
  canvas.value.getContext('2d', { alpha: false, willReadFrequently: true })?.drawImage(bitmap, 0, 0)
  onCleanup(() => bitmap.close())
})
</script>

<template>
  <span ref="frame" class="thumbnail">
    <canvas v-if="picture" ref="canvas" :width="picture.width" :height="picture.height" aria-hidden="true" />
    <span v-else-if="fault" class="fault">{{ fault }}</span>
  </span>
</template>

<style scoped>
.thumbnail {
  display: grid;
  aspect-ratio: 16 / 9;
  border: 1px solid var(--grid);
  border-radius: 6px;
  background: var(--ground);
  overflow: hidden;
  contain: size;
}

canvas {
  width: 100%;
}

.fault {
  padding: 0.4em;
  white-space: normal;
}
</style>
