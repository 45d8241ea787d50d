<script setup lang="ts">
import { computed, nextTick, shallowRef, useId, useTemplateRef } from 'vue'
import type { Phrase } from '@shared/base/phrase'
import { describeError, Problem } from '@shared/base/problem'
import { answerLimits } from '@shared/document/answers'
import { ANSWERS_EXTENSION, answersFromBytes, answersToBytes } from '@shared/document/answers-file'
import { hasKey } from '@shared/document/task'
import { namingFile } from '../../chapters/saved-scene'
import { host } from '../../host'
import { usePreferences } from '../common/preferences'
import { answersFileName, planLoading } from './hand-in'
import { keepOwnUndo } from './own-undo'
import StatusLine, { type Message } from './StatusLine.vue'
import { useAnswers } from './store'
import { words } from './words'
import './homework.css'

const [preferences, answers, id] = [usePreferences(), useAnswers(), useId()]
const { say } = preferences
const nameBox = useTemplateRef('name')
const cancelButton = useTemplateRef('cancel')

const message = shallowRef<Message>()
const question = shallowRef<{ warnings: Phrase[]; yes: Phrase; act(): void }>()
const open = computed(() =>
  answers.tasks.flatMap((task, i) => (answers.statusOf(task) === 'unanswered' ? [i + 1] : [])),
)

async function attempt(action: () => unknown): Promise<void> {
  message.value = question.value = undefined
  try {
    await action()
  } catch (error) {
    message.value = { icon: 'warning', words: describeError(error) }
  }
  await nextTick()
  cancelButton.value?.focus()
}

async function save(): Promise<void> {
  const sheet = answers.sheet()
  if (!sheet.student) {
    nameBox.value?.focus()
    throw new Problem(words.nameFirst)
  }
  const file = { name: answersFileName(sheet, preferences.language), bytes: answersToBytes(sheet) }
  const name = await host.call('saveFile', file)
  if (name) message.value = { icon: 'saved', words: words.saved(name) }
}

async function load(): Promise<void> {
  const files = await host.call('chooseFiles', [ANSWERS_EXTENSION])
  if (files.length === 0) return
  if (files.length > 1) throw new Problem(words.oneFile)
  const [{ name, bytes }] = files
  const sheet = namingFile(name, () => answersFromBytes(bytes))
  const { warnings, clears } = namingFile(name, () => planLoading(sheet, answers.sheet(), answers.tasks))
  function act(): void {
    if (clears) answers.clear()
    answers.load(sheet)
    message.value = { icon: 'right', words: words.loaded(name) }
  }
  if (warnings.length > 0) question.value = { warnings, yes: words.loadAnyway, act }
  else act()
}

function startAfresh(): void {
  function act(): void {
    answers.clear()
    message.value = { icon: 'right', words: words.erased }
  }
  question.value = { warnings: [words.afreshWarning], yes: words.erase, act }
}
</script>

<template>
  <section class="homework hand-in stack" :aria-labelledby="id">
    <h2 :id>{{ say(words.handIn) }}</h2>
    <div>
      <p>{{ say(words.answered(answers.answeredCount, answers.tasks.length)) }}</p>
      <p v-if="open.length > 0 && answers.answeredCount > 0" class="caption">{{ say(words.open(open)) }}</p>
    </div>
    <form class="stack" @submit.prevent="attempt(save)">
      <div>
        <label class="caption" :for="`${id}-name`">{{ say(words.name) }}</label>
        <input
          :id="`${id}-name`"
          ref="name"
          v-model="answers.student"
          type="text"
          :maxlength="answerLimits.student"
          autocomplete="name"
          spellcheck="false"
          @input="message = undefined"
          @keydown="keepOwnUndo"
        />
      </div>
      <button class="primary">{{ say(words.save) }}</button>
    </form>
    <StatusLine :message />
    <StatusLine v-if="answers.isUnkept" :message="{ icon: 'warning', words: words.unkept }" />
    <div class="buttons">
      <button type="button" @click="attempt(load)">{{ say(words.load) }}</button>
      <button type="button" @click="attempt(startAfresh)">{{ say(words.afresh) }}</button>
    </div>
    <div v-if="question" class="question stack" role="group" :aria-labelledby="`${id}-question`">
      <div :id="`${id}-question`">
        <p v-for="warning in question.warnings" :key="warning.en">{{ say(warning) }}</p>
      </div>
      <div class="buttons">
        <button ref="cancel" type="button" @click="question = undefined">{{ say(words.cancel) }}</button>
        <button type="button" class="primary" @click="attempt(question.act)">{{ say(question.yes) }}</button>
      </div>
    </div>
    <p class="caption">{{ say(words.contents) }}</p>
    <p v-if="answers.tasks.some(hasKey)" class="caption">{{ say(words.selfChecked) }}</p>
  </section>
</template>

<style scoped>
.hand-in {
  position: relative;
}

.question {
  padding: 0.7em;
  border: 1px solid var(--bad);
  border-radius: 8px;
}
</style>
