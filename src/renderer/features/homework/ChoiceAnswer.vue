<script setup lang="ts">
import { computed, useId } from 'vue'
import { allowsSeveral, type TaskOf } from '@shared/document/task'
import { inLanguage } from '@shared/document/wording'
import { usePreferences } from '../common/preferences'
import NotesView from '../lecture/NotesView.vue'
import { useAnswers } from './store'
import { words } from './words'

const { task } = defineProps<{ task: TaskOf<'choice'> }>()
const [preferences, answers, group] = [usePreferences(), useAnswers(), useId()]
const several = computed(() => allowsSeveral(task))
const ticked = computed(() => answers.answerOf(task).choices ?? [])

function toggle(place: number): void {
  const isTicked = (each: number) => ticked.value.includes(each) !== (each === place)
  answers.give(task, { choices: several.value ? [...task.choices.keys()].filter(isTicked) : [place] })
}
</script>

<template>
  <fieldset>
    <legend class="caption">{{ preferences.say(several ? words.chooseAll : words.chooseOne) }}</legend>
    <label v-for="(choice, place) in task.choices" :key="place" :class="{ ticked: ticked.includes(place) }">
      <input
        :type="several ? 'checkbox' : 'radio'"
        :name="group"
        :checked="ticked.includes(place)"
        @change="toggle(place)"
        @keydown.space.up.down.left.right.stop
      />
      <NotesView :source="inLanguage(choice, preferences.language)" />
    </label>
  </fieldset>
</template>

<style scoped>
label {
  display: flex;
  align-items: center;
  gap: 0.65em;
  min-height: 44px;
  padding: 0.4em 0.7em;
  border: 1px solid var(--grid);
  border-radius: 8px;
  background: var(--ground);
  cursor: pointer;
}

label + label {
  margin-top: 0.4em;
}

.ticked {
  border-color: var(--accent);
  background: var(--accentSoft);
}

label > input {
  flex: none;
  width: 1.2em;
  height: 1.2em;
  min-height: 0;
  margin: 0;
}

label > .markdown {
  user-select: none;
}
</style>
