<script setup lang="ts">
import { useDevicePixelRatio, useMediaQuery, useResizeObserver } from '@vueuse/core'
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from 'vue'
import { spoken } from '../../figure/spoken'
import { usePreferences } from '../common/preferences'
import { useFigure } from './figure-store'
import { useGestures } from './gestures'
import { LiveFigure } from './live-figure'
import { overlayStyle } from './overlay'
import { usePanels } from './panel-store'
import PanelTools from './PanelTools.vue'
import type { Viewport } from './viewport'

/** In a view narrower than this many CSS pixels, a whole figure's type would be too small to read. */
const NARROW_PIXELS = 650

const { projected, inline = undefined } = defineProps<{
  /** A projected figure never scrolls, however small the display. */
  projected?: boolean
  /** Shows the panels alone, as part of an article that scrolls. This many CSS pixels of their height are in view at once. */
  inline?: number
}>()
const [view, canvas] = [useTemplateRef('view'), useTemplateRef('canvas')]
const [figures, panels, preferences] = [useFigure(), usePanels(), usePreferences()]
const { pixelRatio } = useDevicePixelRatio()
const isNarrow = ref(false)
const isLow = useMediaQuery('(max-height: 480px)')
const isInline = inline !== undefined
const scrolls = computed(() => isInline || (!projected && (isNarrow.value || isLow.value)))

let live: LiveFigure | undefined
const gestures = useGestures((hover) => live?.setHover(hover), { scrolls, isInline })

function measure(): Viewport {
  const ratio = pixelRatio.value
  const { width = 0, height = 0 } = view.value?.getBoundingClientRect() ?? {}
  const { offsetWidth = 0, clientWidth = 0 } = view.value ?? {}
  const scrollbar = offsetWidth - clientWidth
  isNarrow.value = width < NARROW_PIXELS
  return {
    width: Math.round((width - scrollbar) * ratio),
    height: Math.round((inline ?? height) * ratio),
    scrollingRatio: scrolls.value ? ratio : undefined,
    isInline,
  }
}

onMounted(() => (live = canvas.value ? new LiveFigure(canvas.value, measure) : undefined))
onBeforeUnmount(() => live?.close())
// An inline figure sets its own height, so only its width is watched.
useResizeObserver(isInline ? useTemplateRef('ruler') : view, () => live?.resize())
watch([pixelRatio, scrolls, () => inline], () => live?.resize())
watch([() => panels.figureId, () => panels.enlarged], () => view.value?.scrollTo(0, 0))

/** The figure's words and numbers, for screen readers. */
const summary = computed(() => {
  const sources = figures.shown?.marks.flatMap((mark) => (mark.type === 'text' ? [mark.source] : [])) ?? []
  return spoken(sources.join('; '))
})

const pageStyle = computed(() => {
  const size = figures.shown?.size
  return size && scrolls.value ? { height: 'auto', aspectRatio: `${size.width} / ${size.height}` } : {}
})
</script>

<template>
  <div
    ref="view"
    class="figure"
    :class="{ scrolls, inline: isInline }"
    :tabindex="scrolls && !isInline ? 0 : undefined"
    :aria-busy="!figures.shown?.settled"
    @pointerleave="$event.pointerType === 'touch' || (panels.pointer = undefined)"
  >
    <div ref="ruler" />
    <div class="page" :style="pageStyle">
      <canvas ref="canvas" role="img" :aria-label="summary || 'Mehler Lab'" v-on="gestures.pointer" />
      <div
        v-for="grip in figures.grips"
        :key="grip.id"
        class="grip"
        role="application"
        tabindex="0"
        :data-grip="grip.id"
        :aria-label="preferences.say(grip.label)"
        :style="figures.shown && overlayStyle(grip.box, figures.shown.framing)"
        v-on="gestures.keyboard(grip)"
      />
      <PanelTools v-if="!isInline" />
      <slot />
    </div>
  </div>
</template>

<style scoped>
.figure {
  height: 100%;
  overflow: hidden;
  contain: strict;
}

/* The scrollbar is always there, or its coming and going would change the layout that calls for it. */
.scrolls {
  overflow-y: scroll;
  scrollbar-width: thin;
}

.inline {
  height: auto;
  overflow: visible;
  contain: none;
}

.page {
  position: relative;
  height: 100%;
}

canvas {
  position: absolute;
  width: 100%;
  height: 100%;
  touch-action: none;
}

/* A grip takes a touch from the browser only when it is meant for it. */
.scrolls canvas {
  touch-action: manipulation;
}

.grip {
  position: absolute;
  border-radius: 16px;
  pointer-events: none;
}
</style>
