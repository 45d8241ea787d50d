<script setup lang="ts">
import { computed, useTemplateRef, watch, watchPostEffect } from 'vue'
import { boxAround } from '../../figure/geometry'
import { themes } from '../../figure/theme'
import { usePreferences } from '../common/preferences'
import { useFigure } from '../explore/figure-store'
import { overlayStyle } from '../explore/overlay'
import { ERASER_RADIUS } from './eraser'
import { useNib } from './nib'
import { paintWet } from './paint-wet'
import { usePointer } from './pointer'
import { useInk } from './store'
import { words } from './words'

const [surface, canvas, nib] = [useTemplateRef('surface'), useTemplateRef('canvas'), useTemplateRef('nib')]
const [ink, figures, preferences] = [useInk(), useFigure(), usePreferences()]
const handlers = { ...usePointer(), ...useNib() }

watch(
  () => ink.wet,
  (wet) => canvas.value && figures.shown && paintWet(canvas.value, wet, figures.shown, themes[preferences.theme]),
  { flush: 'sync' },
)
watch([() => ink.nibRequests, surface], ([requests, element]) => requests && element?.focus({ preventScroll: true }), {
  flush: 'post',
})
// A phone's column is taller than the screen.
watchPostEffect(() => ink.nib && nib.value?.scrollIntoView({ block: 'nearest' }))

const nibStyle = computed(
  () => ink.nib && figures.shown && overlayStyle(boxAround(ink.nib, ERASER_RADIUS), figures.shown.framing),
)

/** Ink stops at the page's edge, which is marked where the window has another shape. */
const pageStyle = computed(() => {
  const page = figures.shown?.framing
  return page && page.left + page.top > 1 && !ink.presenting ? overlayStyle({ ...page, x: 0, y: 0 }, page) : undefined
})
</script>

<template>
  <div
    ref="surface"
    class="ink-surface"
    role="application"
    tabindex="0"
    :data-ink="ink.tool"
    :aria-label="preferences.say(words.surface)"
    v-on="handlers"
  >
    <div v-if="pageStyle" class="edge" :style="pageStyle" />
    <canvas ref="canvas" width="1" height="1" aria-hidden="true" />
    <div v-if="nibStyle" ref="nib" class="nib" :class="{ down: ink.isDown }" :style="nibStyle" data-nib />
  </div>
</template>

<style scoped>
.ink-surface {
  position: absolute;
  inset: 0;
  overflow: clip;
  cursor: crosshair;
  touch-action: none;
  /* The nib shows the focus. */
  outline: none;
}

[data-ink='eraser'] {
  cursor: cell;
}

.ink-surface > * {
  position: absolute;
  pointer-events: none;
}

canvas {
  width: 100%;
  height: 100%;
}

.edge {
  border: 1px dashed var(--dust);
}

.nib {
  border: 2px solid var(--accent);
  border-radius: 50%;
  outline: 1px solid var(--ground);
}

.down {
  border-width: 5px;
}
</style>
