<script setup lang="ts">
import { computed } from 'vue'
import { isChosen } from '@shared/document/panels'
import { type Question, questionLimits } from '@shared/document/question'
import { setOptional } from '@shared/document/scene'
import { withAllLines } from '../../chapters/own-steps'
import IconButton from '../common/IconButton.vue'
import { usePreferences } from '../common/preferences'
import { usePanels } from '../explore/panel-store'
import { useScene } from '../explore/scene-store'
import { useLecture } from '../lecture/store'
import WordingBox from '../lecture/WordingBox.vue'
import ChoiceRows from './ChoiceRows.vue'
import { changeQuestion, toggleWithheld } from './slide-edits'
import { words } from './words'

const { question } = defineProps<{ question: Question }>()
const [scenes, panels] = [useScene(), usePanels()]
const { editSlide } = useLecture()
const { say } = usePreferences()
const chosenPanels = computed(() => panels.list.filter(({ id }) => isChosen(panels.choice, id)))

const change = (changes: Partial<Question>, gesture?: string) =>
  editSlide(
    changeQuestion(() => changes),
    gesture,
  )
const preview = (answered: boolean) => scenes.advance((scene) => withAllLines(scene, answered))
</script>

<template>
  <section class="stack" :aria-label="say(words.question)">
    <div class="row">
      <WordingBox
        tag="textarea"
        rows="2"
        data-control="slide-question"
        :label="words.question"
        :value="question.text"
        :maxlength="questionLimits.text"
        @write="(text, gesture) => change({ text }, gesture)"
      />
      <IconButton
        icon="close"
        data-control="remove-question"
        :label="words.removeQuestion"
        @click="editSlide(setOptional({ question: undefined }))"
      />
    </div>
    <ChoiceRows :choices="question.choices" :correct="question.correct" :limits="questionLimits" @change="change">
      <span v-if="question.choices.length > 0 && question.correct.length === 0" class="quiet">{{
        say(words.choicesHint)
      }}</span>
    </ChoiceRows>
    <WordingBox
      tag="textarea"
      rows="2"
      data-control="slide-answer"
      :label="words.answer"
      :value="question.answer"
      :maxlength="questionLimits.text"
      @focus="preview(true)"
      @write="(answer, gesture) => change({ answer }, gesture)"
    />
    <label>
      <input
        type="checkbox"
        data-control="preview-answer"
        :checked="!scenes.asking"
        @change="preview(scenes.asking)"
      />{{ say(words.showAnswer) }}
    </label>
    <div
      v-if="scenes.hasFigure"
      class="ticks"
      role="group"
      :aria-label="say(words.beforeAnswer)"
      @change="preview(false)"
    >
      <p class="quiet">{{ say(words.beforeAnswer) }}</p>
      <label>
        <input
          type="checkbox"
          data-control="labelled"
          :checked="!!question.labelled"
          @change="change({ labelled: !question.labelled || undefined })"
        />{{ say(words.labels) }}
      </label>
      <label v-for="{ id, name } in chosenPanels" :key="id">
        <input
          type="checkbox"
          :data-control="`early-${id}`"
          :checked="!question.withheld?.includes(id)"
          @change="editSlide(toggleWithheld(id))"
        />{{ say(name) }}
      </label>
    </div>
  </section>
</template>

<style scoped>
section {
  gap: 0.4em;
  padding-top: 0.6em;
  border-top: 1px solid var(--grid);
}

.row,
label {
  display: flex;
  align-items: center;
}

.row {
  gap: 0.4em;
}

.row > textarea {
  flex: 1;
}

[type='checkbox'] {
  flex: none;
}

.quiet {
  grid-column: 1 / -1;
  color: var(--muted);
}
</style>
