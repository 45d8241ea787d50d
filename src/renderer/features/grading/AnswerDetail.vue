<script setup lang="ts">
import { computed } from 'vue'
import { readNumber } from '@shared/document/answer-number'
import type { PlacedTask } from '@shared/document/lecture-tasks'
import { inLanguage, isWritten } from '@shared/document/wording'
import { choiceLetter } from '../../figure/layout/question-card'
import { useNotices } from '../common/notices'
import { usePreferences } from '../common/preferences'
import { conditionWords, outcomeWords } from '../homework/goal-words'
import NotesView from '../lecture/NotesView.vue'
import { nameOf, type Row } from './marks'
import { lettersOf, writtenIn } from './marks-csv'
import { useGrading } from './store'
import { signs, verdictNames, words } from './words'

/** `place` is the task's among the tasks. */
const { row, place, placed } = defineProps<{ row: Row; place: number; placed: PlacedTask }>()
const [grading, notices, preferences] = [useGrading(), useNotices(), usePreferences()]
const { say } = preferences

const cell = computed(() => row.cells[place])
const task = computed(() => placed.task)
const saved = computed(() => new Date(row.sheet.saved).toLocaleString(preferences.language))

const key = computed(() => {
  const { task } = placed
  if (task.kind === 'choice') return lettersOf(task.correct)
  if (task.kind !== 'number' || task.value === undefined) return ''
  return task.tolerance > 0 ? `${task.value} ± ${task.tolerance}` : String(task.value)
})

/** The value of a calculation, to set against the key. */
const value = computed(() => {
  const { number = '' } = cell.value.answer
  const read = readNumber(number).value
  return read === undefined || read === Number(number) ? '' : `= ${Number(read.toPrecision(10))}`
})

const history = computed(() => {
  const { tries, sawHint, sawSolution } = cell.value.answer
  const facts = [tries > 0 && words.tries(tries), sawHint && words.sawHint, sawSolution && words.sawSolution]
  return facts.flatMap((fact) => (fact ? say(fact) : [])).join(' ')
})

function showScene(): void {
  try {
    grading.showScene()
  } catch (error) {
    notices.showError(error)
  }
}
</script>

<template>
  <section class="stack" tabindex="0" data-answer :aria-label="say(words.answer)">
    <div>
      <h3>{{ nameOf(row) }}</h3>
      <p class="quiet">{{ row.file }} · {{ saved }}</p>
      <p v-if="row.isOlder" class="quiet">{{ say(words.isOlder) }}</p>
      <p v-for="remark in row.remarks" :key="remark.en" class="quiet">{{ say(remark) }}</p>
    </div>
    <label v-if="row.isOlder">
      <input
        type="checkbox"
        data-control="count-older"
        :checked="grading.counts(row)"
        @change="grading.namesakes.delete(row.sheet) || grading.namesakes.add(row.sheet)"
      />{{ say(words.countOlder) }}
    </label>
    <h4>{{ say(words.task(place + 1, placed.index + 1)) }}</h4>
    <NotesView :source="inLanguage(task.text, preferences.language)" />
    <div v-if="task.kind === 'choice'">
      <div v-for="(choice, i) in task.choices" :key="i" class="choice">
        <b>{{ choiceLetter(i) }}</b>
        <NotesView :source="inLanguage(choice, preferences.language)" />
      </div>
    </div>
    <h4>
      {{ say(words.answer) }}
      <span :class="cell.verdict" data-verdict>{{ signs[cell.verdict] }} {{ say(verdictNames[cell.verdict]) }}</span>
    </h4>
    <!-- What a student wrote is shown as plain text. -->
    <p v-if="writtenIn(cell.answer)" class="written" data-written>{{ writtenIn(cell.answer) }}</p>
    <p v-if="value" class="quiet" data-value>{{ value }}</p>
    <p v-if="cell.changed && cell.answer.choices?.length" class="quiet">{{ say(words.oldLetters) }}</p>
    <div v-if="cell.conditions.length > 0" data-conditions>
      <p v-for="(state, i) in cell.conditions" :key="i" class="choice">
        <b :class="state.isMet ? 'right' : 'wrong'">{{ state.isMet ? signs.right : signs.wrong }}</b>
        <span
          >{{ say(conditionWords(state.condition)) }} <span class="quiet">({{ say(outcomeWords(state)) }})</span></span
        >
      </p>
    </div>
    <p v-if="cell.problem" class="fault">{{ say(cell.problem) }}</p>
    <p v-if="cell.verdict === 'lecturer'" class="quiet" data-to-read>{{ say(words.markInCsv) }}</p>
    <button v-if="cell.answer.scene" data-control="show-student-scene" @click="showScene">
      {{ say(words.showScene) }}
    </button>
    <p v-if="history" class="quiet">{{ history }}</p>
    <h4 v-if="key">
      {{ say(words.key) }} <span>{{ key }}</span>
    </h4>
    <template v-if="isWritten(task.solution)">
      <h4>{{ say(words.solution) }}</h4>
      <NotesView :source="inLanguage(task.solution, preferences.language)" />
    </template>
  </section>
</template>

<style scoped>
section {
  gap: 0.5em;
  padding: 0.8em 1.2em;
  border-left: 1px solid var(--grid);
  outline-offset: -2px;
  background: var(--panel);
  overflow-y: auto;
  overflow-wrap: anywhere;
  user-select: text;
}

h4 {
  display: flex;
  justify-content: space-between;
  padding-top: 0.5em;
  border-top: 1px solid var(--grid);
}

label,
.choice {
  display: flex;
}

.choice {
  align-items: baseline;
}

.choice > b {
  flex: 0 0 1.4em;
}

.written {
  padding: 0.4em 0.6em;
  border-radius: 8px;
  background: var(--ground);
  white-space: pre-wrap;
}

.quiet {
  color: var(--muted);
}

.right {
  color: var(--good);
}

.wrong {
  color: var(--bad);
}
</style>
