<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import { clamp } from '@shared/base/numbers'
import { usePreferences } from '../common/preferences'
import { countOf, type Marks, nameOf } from './marks'
import { useGrading } from './store'
import { signs, verdictNames, words } from './words'

const PAGE = 10
const steps: Record<string, [rows: number, tasks: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
}

const { marks } = defineProps<{ marks: Marks }>()
const [grading, preferences] = [useGrading(), usePreferences()]
const { say } = preferences
const table = useTemplateRef('table')

const rightByTask = computed(() =>
  marks.tasks.map((_, place) => grading.counted.filter(({ cells }) => cells[place].verdict === 'right').length),
)
/** The place of the selected task in this row, if the selection is there. */
const selectedIn = (row: number) => (grading.selected.row === row ? grading.selected.task : undefined)

async function onKey(event: KeyboardEvent): Promise<void> {
  const [step, { row, task }] = [steps[event.key], grading.selected]
  if (!step) return
  event.preventDefault()
  grading.selected = {
    row: clamp(row + step[0], 0, marks.rows.length - 1),
    task: clamp(task + step[1], 0, marks.tasks.length - 1),
  }
  await nextTick()
  table.value?.querySelector<HTMLElement>('[aria-selected=true]')?.focus()
}
</script>

<template>
  <div class="scrolling">
    <table ref="table" role="grid" :aria-label="say(words.marks)" @keydown="onKey">
      <thead>
        <tr>
          <th class="name">{{ say(words.student) }}</th>
          <th v-for="({ index }, place) in marks.tasks" :key="place" :title="say(words.task(place + 1, index + 1))">
            {{ place + 1 }}
          </th>
          <th class="total">{{ say(words.right) }}</th>
          <th class="total">{{ say(words.toRead) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="(row, i) in marks.rows"
          :key="i"
          v-memo="[row, selectedIn(i), grading.counts(row), preferences.language]"
          :class="{ older: !grading.counts(row) }"
        >
          <th class="name" scope="row" :title="row.file">{{ nameOf(row) }}</th>
          <td
            v-for="({ verdict, changed }, place) in row.cells"
            :key="place"
            :class="verdict"
            :tabindex="selectedIn(i) === place ? 0 : -1"
            :aria-selected="selectedIn(i) === place"
            :aria-label="say(verdictNames[verdict])"
            @focus="grading.selected = { row: i, task: place }"
          >
            {{ signs[verdict] }}{{ changed ? '*' : '' }}
          </td>
          <td class="total">{{ countOf(row.cells, 'right') }} / {{ row.cells.length }}</td>
          <td class="total">{{ countOf(row.cells, 'lecturer') || '' }}</td>
        </tr>
      </tbody>
      <tfoot>
        <tr>
          <th class="name" scope="row">{{ say(words.right) }}</th>
          <td v-for="(count, place) in rightByTask" :key="place">
            {{ marks.tasks[place].task.kind === 'text' ? '' : count }}
          </td>
          <td colspan="2" />
        </tr>
      </tfoot>
    </table>
  </div>
</template>

<style scoped>
.scrolling {
  overflow: auto;
  scroll-padding: 2.5em 0 2.5em 16em;
  contain: strict;
}

table {
  width: 100%;
  border-spacing: 0;
  white-space: nowrap;
}

th,
td {
  min-width: 2.6em;
  padding: 0.3em 0.5em;
  border-bottom: 1px solid var(--grid);
  text-align: center;
}

thead,
tfoot,
.name {
  position: sticky;
  background: var(--ground);
}

thead,
tfoot {
  z-index: 1;
  inset-block: 0;
  color: var(--muted);
}

.name {
  left: 0;
  width: 16em;
  min-width: 10em;
  max-width: 16em;
  padding-left: 1.2em;
  overflow: hidden;
  text-align: left;
  text-overflow: ellipsis;
}

tfoot tr > * {
  border-top: 1px solid var(--outline);
}

tbody .name {
  font-weight: 400;
}

.total {
  width: 5.5em;
}

[tabindex] {
  outline-offset: -2px;
  font-weight: 650;
  cursor: pointer;
}

[tabindex]:hover {
  background: var(--panel);
}

td[aria-selected='true'] {
  background: var(--accentSoft);
}

.right {
  color: var(--good);
}

.wrong {
  color: var(--bad);
}

.lecturer {
  color: var(--accent);
}

.unanswered,
.older > * {
  color: var(--muted);
}

.older .name {
  text-decoration: line-through;
}
</style>
