<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, useTemplateRef } from 'vue'
import IconButton from '../common/IconButton.vue'
import NoticeBar from '../common/NoticeBar.vue'
import { useNotices } from '../common/notices'
import { openDropped } from '../common/open-files'
import { usePreferences } from '../common/preferences'
import { runCommand } from '../common/registry'
import { words as commonWords } from '../common/words'
import AnswerDetail from './AnswerDetail.vue'
import type { Marks } from './marks'
import MarksTable from './MarksTable.vue'
import { refusalsIn, remarksIn } from './remarks'
import { useGrading } from './store'
import { signs, verdictNames, words } from './words'

const { marks } = defineProps<{ marks: Marks }>()
const [grading, notices] = [useGrading(), useNotices()]
const { say } = usePreferences()
const dialog = useTemplateRef('dialog')

const refusals = computed(() => refusalsIn(marks))
const remarks = computed(() => remarksIn(marks))
const hasChanged = computed(() => marks.rows.some(({ cells }) => cells.some(({ changed }) => changed)))
const row = computed(() => marks.rows.at(grading.selected.row))
/** While the table has no row, any file that could be read answers another lecture. */
const foreign = computed(() => grading.submissions.find(({ sheet }) => sheet)?.sheet)

onMounted(() => {
  dialog.value?.showModal()
  dialog.value?.querySelector<HTMLElement>('[aria-selected=true]')?.focus()
})
// Closing, unlike removing, gives the focus back.
onBeforeUnmount(() => dialog.value?.close())
</script>

<template>
  <dialog
    ref="dialog"
    data-marks
    :aria-label="say(words.marks)"
    @cancel="grading.view = undefined"
    @dragover.prevent.stop
    @drop.prevent.stop="openDropped([...($event.dataTransfer?.files ?? [])])"
  >
    <header>
      <h2>{{ say(words.marks) }}</h2>
      <p role="status" data-count>{{ say(words.count(grading.counted.length, marks.tasks.length)) }}</p>
      <p class="legend" aria-hidden="true">
        <span v-for="(sign, verdict) in signs" :key="verdict">{{ sign }} {{ say(verdictNames[verdict]) }}</span>
        <span v-if="hasChanged">* {{ say(words.reworded) }}</span>
      </p>
      <button data-control="add-answers" :disabled="!!notices.task" @click="runCommand('mark-answers')">
        {{ say(words.add) }}
      </button>
      <button
        data-control="clear-marks"
        :title="say(words.clearHelp)"
        :disabled="!!notices.task"
        @click="grading.clear"
      >
        {{ say(words.clear) }}
      </button>
      <button
        class="primary"
        data-control="save-marks"
        :disabled="!row"
        @click="grading.saveCsv().catch(notices.showError)"
      >
        {{ say(words.saveCsv) }}
      </button>
      <IconButton
        icon="close"
        data-control="close-marks"
        :label="commonWords.dismiss"
        @click="grading.view = undefined"
      />
    </header>
    <details v-if="refusals.length + remarks.length > 0" open data-remarks>
      <summary>{{ say(words.remarks(marks.refused.length, remarks.length)) }}</summary>
      <ul tabindex="0">
        <li v-for="refusal in refusals" :key="refusal.en" class="refused">{{ say(refusal) }}</li>
        <li v-for="remark in remarks" :key="remark.en">{{ say(remark) }}</li>
      </ul>
    </details>
    <div v-if="row" class="body">
      <MarksTable :marks />
      <AnswerDetail :row :place="grading.selected.task" :placed="marks.tasks[grading.selected.task]" />
    </div>
    <p v-else-if="foreign" class="advice" data-advice>{{ say(words.openLectureFirst(foreign.lecture)) }}</p>
    <NoticeBar />
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: flex;
  flex-direction: column;
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  padding: 0;
  border: none;
  border-radius: 0;
  font-size: max(1em, 1.05vw);
}

header,
details {
  padding: 0.6em 1.2em;
  border-bottom: 1px solid var(--grid);
  background: var(--panel);
}

header {
  display: flex;
  align-items: center;
  gap: 0.4em;
}

h2 {
  margin-right: 0.5em;
  font-size: 1.15em;
}

h2,
[data-count] {
  flex: none;
}

.legend {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 1.2em;
  color: var(--muted);
}

details[open] summary {
  margin-bottom: 0.3em;
}

ul {
  max-height: 22vh;
  padding: 0.15em 0 0.15em 1.2em;
  overflow-y: auto;
  overflow-wrap: anywhere;
  user-select: text;
}

.refused {
  color: var(--bad);
}

.advice {
  max-width: 30em;
  margin: auto;
  text-align: center;
}

.body {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 26em;
  min-height: 0;
}
</style>
