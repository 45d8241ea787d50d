<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, onBeforeUnmount, onMounted, useId, useTemplateRef, watch } from 'vue'
import type { Slide } from '@shared/document/lecture'
import { withAllLines } from '../../chapters/own-steps'
import { host } from '../../host'
import { keyName } from '../common/command'
import IconButton from '../common/IconButton.vue'
import NoticeBar from '../common/NoticeBar.vue'
import { usePreferences } from '../common/preferences'
import { type KeyedSlide, withKeys } from '../lecture/keyed-slides'
import { pointedSlide } from '../lecture/pointed-slide'
import SceneThumbnail from '../lecture/SceneThumbnail.vue'
import { plainTitle, publicTitle } from '../lecture/slide-titles'
import { useLecture } from '../lecture/store'
import { words as lectureWords } from '../lecture/words'
import { usePresentation } from '../present/store'
import { copyOnRequest, pasteOnRequest } from './clipboard'
import { deleteSlides, duplicateSlides } from './editing'
import { useOverviewKeys } from './keys'
import { useOverview } from './store'
import { words } from './words'

/** It `isPrivate` in the presenter's window. */
const { isPrivate } = defineProps<{ isPrivate: boolean }>()
const [overview, lectures, presentation, preferences] = [
  useOverview(),
  useLecture(),
  usePresentation(),
  usePreferences(),
]
const { say } = preferences
const [dialog, grid] = [useTemplateRef('dialog'), useTemplateRef('grid')]
const id = useId()

const slides = computed<KeyedSlide[]>((before) => withKeys(lectures.slides, before))
const isPublic = computed(() => presentation.presenting && !isPrivate)
const titleOf = (slide: Slide) =>
  (isPublic.value ? publicTitle : plainTitle)(slide, preferences.language) || say(lectureWords.untitled)

const columns = () => (grid.value ? getComputedStyle(grid.value).gridTemplateColumns.split(' ').length : 1)
const { typed, isScene, onKey } = useOverviewKeys(columns)

const status = computed(() => {
  if (typed.value) return say((isScene(typed.value) ? words.typed : words.noSuchScene)(typed.value))
  return overview.chosen.length > 1 ? say(words.selected(overview.chosen.length)) : ''
})

const tools = [
  { id: 'duplicate', label: words.short.duplicate, run: duplicateSlides },
  { id: 'cut', label: words.short.cut, run: () => copyOnRequest({ cut: true }) },
  { id: 'copy', label: words.short.copy, run: () => copyOnRequest() },
  ...(host.offers('readCopiedSlides') ? [{ id: 'paste', label: words.short.paste, run: pasteOnRequest }] : []),
  { id: 'delete', label: lectureWords.short.delete, run: deleteSlides },
]

/** A double click would run the tool on scene after scene. */
function use(run: () => unknown, { detail }: MouseEvent): void {
  if (detail < 2) run()
  grid.value?.focus()
}

function choose(place: number, { shiftKey, ctrlKey, metaKey }: MouseEvent): void {
  if (presentation.presenting || !(shiftKey || ctrlKey || metaKey)) overview.show(place)
  else if (shiftKey) overview.extendTo(place)
  else overview.toggle(place)
}

const reveal = (block: 'center' | 'nearest') => grid.value?.children[overview.cursor]?.scrollIntoView({ block })
watch([() => overview.cursor, slides], () => reveal('nearest'), { flush: 'post' })
watch(
  () => overview.cursor,
  (cursor) => (pointedSlide.value = cursor),
)

onMounted(() => {
  dialog.value?.showModal()
  grid.value?.focus()
  reveal('center')
})
// Closing, unlike removing, gives the focus back.
onBeforeUnmount(() => dialog.value?.close())
// The projector's window may still have the focus.
if (isPrivate) useEventListener(document, 'keydown', (event) => event.defaultPrevented || onKey(event))
</script>

<template>
  <dialog
    ref="dialog"
    data-overview
    data-slides
    :data-undoes="presentation.presenting ? undefined : ''"
    :aria-label="say(words.overview)"
    @keydown="onKey"
    @cancel="overview.close"
  >
    <header>
      <h2>{{ say(words.overview) }}</h2>
      <p :id="`${id}-help`" class="help">
        {{ say(words.help) }} {{ presentation.presenting ? '' : say(words.helpSelecting(keyName('Mod'))) }}
      </p>
      <p class="status" role="status">{{ status }}</p>
      <div v-if="!presentation.presenting" class="tools">
        <button
          v-for="tool in tools"
          :key="tool.id"
          :data-control="`overview-${tool.id}`"
          :disabled="!lectures.slide && tool.id !== 'paste'"
          @click="use(tool.run, $event)"
        >
          {{ say(tool.label) }}
        </button>
      </div>
      <IconButton icon="close" data-control="close-overview" :label="words.close" @click="overview.close" />
    </header>
    <ol
      ref="grid"
      role="listbox"
      tabindex="0"
      :aria-label="say(lectureWords.scenes)"
      :aria-describedby="`${id}-help`"
      :aria-multiselectable="!presentation.presenting"
      :aria-activedescendant="lectures.slide && `${id}-${overview.cursor}`"
    >
      <li
        v-for="({ slide, key }, i) in slides"
        :id="`${id}-${i}`"
        :key="key"
        v-memo="[
          slide,
          i,
          i === overview.cursor,
          i === lectures.position,
          overview.selection.has(i),
          isPublic,
          preferences.language,
        ]"
        role="option"
        :data-tile="i + 1"
        :class="{ cursor: i === overview.cursor }"
        :aria-selected="overview.selection.has(i)"
        :aria-current="i === lectures.position"
        :title="titleOf(slide)"
        @pointerenter="pointedSlide = i"
        @click="choose(i, $event)"
      >
        <SceneThumbnail :scene="withAllLines(slide.scene)" :width="384" />
        <span class="caption"
          ><b>{{ i + 1 }}</b> {{ titleOf(slide) }}</span
        >
      </li>
    </ol>
    <NoticeBar />
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  padding: 0;
  border: none;
  border-radius: 0;
  background: var(--panel);
  font-size: max(1em, 1.05vw);
}

header,
.tools {
  display: flex;
  align-items: center;
  gap: 0.4em;
}

header {
  gap: 1em;
  padding: 0.6em 1.2em;
  border-bottom: 1px solid var(--grid);
}

h2 {
  font-size: 1.15em;
}

h2,
.tools,
.status {
  flex: none;
}

.help {
  color: var(--muted);
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.status {
  margin-left: auto;
  color: var(--accent);
  font-weight: 650;
}

ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(14em, 45%), 1fr));
  grid-auto-rows: max-content;
  gap: 0.4em;
  padding: 0.8em;
  outline: none;
  list-style: none;
  overflow-y: scroll;
  scroll-padding-block: 0.8em;
  contain: strict;
}

li {
  padding: 0.4em;
  border: 2px solid transparent;
  border-radius: 10px;
  color: var(--muted);
  cursor: pointer;
}

li:hover {
  border-color: var(--outline);
}

li[aria-selected='true'] {
  background: var(--accentSoft);
  color: var(--ink);
}

li.cursor {
  border-color: var(--accent);
}

.caption {
  display: block;
  padding-top: 0.3em;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

b {
  padding-inline: 0.35em;
  border-radius: 0.5em;
}

[aria-current='true'] b {
  background: var(--accent);
  color: var(--ground);
}

/* A phone has room only for choosing a scene. */
@media (max-width: 700px) {
  .help,
  .tools {
    display: none;
  }
}
</style>
