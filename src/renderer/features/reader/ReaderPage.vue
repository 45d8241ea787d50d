<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { showsPicture, showsText } from '@shared/document/content'
import { inkOnShow } from '@shared/document/ink'
import type { Slide } from '@shared/document/lecture'
import { inLanguage, type Wording } from '@shared/document/wording'
import { withAllLines } from '../../chapters/own-steps'
import { isOnFigure } from '../../figure/layout/inline'
import { host } from '../../host'
import { usePreferences } from '../common/preferences'
import { useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import HandIn from '../homework/HandIn.vue'
import { useAnswers } from '../homework/store'
import TaskCard from '../homework/TaskCard.vue'
import NotesView from '../lecture/NotesView.vue'
import { publicTitle } from '../lecture/slide-titles'
import { useLecture } from '../lecture/store'
import FigureStage from './FigureStage.vue'
import GoalStrip from './GoalStrip.vue'
import InkedSlide from './InkedSlide.vue'
import PageHeadline from './PageHeadline.vue'
import QuestionCard from './QuestionCard.vue'
import { useReader } from './store'
import { useWideBlocks } from './wide-blocks'
import { words } from './words'

const { slide } = defineProps<{ slide: Slide }>()
const [scenes, figures, lectures, preferences] = [useScene(), useFigure(), useLecture(), usePreferences()]
const [reader, answers, { say }] = [useReader(), useAnswers(), preferences]
const own = (wording: Wording = '') => inLanguage(wording, preferences.language).trim()
useWideBlocks(useTemplateRef('article'))

// Each of these stays the same while the clock runs, so that the page is not set again at every frame.
const content = computed(() => (reader.isAway ? undefined : slide.scene.content))
const question = computed(() => scenes.scene.question)
const headline = computed(
  () =>
    own(figures.shown?.figure.title) ||
    (slide.scene.question ? say(words.question) : publicTitle(slide, preferences.language).trim()),
)
const text = computed(() => (content.value && showsText(content.value) ? own(content.value.text) : ''))
const inked = computed(() =>
  reader.isAway || inkOnShow(slide.scene.ink, scenes.asking).every(isOnFigure)
    ? undefined
    : withAllLines(slide.scene, !scenes.asking),
)
const picture = computed(() => content.value && showsPicture(content.value) && !inked.value && content.value.picture)

// What explains a question's figure would answer it. A figure that a link has led to explains itself.
const reading = computed(() =>
  scenes.asking ? '' : own(reader.isAway ? figures.shown?.figure.explanation : slide.reading),
)
// A figure with no other words needs its explanation first, and on a phone it may be several screens tall.
const readingLeads = computed(() => scenes.hasFigure && !text.value && !slide.scene.question)
// A hand-out has notes only if the lecturer chose so. The preview shows it as it is without them.
const notes = computed(() => (scenes.asking || reader.isAway || !host.isHandout ? '' : own(slide.notes)))

const card = useTemplateRef('card')

const shape = computed(() => {
  const hasWords = !!(text.value || slide.scene.question || reading.value || notes.value || slide.task)
  if (scenes.hasFigure || (picture.value && text.value)) return hasWords ? 'beside' : 'wide'
  if (content.value?.layout === 'title') return 'title'
  return !text.value && (picture.value || inked.value) ? 'wide' : 'prose'
})
</script>

<template>
  <article ref="article" :class="shape">
    <div :key="`${lectures.position} ${reader.isAway}`" class="lead prose-column">
      <PageHeadline :class="{ unseen: !headline }" :text="headline || say(words.page(lectures.position + 1))" />
      <NotesView v-if="text" class="own-text" data-text :source="text" :pictures="content?.pictures ?? {}" />
      <NotesView v-if="reading && readingLeads" data-reading :source="reading" />
      <QuestionCard v-if="question" :question="question" />
    </div>
    <FigureStage class="exhibit" :slide="slide">
      <GoalStrip
        v-if="slide.task?.kind === 'goal'"
        :task="slide.task"
        @click="card?.$el.scrollIntoView({ block: 'center' })"
      />
    </FigureStage>
    <figure v-if="picture" class="exhibit">
      <img
        :src="picture.data"
        :width="picture.width"
        :height="picture.height"
        :alt="picture.description || say(words.picture)"
      />
    </figure>
    <InkedSlide v-if="inked && !scenes.hasFigure" :key="lectures.position" class="exhibit" :scene="inked" />
    <div :key="`rest-${lectures.position}`" class="rest prose-column">
      <NotesView v-if="reading && !readingLeads" data-reading :source="reading" />
      <InkedSlide v-if="inked && scenes.hasFigure" :scene="inked" />
      <aside v-if="notes" class="notes" data-notes :aria-label="say(words.notes)">
        <h2>{{ say(words.notes) }}</h2>
        <NotesView :source="notes" />
      </aside>
      <TaskCard v-if="slide.task" ref="card" :task="slide.task" />
      <HandIn v-if="!lectures.next && answers.tasks.length > 0" class="closing" />
    </div>
  </article>
</template>

<style scoped>
article {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.9em;
  max-width: 84em;
  margin-inline: auto;
  padding: 0.5em var(--gutter) 1.5em;
}

.prose-column {
  display: flex;
  flex-direction: column;
  gap: 0.9em;
  width: 100%;
  max-width: var(--measure);
  margin-inline: auto;
}

.rest:not(:has(*)) {
  display: none;
}

.wide {
  --over-figure: 3.2rem;
}

.wide .lead {
  max-width: none;
  text-align: center;
}

/* A figure has margins of its own, and on a phone it needs every pixel. */
.stage {
  margin-inline: calc(-1 * var(--bleed));
}

.unused {
  margin: 0;
}

.prose {
  padding-top: min(5vh, 3vw);
}

.title .lead {
  justify-content: center;
  min-height: calc(0.62 * var(--in-view));
  text-align: center;
}

.title :deep(.headline) {
  font-size: clamp(1.9rem, 1rem + 3.2vw, 3.2rem);
}

.title .own-text {
  color: var(--muted);
  font-size: 1.15em;
}

.title .own-text::before {
  content: '';
  display: block;
  width: 3.5em;
  margin: 0.3em auto 1.1em;
  border-top: 4px solid var(--accent);
  border-radius: 2px;
}

.notes {
  padding: 0.7em 0.9em;
  border-radius: 12px;
  background: var(--panel);
  font-size: 0.94em;
}

.closing {
  margin-top: 0.8em;
  padding-top: 1em;
  border-top: 1px solid var(--grid);
}

.notes h2 {
  color: var(--muted);
  font-size: 0.85em;
}

/* On a laptop the words run down one side, and the figure keeps beside them. */
@media (min-width: 1100px) and (min-height: 481px) {
  .beside {
    /* A tall screen can spare some room over the page. */
    --headroom: clamp(0px, 0.16 * (100svh - 700px), 80px);
    --over-figure: var(--headroom);

    display: grid;
    grid-template: auto 1fr / minmax(20em, 31%) minmax(0, 1fr);
    column-gap: 2.2em;
    max-width: 104em;
    padding-top: calc(0.5em + var(--headroom));
  }

  .beside > .exhibit:not(.unused) {
    position: sticky;
    top: min(12px, var(--in-view) - var(--height, 0px));
    grid-area: 1 / 2 / 3;
    align-self: start;
  }
}
</style>
