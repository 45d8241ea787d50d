<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { useTemplateRef, watch, watchSyncEffect } from 'vue'
import { host } from '../../host'
import NoticeBar from '../common/NoticeBar.vue'
import FigureView from '../explore/FigureView.vue'
import LinkBack from '../explore/LinkBack.vue'
import { useScene } from '../explore/scene-store'
import InkPalette from '../ink/InkPalette.vue'
import InkSurface from '../ink/InkSurface.vue'
import { useInk } from '../ink/store'
import CrossFade from './CrossFade.vue'
import PresenterView from './PresenterView.vue'
import PresenterWindow from './PresenterWindow.vue'
import SpotLight from './SpotLight.vue'
import { followPointer, usePresentation } from './store'
import TalkBar from './TalkBar.vue'

const POINTER_REST_MS = 2500

const [presentation, scenes, ink] = [usePresentation(), useScene(), useInk()]
const view = useTemplateRef('view')
const figure = (): HTMLCanvasElement | undefined => view.value?.$el.querySelector('canvas')

const pointerActive = refAutoReset(false, POINTER_REST_MS)

watchSyncEffect(() => (ink.presenting = presentation.presenting))
// A tool is of no use on a blank screen.
watch(
  () => ink.tool,
  (tool) => tool && (presentation.blank = false),
)
</script>

<template>
  <main>
    <div
      class="audience"
      :class="{
        still: presentation.presenting && !pointerActive,
        toolless: ink.tool || (presentation.presenting && scenes.asking),
      }"
      @pointermove="pointerActive = true"
    >
      <div class="frame" @pointermove="followPointer">
        <FigureView ref="view" :projected="presentation.presenting && host.offers('present')"><slot /></FigureView>
        <!-- The surface lies beside the figure's canvas, so that they scroll together. -->
        <Teleport v-if="ink.tool && view" :to="figure()?.parentElement"><InkSurface /></Teleport>
        <CrossFade v-if="presentation.presenting" :figure="figure" />
        <SpotLight />
        <LinkBack />
        <InkPalette v-if="ink.tool && !presentation.notesApart" class="palette" :class="{ aside: ink.isDown }" />
      </div>
      <TalkBar v-if="presentation.presenting" :class="{ 'pointer-active': pointerActive }" />
      <NoticeBar v-if="!presentation.notesApart" />
      <div v-if="presentation.blank" class="blank" data-blank @click="presentation.blank = false" />
    </div>
    <PresenterWindow v-if="presentation.notesApart" :figure="figure" />
    <PresenterView v-else-if="presentation.notes" class="beside" />
  </main>
</template>

<style scoped>
main {
  display: flex;
}

.audience {
  position: relative;
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}

.frame {
  position: relative;
}

/* The figure sets its own cursor inline. */
.still :deep(:is(canvas, .ink-surface)) {
  cursor: none !important;
}

:is(.still, .toolless) :deep(.panel-tools) {
  display: none;
}

.frame .palette {
  position: absolute;
  inset: auto 0.6em 0.4em auto;
}

.aside {
  opacity: 0.3;
  pointer-events: none;
}

.still .palette:not(:hover, :has(:focus-visible, p)) {
  opacity: 0;
}

.blank {
  position: absolute;
  inset: 0;
  background: #000;
  cursor: none;
}

.beside {
  width: 25em;
  border-left: 1px solid var(--grid);
}
</style>
