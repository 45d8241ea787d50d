<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { host } from '../../host'
import NoticeBar from '../common/NoticeBar.vue'
import FigureView from '../explore/FigureView.vue'
import CrossFade from './CrossFade.vue'
import PresenterView from './PresenterView.vue'
import PresenterWindow from './PresenterWindow.vue'
import SpotLight from './SpotLight.vue'
import { followPointer, usePresentation } from './store'
import TalkBar from './TalkBar.vue'

const POINTER_REST_MS = 2500

const presentation = usePresentation()
const view = useTemplateRef('view')
const figure = (): HTMLCanvasElement | undefined => view.value?.$el.querySelector('canvas')

const pointerActive = refAutoReset(false, POINTER_REST_MS)
</script>

<template>
  <main>
    <div
      class="audience"
      :class="{ still: presentation.presenting && !pointerActive }"
      @pointermove="pointerActive = true"
    >
      <div class="frame" @pointermove="followPointer">
        <FigureView ref="view" :projected="presentation.presenting && host.offers('present')" />
        <CrossFade v-if="presentation.presenting" :figure="figure" />
        <SpotLight />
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
.still :deep(canvas) {
  cursor: none !important;
}

.still :deep(.panel-tools) {
  display: none;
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
