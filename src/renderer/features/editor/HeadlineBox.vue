<script setup lang="ts">
import { onClickOutside } from '@vueuse/core'
import { computed, onBeforeUnmount, onMounted, useTemplateRef } from 'vue'
import { same } from '@shared/document/glide'
import { LONGEST_HEADLINE, type PanelChoice } from '@shared/document/panels'
import { inLanguage } from '@shared/document/wording'
import { choose } from '../../chapters/panel-edits'
import { choiceOf } from '../../chapters/scene-figure'
import { usePreferences } from '../common/preferences'
import { useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import { ownHeadline } from '../lecture/slide-titles'
import { useLecture } from '../lecture/store'
import WordingBox from '../lecture/WordingBox.vue'
import { useEditor } from './store'
import { words } from './words'

const [editor, scenes, lectures, preferences] = [useEditor(), useScene(), useLecture(), usePreferences()]
const { say } = preferences
const form = useTemplateRef('form')
const [before, slide] = [choiceOf(scenes.scene).headline, lectures.slide]
/** The app's own words are there to start from, and stay the app's until a key changes them. */
const offered = inLanguage(useFigure().shown?.figure.title ?? '', preferences.language).slice(0, LONGEST_HEADLINE)
const value = computed(() => ownHeadline(scenes.scene) ?? offered)

const close = () => (editor.editsHeadline = false)
const write = (headline: PanelChoice['headline']) => lectures.annotate(choose({ headline }), 'headline')

function finishWith(headline: PanelChoice['headline']): void {
  if (!same(headline, choiceOf(scenes.scene).headline)) write(headline)
  close()
}

function cancel({ isComposing }: KeyboardEvent): void {
  if (isComposing) return
  finishWith(before)
  // The slide's title has followed the typing.
  if (slide && !same(slide.title, lectures.slide?.title))
    lectures.revise({ title: slide.title, autoTitle: slide.autoTitle }, 'headline')
}

onMounted(() => {
  const box = form.value?.querySelector('input')
  box?.focus()
  box?.select()
})
onBeforeUnmount(() => {
  scenes.endGesture()
  close()
})
onClickOutside(form, close)
</script>

<template>
  <form ref="form" data-headline-box @submit.prevent="close" @keydown.esc.prevent.stop="cancel">
    <WordingBox
      tag="input"
      data-control="headline"
      :label="words.headline"
      :value="value"
      :maxlength="LONGEST_HEADLINE"
      @write="write"
    />
    <button v-if="scenes.hasFigure" type="button" data-control="apps-headline" @click="finishWith(undefined)">
      {{ say(words.appsHeadline) }}
    </button>
    <button type="button" data-control="no-headline" @click="finishWith(false)">{{ say(words.noHeadline) }}</button>
    <button class="primary">{{ say(words.done) }}</button>
  </form>
</template>

<style scoped>
form {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4em;
  padding: 0.5em;
  border: 1px solid var(--outline);
  border-radius: 12px;
  background: var(--panel);
  box-shadow: 0 4px 18px rgb(0 0 0 / 18%);
}

input {
  flex: 1 1 14em;
}
</style>
