<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'
import { prefersReducedMotion } from '../common/reduced-motion'
import { useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import { transitionEvents } from './transition'

/** The old picture covers an unfinished new one for no longer than this, so that a click shows within three frames. */
const LONGEST_WAIT_MS = 20
const FADE_MS = 350

const { figure } = defineProps<{ figure: () => HTMLCanvasElement | undefined }>()
const veil = useTemplateRef('veil')
const [figures, scenes] = [useFigure(), useScene()]
let waiting = 0
let liftBy = 0
let fading: Animation | undefined

function cover(): void {
  const [source, canvas] = [figure(), veil.value]
  if (!source || !canvas) return
  // On a quick second press the picture beneath has not been seen yet, so the veil stays as it is.
  if (!waiting) {
    liftBy = performance.now() + LONGEST_WAIT_MS
    Object.assign(canvas, { width: source.width, height: source.height, hidden: false })
    canvas.getContext('2d')?.drawImage(source, 0, 0)
  }
  fading?.cancel()
  waiting ||= window.setTimeout(lift, LONGEST_WAIT_MS)
}

function lift(): void {
  const canvas = veil.value
  clearTimeout(waiting)
  waiting = 0
  if (!canvas) return
  fading = canvas.animate({ opacity: [1, 0] }, { duration: prefersReducedMotion() ? 0 : FADE_MS, easing: 'ease-out' })
  fading.onfinish = () => Object.assign(canvas, { hidden: true, width: 0, height: 0 })
}

// A glide is never finished until it ends, and is there to be seen. After a slow frame the timer would cost another.
watch(
  () => figures.shown,
  (shown) => waiting && (shown?.settled || scenes.motion || performance.now() > liftBy) && lift(),
)
useEventListener(transitionEvents, 'cut', cover)
</script>

<template>
  <canvas ref="veil" data-veil hidden aria-hidden="true" />
</template>

<style scoped>
canvas {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  object-fit: cover;
  object-position: top;
  pointer-events: none;
}
</style>
