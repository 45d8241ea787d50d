<script setup lang="ts">
import { computed, ref, useId, useTemplateRef, watch, watchPostEffect } from 'vue'
import type { Slide } from '@shared/document/lecture'
import type { Scene } from '@shared/document/scene'
import { clicksOf } from '../../chapters/clicks'
import { keyOf } from '../common/command'
import { usePreferences } from '../common/preferences'
import { deleteScene, moveScene } from './editing'
import { type KeyedSlide, withKeys } from './keyed-slides'
import { pointedSlide } from './pointed-slide'
import SceneThumbnail from './SceneThumbnail.vue'
import { plainTitle } from './slide-titles'
import { useLecture } from './store'
import { words } from './words'

const lectures = useLecture()
const preferences = usePreferences()
const { say } = preferences
const list = useTemplateRef('list')
const helpId = useId()
const dragged = ref<number>()
/** The place between two slides where the dragged one would land. */
const gap = ref<number>()

const hasTask = { en: 'Task', zh: '习题' }

const titleOf = (slide: Slide) => plainTitle(slide, preferences.language) || say(words.untitled)

const slides = computed<KeyedSlide[]>((before) => withKeys(lectures.slides, before))

/** Counting makes the figure and reads the text, and an insertion has every later slide listed again. */
const steps = new WeakMap<Scene, number>()
function stepsOf({ scene }: Slide): number {
  const count = steps.get(scene) ?? clicksOf(scene)?.steps.length ?? 1
  steps.set(scene, count)
  return count
}

const keys: Record<string, () => void> = {
  ArrowLeft: () => lectures.goTo(lectures.position - 1),
  ArrowRight: () => lectures.goTo(lectures.position + 1),
  Home: () => lectures.goTo(0),
  End: () => lectures.goTo(Infinity),
  'Shift+ArrowLeft': () => moveScene(-1),
  'Shift+ArrowRight': () => moveScene(1),
  Delete: deleteScene,
  Backspace: deleteScene,
}

function onKey(event: KeyboardEvent): void {
  const act = keys[keyOf(event)]
  if (!act) return
  event.preventDefault()
  if (event.repeat && act === deleteScene) return
  act()
}

/** The item that has the focus loses it by being moved or removed. */
let hadFocus = false
watch(slides, () => (hadFocus = !!list.value?.contains(document.activeElement)))

watchPostEffect(() => {
  const current = slides.value.length > 0 ? list.value?.children[lectures.position]?.querySelector('button') : undefined
  if (hadFocus || list.value?.contains(document.activeElement)) current?.focus({ preventScroll: true })
  hadFocus = false
  current?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
})

function aim({ currentTarget, clientX }: DragEvent, index: number): void {
  const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect()
  if (dragged.value !== undefined) gap.value = index + (clientX > left + width / 2 ? 1 : 0)
}

function land(): void {
  const [from, to] = [dragged.value, gap.value]
  if (from !== undefined && to !== undefined) lectures.move(from, to > from ? to - 1 : to)
}
</script>

<template>
  <ol
    ref="list"
    data-slides
    :aria-label="say(words.scenes)"
    @keydown="onKey"
    @drop="land"
    @dragend="dragged = gap = undefined"
    @wheel.passive="list?.scrollBy($event.deltaY, 0)"
  >
    <li
      v-for="({ slide, key }, i) in slides"
      :key="key"
      v-memo="[slide.title, slide.scene, !slide.task, i, i === lectures.position, dragged, gap, preferences.language]"
      draggable="true"
      :class="{ dragged: i === dragged, before: i === gap, after: i + 1 === gap && gap === lectures.slides.length }"
      @dragstart="dragged = i"
      @dragover="aim($event, i)"
    >
      <button
        :data-slide="i + 1"
        :title="titleOf(slide)"
        :tabindex="i === lectures.position ? 0 : -1"
        :aria-current="i === lectures.position"
        :aria-describedby="helpId"
        @pointerenter="pointedSlide = i"
        @click="lectures.goTo(i)"
      >
        <SceneThumbnail :scene="slide.scene" :width="384" is-edited />
        <span v-if="stepsOf(slide) > 1" class="steps" :data-steps="say(words.steps(stepsOf(slide)))" />
        <span v-if="slide.task" class="task" :data-task="say(hasTask)" />
        <span class="caption"
          ><b>{{ i + 1 }}</b> {{ titleOf(slide) }}</span
        >
      </button>
    </li>
  </ol>
  <p :id="helpId" hidden>{{ say(words.listHelp) }}</p>
</template>

<style scoped>
ol {
  display: flex;
  padding: 3px 4px;
  list-style: none;
  overflow-x: auto;
  scroll-padding-inline: 5em;
  scrollbar-width: thin;
}

li {
  flex: 0 0 11.4em;
  padding: 0 0.15em;
}

button {
  position: relative;
  display: block;
  width: 100%;
  padding: 0.25em;
  border-color: transparent;
  background: none;
  color: var(--muted);
  text-align: left;
}

button[aria-current='true'] {
  border-color: var(--accent);
  background: var(--accentSoft);
  color: var(--ink);
}

.steps::after,
.task::after {
  position: absolute;
  top: 0.45em;
  right: 0.45em;
  padding: 0 0.45em;
  border-radius: 1em;
  background: var(--accent);
  color: var(--ground);
  font-size: 0.85em;
}

.steps::after {
  content: attr(data-steps);
}

.task::after {
  content: attr(data-task);
  inset: auto 0.5em 2.3em auto;
  outline: 1px solid;
  background: var(--ground);
  color: var(--accent);
}

.caption {
  display: block;
  padding: 0.2em 0.15em 0;
  font-size: 0.92em;
  overflow: hidden;
  text-overflow: ellipsis;
}

.dragged {
  opacity: 0.4;
}

.before {
  box-shadow: -3px 0 var(--accent);
}

.after {
  box-shadow: 3px 0 var(--accent);
}
</style>
