<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import FigureView from '../../components/FigureView.vue'
import NoticeBar from '../../components/NoticeBar.vue'
import { followPointer, useTalk } from '../talk'
import CrossFade from './CrossFade.vue'
import PresenterView from './PresenterView.vue'
import PresenterWindow from './PresenterWindow.vue'
import SpotLight from './SpotLight.vue'
import TalkBar from './TalkBar.vue'

const POINTER_REST_MS = 2500

const talk = useTalk()
const view = useTemplateRef('view')
const figure = (): HTMLCanvasElement | undefined => view.value?.$el.querySelector('canvas')

const stirred = ref(false)
let resting = 0

function stir(): void {
  stirred.value = true
  clearTimeout(resting)
  resting = window.setTimeout(() => (stirred.value = false), POINTER_REST_MS)
}
</script>

<template>
  <main>
    <div class="audience" :class="{ still: talk.presenting && !stirred }" @pointermove="stir">
      <div class="frame" @pointermove="followPointer">
        <FigureView ref="view" />
        <CrossFade v-if="talk.presenting" :figure="figure" />
        <SpotLight />
      </div>
      <TalkBar v-if="talk.presenting" :class="{ stirred }" />
      <NoticeBar v-if="!talk.notesApart" />
      <div v-if="talk.blank" class="blank" data-blank @click="talk.blank = false" />
    </div>
    <PresenterWindow v-if="talk.notesApart" :figure="figure" />
    <PresenterView v-else-if="talk.notes" class="beside" />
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
