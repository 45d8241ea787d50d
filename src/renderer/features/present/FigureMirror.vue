<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import { usePreferences } from '../common/preferences'
import { useFigure } from '../explore/figure-store'
import { useGestures } from '../explore/gestures'
import InkSurface from '../ink/InkSurface.vue'
import { useInk } from '../ink/store'
import { words } from '../lecture/words'
import SpotLight from './SpotLight.vue'
import { followPointer, usePresentation } from './store'

const WIDTH = 1280

const { figure } = defineProps<{ figure: () => HTMLCanvasElement | undefined }>()
const copy = useTemplateRef('copy')
const [figures, presentation, ink] = [useFigure(), usePresentation(), useInk()]
const { say } = usePreferences()
const { pointer } = useGestures(() => {})

watchPostEffect(() => {
  const [source, canvas, size] = [figure(), copy.value, figures.shown?.size]
  const pen = canvas?.getContext('2d', { alpha: false })
  if (!source || !canvas || !pen || !size) return
  const height = Math.round((WIDTH * size.height) / size.width)
  if (canvas.height !== height) canvas.height = height
  pen.imageSmoothingQuality = 'medium'
  pen.drawImage(source, 0, 0, WIDTH, height)
})
</script>

<template>
  <div
    class="mirror"
    :style="{ '--aspect': figures.shown && figures.shown.size.width / figures.shown.size.height }"
    @pointermove="followPointer"
  >
    <canvas ref="copy" :width="WIDTH" role="img" :aria-label="say(words.onScreen)" v-on="pointer" />
    <InkSurface v-if="ink.tool" />
    <SpotLight />
    <p v-if="presentation.blank">{{ say(words.blanked) }}</p>
  </div>
</template>

<style scoped>
.mirror {
  position: relative;
  width: min(100%, 62vh * var(--aspect));
  margin-inline: auto;
  outline: 1px solid var(--outline);
}

canvas {
  display: block;
  width: 100%;
  touch-action: none;
}

p {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  background: #000d;
  color: #fff;
  font-size: 1.6em;
}
</style>
