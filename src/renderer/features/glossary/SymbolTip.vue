<script setup lang="ts">
import { useElementSize, useEventListener, useTimeoutFn } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { clamp } from '@shared/base/numbers'
import { usePreferences } from '../common/preferences'
import { useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import NotesView from '../lecture/NotesView.vue'
import { useLecture } from '../lecture/store'
import { type PlacedSymbol, symbolAt, symbolsOf } from './look-up'
import { pointedFormulas } from './pointed-formulas'
import { glossaryWords } from './store'

const HOVER_MS = 350
/** How far from a symbol the pointer may be, in pixels. A finger is wider than most symbols. */
const REACH = { mouse: 2, finger: 14 }
const MARGIN = 8

/** A lecturer points at formulas all the time, so in a talk only a click asks. */
const { onlyOnClick } = defineProps<{ onlyOnClick?: boolean }>()
const [figures, scenes, lectures] = [useFigure(), useScene(), useLecture()]
const { say } = usePreferences()
const symbol = shallowRef<PlacedSymbol>()
const { width, height } = useElementSize(useTemplateRef('tip'), undefined, { box: 'border-box' })
let isFinger = false

const find = (event: MouseEvent) =>
  symbolAt(
    symbolsOf(pointedFormulas(event, figures.shown), scenes.scene),
    [event.clientX, event.clientY],
    isFinger ? REACH.finger : REACH.mouse,
  )

const resting = useTimeoutFn((event: MouseEvent) => (symbol.value = find(event)), HOVER_MS, { immediate: false })

function hide(): void {
  resting.stop()
  symbol.value = undefined
}

useEventListener('pointermove', (event) => {
  if (event.pointerType === 'touch' || event.buttons) return
  isFinger = false
  if (symbol.value) symbol.value = find(event)
  else if (!onlyOnClick) resting.start(event)
})
useEventListener('pointerdown', (event) => (isFinger = event.pointerType === 'touch'), { capture: true })
useEventListener('click', (event) => (symbol.value = find(event)))
useEventListener(['pointerdown', 'keydown', 'scroll', 'wheel', 'resize', 'blur'], hide, {
  capture: true,
  passive: true,
})
watch([() => lectures.position, () => scenes.scene.chapter], hide)

const pixels = (lengths: Record<string, number>) =>
  Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]))

/** Above the symbol, clear of a finger, unless there is no room there. */
const place = computed(() => {
  if (!symbol.value) return {}
  const { box } = symbol.value
  const above = box.y - height.value - MARGIN
  return pixels({
    left: clamp(box.x + (box.width - width.value) / 2, MARGIN, innerWidth - width.value - MARGIN),
    top: above < MARGIN ? box.y + box.height + MARGIN : above,
  })
})
</script>

<template>
  <template v-if="symbol?.entry">
    <div
      class="ring"
      :style="pixels({ left: symbol.box.x, top: symbol.box.y, width: symbol.box.width, height: symbol.box.height })"
    />
    <div ref="tip" class="symbol-tip" role="tooltip" :style="place">
      <NotesView class="name" :source="`$${symbol.entry.tex}$`" />
      <NotesView :source="say(symbol.entry.meaning)" />
      <!-- A lecturer's own formula may use a letter otherwise, so the tip says whose meaning this is. -->
      <small>{{ say(glossaryWords.glossary) }}</small>
    </div>
  </template>
</template>

<style scoped>
.ring,
.symbol-tip {
  position: fixed;
  z-index: 100;
  pointer-events: none;
}

.ring {
  border-radius: 4px;
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}

.symbol-tip {
  display: grid;
  grid-template-columns: max-content auto;
  align-items: baseline;
  gap: 0 0.7em;
  width: max-content;
  max-width: min(24em, 100vw - 16px);
  padding: 0.5em 0.8em 0.35em;
  border: 1px solid var(--outline);
  border-radius: 10px;
  background: var(--ground);
  box-shadow: 0 4px 18px rgb(0 0 0 / 22%);
  font-size: max(15px, 1.1rem);
}

.name {
  color: var(--accent);
}

small {
  grid-column: 2;
  color: var(--muted);
  font-size: max(12px, 0.75em);
  text-align: right;
}
</style>
