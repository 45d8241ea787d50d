<script setup lang="ts">
import { nextTick, useTemplateRef, watchPostEffect } from 'vue'
import { lectureLimits, type Slide } from '@shared/document/lecture'
import { hasFigure } from '@shared/document/scene'
import { usePreferences } from '../common/preferences'
import { runCommand } from '../common/registry'
import PreviewedBox from '../lecture/PreviewedBox.vue'
import { useLecture } from '../lecture/store'
import { useEditor } from './store'
import { words as editorWords } from './words'
import ControlTicks from './ControlTicks.vue'
import { useTaskEdits } from './task-edits'
import TaskFields from './TaskFields.vue'
import { words } from './students-words'

defineProps<{ slide: Slide }>()
const [editor, lectures, edits] = [useEditor(), useLecture(), useTaskEdits()]
const { say } = usePreferences()
const root = useTemplateRef('root')

const focus = (id: string) => root.value?.querySelector<HTMLElement>(`[data-control="${id}"]`)?.focus()

async function addTask(): Promise<void> {
  edits.add()
  await nextTick()
  focus('task-text')
}

watchPostEffect(() => {
  if (!editor.wanted || !root.value) return
  focus('slide-reading')
  editor.wanted = undefined
})
</script>

<template>
  <div ref="root" class="students" data-students>
    <p class="heading">
      <b>{{ say(words.reading) }}</b> <span>{{ say(words.notesApart) }}</span>
    </p>
    <div class="reading" :class="{ short: slide.task }">
      <PreviewedBox
        tag="textarea"
        beside="panel"
        data-control="slide-reading"
        :label="words.reading"
        :preview-label="editorWords.studentsPreview"
        :placeholder="say(words.readingHint)"
        :value="slide.reading ?? ''"
        :maxlength="lectureLimits.reading"
        @write="(reading, gesture) => lectures.revise({ reading: reading || undefined }, gesture)"
      />
    </div>
    <ControlTicks v-if="hasFigure(slide.scene)" :scene="slide.scene" :ids="slide.controls" />
    <TaskFields v-if="slide.task" :key="slide.task.id" :slide :task="slide.task" />
    <button v-else data-control="add-task" @click="addTask">{{ say(words.addTask) }}</button>
    <button data-control="preview-for-students" @click="runCommand('preview-reader')">{{ say(words.preview) }}</button>
  </div>
</template>

<style scoped>
.students {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.5em;
  padding: 0.7em 1em;
  overflow-y: auto;
  scroll-padding-bottom: 3.5em;
}

.students > * {
  flex: none;
}

.heading {
  display: flex;
  justify-content: space-between;
  align-items: baseline;
  gap: 0.5em;
}

.heading span {
  color: var(--muted);
  font-size: 0.92em;
}

.students > .reading {
  display: flex;
  flex: 1 0 7em;
  line-height: 1.4;
}

.students > .short {
  flex-basis: 5em;
}
</style>
