<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { type Content, contentLimits, showsPicture, showsText } from '@shared/document/content'
import { LONGEST_HEADLINE } from '@shared/document/panels'
import { pictureLimits } from '@shared/document/picture'
import { inLanguage } from '@shared/document/wording'
import { withAllLines } from '../../chapters/own-steps'
import { choose } from '../../chapters/panel-edits'
import { usePreferences } from '../common/preferences'
import { useScene } from '../explore/scene-store'
import { ownHeadline } from '../lecture/slide-titles'
import { useLecture } from '../lecture/store'
import WordingBox from '../lecture/WordingBox.vue'
import { editQuestion } from './actions'
import FigureFields from './FigureFields.vue'
import LayoutPicker from './LayoutPicker.vue'
import { choosePicture, takePicture } from './pictures'
import QuestionFields from './QuestionFields.vue'
import { changeContent, layoutOf, namedPictures } from './slide-edits'
import { useEditor } from './store'
import { words } from './words'

const [editor, lectures, scenes, preferences] = [useEditor(), useLecture(), useScene(), usePreferences()]
const { say } = preferences
const root = useTemplateRef('root')
const scene = computed(() => lectures.slide?.scene)
const content = computed(() => scene.value?.content)

const boxOf = (field: string) => root.value?.querySelector<HTMLTextAreaElement>(`[data-control="slide-${field}"]`)
const caret = () => boxOf('text')?.selectionStart
const change = (changes: Partial<Content>, gesture?: string) => lectures.editSlide(changeContent(changes), gesture)

/** A line that is cut, to be pasted elsewhere, keeps its picture for as long as the box has the focus. */
function dropUnnamedPictures(): void {
  const pictures = content.value && namedPictures(content.value)
  const count = (named = {}) => Object.keys(named).length
  if (count(pictures) < count(content.value?.pictures)) change({ pictures }, 'typing')
}

watchPostEffect(() => {
  if (!editor.wanted || !root.value) return
  ;(boxOf(editor.wanted) ?? boxOf('headline'))?.focus()
  editor.wanted = undefined
})
</script>

<template>
  <div
    v-if="scene"
    ref="root"
    class="editor"
    data-editor
    @focusin.capture="scenes.advance((each) => withAllLines(each, !scenes.asking))"
    @paste="takePicture($event, caret())"
    @drop="takePicture($event, caret())"
  >
    <LayoutPicker :value="layoutOf(scene)" />
    <WordingBox
      tag="input"
      class="headline"
      data-control="slide-headline"
      :label="words.headline"
      :value="ownHeadline(scene) ?? ''"
      :maxlength="LONGEST_HEADLINE"
      @write="(headline, gesture) => lectures.editSlide(choose({ headline }), gesture)"
    />
    <template v-if="content && showsText(content)">
      <WordingBox
        tag="textarea"
        class="text"
        :class="{ short: scene.question }"
        data-control="slide-text"
        spellcheck="false"
        :label="words.text"
        :placeholder="say(words.textHint)"
        :value="content.text"
        :maxlength="contentLimits.text"
        @write="(text, gesture) => change({ text }, gesture)"
        @blur.capture="dropUnnamedPictures"
      />
      <p v-if="inLanguage(content.text, preferences.language).length >= contentLimits.text" class="fault" role="alert">
        {{ say(words.atLimit(contentLimits.text)) }}
      </p>
      <div class="row">
        <label>
          <input
            type="checkbox"
            data-control="reveal-lists"
            :checked="!!content.reveal"
            @change="change({ reveal: !content.reveal })"
          />{{ say(words.revealLists) }}
        </label>
        <button v-if="!showsPicture(content)" data-control="insert-picture" @click="choosePicture(caret())">
          {{ say(words.insertPicture) }}
        </button>
      </div>
    </template>
    <template v-if="content && showsPicture(content)">
      <div class="buttons">
        <button data-control="choose-picture" @click="choosePicture()">{{ say(words.choosePicture) }}</button>
        <button v-if="content.picture" @click="change({ picture: undefined })">{{ say(words.removePicture) }}</button>
      </div>
      <WordingBox
        v-if="content.picture"
        tag="input"
        :label="words.description"
        :value="content.picture.description ?? ''"
        :maxlength="pictureLimits.description"
        @write="
          (text, gesture) =>
            content?.picture && change({ picture: { ...content.picture, description: String(text) } }, gesture)
        "
      />
    </template>
    <FigureFields v-if="content?.layout === 'text-figure'" />
    <QuestionFields v-if="scene.question" :question="scene.question" />
    <button v-else data-control="ask" @click="editQuestion">{{ say(words.ask) }}</button>
  </div>
</template>

<style scoped>
.editor {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.5em;
  padding: 0.7em 1em;
  overflow-y: auto;
}

.editor > * {
  flex: none;
}

.editor > .headline {
  font-weight: 650;
}

.editor > .text {
  flex: 1 0 7em;
  line-height: 1.4;
}

.editor > .short {
  flex-basis: 4em;
}

.row,
label {
  display: flex;
  align-items: center;
}

.row {
  justify-content: space-between;
}
</style>
