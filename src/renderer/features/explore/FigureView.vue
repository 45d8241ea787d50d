<script setup lang="ts">
import { useDevicePixelRatio, useElementSize } from '@vueuse/core'
import { computed, onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import type { Box } from '../../figure/geometry'
import { spoken } from '../../figure/spoken'
import { usePreferences } from '../common/preferences'
import { useFigure } from './figure-store'
import { useGestures } from './gestures'
import { LiveFigure } from './live-figure'

const canvas = useTemplateRef('canvas')
const figures = useFigure()
const preferences = usePreferences()
let live: LiveFigure | undefined
const gestures = useGestures((hover) => live?.setHover(hover))

const { width, height } = useElementSize(canvas, undefined, { box: 'border-box' })
const { pixelRatio } = useDevicePixelRatio()

onMounted(() => (live = canvas.value ? new LiveFigure(canvas.value) : undefined))
onBeforeUnmount(() => live?.close())
watch([width, height, pixelRatio], ([across, down, ratio]) =>
  live?.resize({ width: Math.round(across * ratio), height: Math.round(down * ratio) }),
)

/** The figure's words and numbers, for screen readers. */
const summary = computed(() => {
  const sources = figures.shown?.marks.flatMap((mark) => (mark.type === 'text' ? [mark.source] : [])) ?? []
  return spoken(sources.join('; '))
})

function placement({ x, y, width, height }: Box) {
  if (!figures.shown) return {}
  const { framing, size } = figures.shown
  const percent = (pixels: number, whole: number) => `${((100 * pixels) / whole).toFixed(1)}%`
  return {
    left: percent(framing.left + framing.scale * x, size.width),
    top: percent(framing.top + framing.scale * y, size.height),
    width: percent(framing.scale * width, size.width),
    height: percent(framing.scale * height, size.height),
  }
}
</script>

<template>
  <div class="figure" :aria-busy="!figures.shown?.settled">
    <canvas ref="canvas" role="img" :aria-label="summary || 'Mehler Lab'" v-on="gestures.pointer" />
    <div
      v-for="grip in figures.grips"
      :key="grip.id"
      class="grip"
      role="application"
      tabindex="0"
      :data-grip="grip.id"
      :aria-label="preferences.say(grip.label)"
      :style="placement(grip.box)"
      v-on="gestures.keyboard(grip)"
    />
  </div>
</template>

<style scoped>
.figure {
  position: relative;
  height: 100%;
  overflow: hidden;
  contain: strict;
}

canvas {
  display: block;
  width: 100%;
  height: 100%;
  touch-action: none;
}

.grip {
  position: absolute;
  border-radius: 16px;
  pointer-events: none;
}
</style>
