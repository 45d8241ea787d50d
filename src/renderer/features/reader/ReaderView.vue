<script setup lang="ts">
import { computedAsync, useEventListener } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { loadMathJax } from '../../draw/text-metrics'
import { loadParser } from '../../figure/markdown/parser'
import NoticeBar from '../common/NoticeBar.vue'
import { usePreferences } from '../common/preferences'
import { useLecture } from '../lecture/store'
import ContentsSheet from './ContentsSheet.vue'
import { pageTitle } from './page-title'
import ReaderBar from './ReaderBar.vue'
import ReaderMasthead from './ReaderMasthead.vue'
import ReaderPage from './ReaderPage.vue'
import { useReader } from './store'
import { useTurning } from './turning'
import { words } from './words'
import './reader.css'

const [lectures, reader, preferences] = [useLecture(), useReader(), usePreferences()]
const { say } = preferences
const showsContents = ref(false)
useTurning(useTemplateRef('main'))

// The page waits for these, so that a student never sees raw Markdown or TeX.
const canSet = computedAsync(() => Promise.all([loadParser(), loadMathJax()]).then(() => true), false)
const slide = computed(() => (reader.page === undefined ? undefined : lectures.slide))

watch([() => lectures.position, () => reader.isAway], () => scrollTo(0, 0), { flush: 'post' })
// Beyond the document, the window would make a slide of a pasted picture.
useEventListener(document, 'paste', (event) => event.stopPropagation())

const announcement = computed(() => {
  const { position, slides } = lectures
  const place = say(words.place(position + 1, slides.length))
  return slide.value && `${place}: ${pageTitle(slide.value, position, preferences.language)}`
})
</script>

<template>
  <div class="reader" @dragover.prevent @drop.prevent>
    <ReaderMasthead v-if="slide" />
    <main ref="main">
      <ReaderPage v-if="slide && canSet" :slide="slide" />
      <p class="unseen" role="status">{{ announcement }}</p>
      <NoticeBar class="floating" />
    </main>
    <ReaderBar v-if="slide" @contents="showsContents = true" />
    <ContentsSheet v-if="showsContents" @close="showsContents = false" />
  </div>
</template>

<style scoped>
.reader {
  padding: 0 var(--side) var(--foot) env(safe-area-inset-left);
  overflow-x: clip;
}

main {
  min-height: var(--for-figure);
}

[role='status'] {
  top: 0;
}

main .floating {
  position: fixed;
  inset: auto calc(var(--side) + 1em) calc(var(--foot) + 1em) 1em;
  z-index: 3;
}
</style>
