<script setup lang="ts">
import { computed } from 'vue'
import type { Question } from '@shared/document/question'
import { inLanguage, type Wording } from '@shared/document/wording'
import { choiceLetter } from '../../figure/layout/question-card'
import LineIcon from '../common/LineIcon.vue'
import { usePreferences } from '../common/preferences'
import NotesView from '../lecture/NotesView.vue'
import { useReader } from './store'
import { words } from './words'

const { question } = defineProps<{ question: Question }>()
const [reader, preferences] = [useReader(), usePreferences()]
const { say } = preferences
const own = (wording: Wording) => inLanguage(wording, preferences.language)

/** A question with no right choice is a poll, and nothing is marked. */
function stateOf(place: number): 'right' | 'wrong' | undefined {
  if (!question.answered || question.correct.length === 0) return undefined
  return question.correct.includes(place) ? 'right' : place === reader.picked ? 'wrong' : undefined
}

const verdict = computed(() => {
  const state = reader.picked === undefined ? undefined : stateOf(reader.picked)
  const { correct } = question
  const isToldAll = correct.length === 0 || (state === 'right' && correct.length === 1)
  const phrases = [state && words[state], !isToldAll && words.rightChoices(correct.toSorted().map(choiceLetter))]
  return { state, text: phrases.flatMap((phrase) => (phrase ? say(phrase) : [])).join(' ') }
})
</script>

<template>
  <section class="question" :aria-label="say(words.question)">
    <NotesView class="asked" :source="own(question.text)" />
    <button
      v-for="(choice, place) in question.choices"
      :key="place"
      class="choice"
      :class="stateOf(place)"
      :data-choice="place"
      :aria-pressed="!!question.answered && place === reader.picked"
      @click="reader.showAnswer(true, place)"
    >
      <span class="letter">{{ choiceLetter(place) }}</span>
      <NotesView :source="own(choice)" />
      <LineIcon v-if="stateOf(place)" :icon="stateOf(place) === 'right' ? 'tick' : 'close'" />
    </button>
    <div class="answer" role="status">
      <template v-if="question.answered">
        <p v-if="verdict.text" class="verdict" :class="verdict.state">{{ verdict.text }}</p>
        <NotesView v-if="own(question.answer)" :source="own(question.answer)" />
      </template>
    </div>
    <button class="toggle" data-control="reader-answer" @click="reader.showAnswer(!question.answered)">
      {{ say(question.answered ? words.askAgain : words.showAnswer) }}
    </button>
  </section>
</template>

<style scoped>
.question {
  display: flex;
  flex-direction: column;
  gap: 0.45em;
}

.asked {
  margin-bottom: 0.2em;
  font-weight: 650;
}

.choice {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.7em;
  padding: 0.5em 0.8em 0.5em 0.6em;
  border: 2px solid transparent;
  border-radius: 12px;
  background: var(--panel);
  text-align: left;
  white-space: normal;
}

.choice .markdown {
  color: var(--ink);
  user-select: none;
}

.choice[aria-pressed='true'] {
  border-color: var(--accent);
}

.letter {
  display: grid;
  place-content: center;
  width: 1.7em;
  height: 1.7em;
  border-radius: 50%;
  background: var(--accentSoft);
  color: var(--accent);
  font-weight: 700;
}

.right {
  color: var(--good);
}

.wrong {
  color: var(--bad);
}

.choice:is(.right, .wrong) {
  border-color: currentColor;
}

.answer:has(*) {
  margin-top: 0.3em;
  padding-left: 0.8em;
  border-left: 3px solid var(--accent);
}

.verdict {
  font-weight: 650;
}

.toggle {
  align-self: start;
  color: var(--accent);
}
</style>
