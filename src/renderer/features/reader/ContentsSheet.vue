<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import IconButton from '../common/IconButton.vue'
import { usePreferences } from '../common/preferences'
import { words as windowWords } from '../common/words'
import HandIn from '../homework/HandIn.vue'
import StatusIcon from '../homework/StatusIcon.vue'
import { useAnswers } from '../homework/store'
import { statusWords, words as homeworkWords } from '../homework/words'
import { useLecture } from '../lecture/store'
import { pageTitle } from './page-title'
import { useReader } from './store'
import { words } from './words'

const ICONS = { unanswered: 'open', answered: 'saved', right: 'right', wrong: 'wrong' } as const

const [dialog, handIn] = [useTemplateRef('dialog'), useTemplateRef('handIn')]
const [lectures, reader, preferences] = [useLecture(), useReader(), usePreferences()]
const [answers, { say }] = [useAnswers(), preferences]

onMounted(() => {
  dialog.value?.showModal()
  const current = dialog.value?.querySelector<HTMLElement>('[aria-current]')
  current?.focus()
  current?.scrollIntoView({ block: 'center' })
})

function goTo(place: number): void {
  dialog.value?.close()
  if (place !== lectures.position) reader.show(place)
}
</script>

<template>
  <dialog ref="dialog" class="contents" :aria-label="say(words.contents)" @click.self="dialog?.close()">
    <div class="top">
      <h2>{{ say(words.contents) }}</h2>
      <button v-if="answers.tasks.length > 0" data-control="reader-hand-in" @click="handIn?.$el.scrollIntoView()">
        {{ say(homeworkWords.handIn) }}
      </button>
      <IconButton icon="close" data-control="reader-close" :label="windowWords.dismiss" @click="dialog?.close()" />
    </div>
    <div class="scrolling">
      <ol>
        <li v-for="(slide, place) in lectures.slides" :key="place">
          <button
            :class="{ part: slide.scene.content?.layout === 'title' }"
            :data-page="place + 1"
            :aria-current="place === lectures.position ? 'page' : undefined"
            @click="goTo(place)"
          >
            <span class="number">{{ place + 1 }}</span>
            <span>{{ pageTitle(slide, place, preferences.language) }}</span>
            <span v-if="slide.task" class="task" :data-status="answers.statusOf(slide.task)">
              {{ say(homeworkWords.task) }}
              <span role="img" :aria-label="say(statusWords[answers.statusOf(slide.task)])">
                <StatusIcon :icon="ICONS[answers.statusOf(slide.task)]" />
              </span>
            </span>
          </button>
        </li>
      </ol>
      <HandIn v-if="answers.tasks.length > 0" ref="handIn" class="closing" />
    </div>
  </dialog>
</template>

<style scoped>
.contents[open] {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  width: min(30em, 100vw);
  max-width: none;
  height: 100dvh;
  max-height: none;
  margin: 0 auto 0 0;
  padding: 0;
  border-width: 0;
  border-radius: 0;
}

.top {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: max(6px, env(safe-area-inset-top)) 8px 6px max(1em, env(safe-area-inset-left));
  border-bottom: 1px solid var(--grid);
}

.top h2 {
  flex: 1;
  font-size: 1.15em;
}

.scrolling {
  display: grid;
  align-content: start;
  gap: 1em;
  padding: 8px 8px max(1em, env(safe-area-inset-bottom)) max(8px, env(safe-area-inset-left));
  overflow-y: auto;
  overscroll-behavior: contain;
}

ol {
  padding: 0;
  list-style: none;
}

li button {
  display: grid;
  grid-template-columns: 1.7em minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.6em;
  width: 100%;
  padding-inline: 0.4em 0.6em;
  border-color: transparent;
  line-height: 1.25;
  overflow-wrap: anywhere;
  text-align: left;
  white-space: normal;
}

.number {
  color: var(--muted);
  font-size: 0.88em;
  font-weight: 400;
  text-align: right;
}

.task,
.task span {
  display: flex;
  align-items: center;
  gap: 0.35em;
}

.task {
  color: var(--muted);
  font-size: 0.85em;
  font-weight: 400;
}

.closing {
  margin-inline: 0.6em;
  padding-top: 1em;
  border-top: 1px solid var(--grid);
}

.part {
  font-weight: 700;
}

[aria-current] {
  background: var(--accentSoft);
}
</style>
