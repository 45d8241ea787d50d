<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { Slide } from '@shared/document/lecture'
import FigureView from '../explore/FigureView.vue'
import { useScene } from '../explore/scene-store'
import ControlDock from './ControlDock.vue'

/** However many controls there are, a figure is laid out for this many pixels. */
const LEAST_ROOM = 220

const { slide } = defineProps<{ slide: Slide }>()
const scenes = useScene()
const heightOf = (name: string) =>
  useElementSize(useTemplateRef<HTMLElement>(name), undefined, { box: 'border-box' }).height
const [whole, dock, inView] = [heightOf('whole'), heightOf('dock'), heightOf('gauge')]
const room = computed(() => Math.max(LEAST_ROOM, Math.floor(inView.value - dock.value)))
</script>

<template>
  <!-- The figure stays, unseen, on a page that has none, so that turning a page never builds its canvas anew. -->
  <div
    ref="whole"
    class="stage"
    :class="{ unused: !scenes.hasFigure }"
    :style="{ '--height': `${whole}px` }"
    :aria-hidden="!scenes.hasFigure"
  >
    <div ref="gauge" class="gauge" />
    <FigureView :inline="room" />
    <ControlDock v-if="scenes.hasFigure" ref="dock" :slide="slide"><slot /></ControlDock>
  </div>
</template>

<style scoped>
.gauge {
  position: fixed;
  top: 0;
  height: var(--for-figure);
}

/* A headline over the figure takes some of the first screen. A phone on its side scrolls past it. */
@media (min-height: 481px) {
  .gauge {
    height: calc(var(--for-figure) - var(--over-figure, 0px));
  }
}

.unused {
  position: absolute;
  inset: 0 0 auto;
  height: 0;
  overflow: hidden;
}
</style>
