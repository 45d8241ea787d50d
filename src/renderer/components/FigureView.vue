<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, useTemplateRef } from 'vue'
import type { Box } from '../figure/geometry'
import { spoken } from '../figure/spoken'
import { watchDeviceSize } from '../live/device-size'
import { useGestures } from '../live/gestures'
import { LiveFigure } from '../live/live-figure'
import { useFigure } from '../stores/figure'
import { usePreferences } from '../stores/preferences'

const canvas = useTemplateRef('canvas')
const figures = useFigure()
const preferences = usePreferences()
let live: LiveFigure | undefined
let stopWatching: (() => void) | undefined
const gestures = useGestures((attention) => live?.attend(attention))

onMounted(() => {
  if (!canvas.value) return
  live = new LiveFigure(canvas.value)
  stopWatching = watchDeviceSize(canvas.value, (size) => live?.resize(size))
})

onBeforeUnmount(() => {
  stopWatching?.()
  live?.close()
})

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
