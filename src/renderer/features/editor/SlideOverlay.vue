<script setup lang="ts">
import { computed } from 'vue'
import { showsPicture } from '@shared/document/content'
import { bottom, inset } from '../../figure/geometry'
import { usePreferences } from '../common/preferences'
import { useFigure } from '../explore/figure-store'
import { overlayStyle } from '../explore/overlay'
import { useScene } from '../explore/scene-store'
import FitWarnings from './FitWarnings.vue'
import HeadlineBox from './HeadlineBox.vue'
import { useEditor } from './store'
import { words } from './words'

const [editor, figures, scenes] = [useEditor(), useFigure(), useScene()]
const { say } = usePreferences()

/** Styles are text, so that a playing figure does not render this again at every frame. */
const css = (style: object) =>
  Object.entries(style)
    .map((entry) => entry.join(':'))
    .join(';')

/** The edge of a 16:9 slide in a window of another shape. */
const edge = computed(() => {
  const framing = figures.shown?.framing
  return framing && framing.left + framing.top > 2 && css(overlayStyle({ ...framing, x: 0, y: 0 }, framing))
})

/** The box lies under the headline, which shows what is typed. */
const underHeadline = computed(() => {
  if (!figures.shown) return undefined
  const { parts, framing } = figures.shown
  const headline = parts.find(({ id }) => id === 'headline')
  const box = inset({ ...framing, x: 0, y: 0 }, { left: 48, right: 48, top: headline ? bottom(headline.box) : 104 })
  return css({ ...overlayStyle(box, framing), height: 'auto' })
})

const lacksPicture = computed(() => {
  const { content } = scenes.scene
  return editor.isOpen && content && showsPicture(content) && !content.picture && content.layout
})
</script>

<template>
  <div v-if="edge" class="edge" :style="edge">
    <p v-if="lacksPicture" class="place" :class="lacksPicture">{{ say(words.pictureHere) }}</p>
  </div>
  <FitWarnings v-if="editor.isOffered || editor.editsHeadline" class="fit" />
  <HeadlineBox v-if="editor.editsHeadline" class="headline" :style="underHeadline" />
</template>

<style scoped>
.edge,
.place,
.fit,
.headline {
  position: absolute;
}

.edge {
  outline: 1px solid var(--grid);
  box-shadow: 0 0 0 100vmax var(--panel);
  pointer-events: none;
}

.place {
  inset: 18% 5% 7%;
  display: grid;
  place-content: center;
  border: 2px dashed var(--outline);
  border-radius: 12px;
  color: var(--muted);
}

.text-picture {
  left: 48%;
}

.fit {
  inset: auto 1em 0.6em;
  pointer-events: none;
}
</style>
