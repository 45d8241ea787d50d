<script setup lang="ts">
import { computed } from 'vue'
import type { Slide } from '@shared/document/lecture'
import { allowsSeveral, type Task, taskLimits } from '@shared/document/task'
import { quantitiesOf } from '../../chapters/quantities'
import ChoiceField from '../common/ChoiceField.vue'
import IconButton from '../common/IconButton.vue'
import { usePreferences } from '../common/preferences'
import PreviewedBox from '../lecture/PreviewedBox.vue'
import { taskFaults } from '../lecture/students-fields'
import ChoiceRows from './ChoiceRows.vue'
import { words as editorWords } from './words'
import GoalFields from './GoalFields.vue'
import { useTaskEdits } from './task-edits'
import TaskNumber from './TaskNumber.vue'
import { kindNames, words } from './students-words'

const { slide, task } = defineProps<{ slide: Slide; task: Task }>()
const edits = useTaskEdits()
const { say } = usePreferences()

const kinds = computed(() =>
  Object.entries(kindNames)
    .filter(([id]) => id !== 'goal' || task.kind === id || quantitiesOf(slide.scene).length > 0)
    .map(([id, label]) => ({ id, label })),
)
const markdown = {
  tag: 'textarea',
  beside: 'panel',
  previewLabel: editorWords.studentsPreview,
  maxlength: taskLimits.text,
} as const
const whatStudentsGet = computed(() => {
  if (task.withheld) return task.kind === 'goal' ? words.hidesConditions : words.isWithheld
  return task.kind === 'text' ? words.isRead : words.isSelfChecked
})
/** A new task lacks everything, so its faults are told one at a time. */
const fault = computed(() => taskFaults(slide).at(0))
</script>

<template>
  <section class="stack" :aria-label="say(words.task)">
    <div class="line">
      <b>{{ say(words.task) }}</b>
      <ChoiceField
        class="kinds"
        data-control="task-kind"
        layout="row"
        :label="words.kind"
        :options="kinds"
        :value="task.kind"
        @choose="edits.switchKind($event as Task['kind'])"
      />
      <IconButton icon="close" data-control="remove-task" :label="words.removeTask" @click="edits.remove" />
    </div>
    <PreviewedBox
      v-bind="markdown"
      rows="3"
      data-control="task-text"
      :label="words.prompt"
      :value="task.text"
      @write="(text, gesture) => edits.change({ text }, gesture)"
    />
    <ChoiceRows
      v-if="task.kind === 'choice'"
      previewed
      :choices="task.choices"
      :correct="task.correct ?? []"
      :limits="taskLimits"
      @change="edits.change"
    >
      <label>
        <input
          type="checkbox"
          data-control="task-several"
          :checked="allowsSeveral(task)"
          :disabled="allowsSeveral({ ...task, several: false })"
          @change="edits.change({ several: !task.several || undefined })"
        />{{ say(words.several) }}
      </label>
    </ChoiceRows>
    <template v-else-if="task.kind === 'number'">
      <div class="line">
        <TaskNumber
          data-control="task-value"
          :label="words.value"
          :value="task.value"
          @enter="edits.change({ value: $event })"
        />
        ±
        <TaskNumber
          data-control="task-tolerance"
          is-tolerance
          :label="words.tolerance"
          :value="task.tolerance"
          @enter="edits.change({ tolerance: $event ?? 0 })"
        />
      </div>
      <p v-if="task.tolerance === 0 && !Number.isInteger(task.value ?? 0)" class="quiet">{{ say(words.exactly) }}</p>
    </template>
    <GoalFields v-else-if="task.kind === 'goal'" :conditions="task.conditions" :scene="slide.scene" />
    <div v-for="field in ['hint', 'solution'] as const" :key="field" class="line">
      <span class="name" aria-hidden="true">{{ say(words[field]) }}</span>
      <PreviewedBox
        v-bind="markdown"
        rows="2"
        placeholder=""
        :data-control="`task-${field}`"
        :label="words[field]"
        :value="task[field]"
        @write="(text, gesture) => edits.change({ [field]: text }, gesture)"
      />
    </div>
    <label>
      <input
        type="checkbox"
        data-control="task-withheld"
        :checked="!!task.withheld"
        @change="edits.change({ withheld: !task.withheld || undefined })"
      />{{ say(words.withhold) }}
    </label>
    <p class="quiet">{{ say(whatStudentsGet) }}</p>
    <p class="fault faults" role="status" data-task-faults>{{ fault && say(fault) }}</p>
  </section>
</template>

<style scoped>
section {
  gap: 0.4em;
  padding-top: 0.6em;
  border-top: 1px solid var(--grid);
}

.line,
label {
  display: flex;
  align-items: center;
}

.line {
  flex-wrap: wrap;
  gap: 0.4em;
}

/* One fault stays in view however far the panel is scrolled. */
.faults:not(:empty),
section:has(.faults:empty) :deep(.fault[data-goal]) {
  position: sticky;
  bottom: -0.8em;
  padding-block: 0.3em;
  background: var(--panel);
}

.kinds {
  flex: 1 1 0;
  white-space: nowrap;
}

.name {
  flex: 0 0 3.8em;
}

.name,
.quiet {
  color: var(--muted);
}

.quiet {
  font-size: 0.92em;
}

[type='checkbox'] {
  flex: none;
}
</style>
