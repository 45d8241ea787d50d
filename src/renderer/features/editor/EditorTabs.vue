<script setup lang="ts">
import { computed } from 'vue'
import ChoiceField from '../common/ChoiceField.vue'
import { usePreferences } from '../common/preferences'
import { runCommand } from '../common/registry'
import { useScene } from '../explore/scene-store'
import { useLecture } from '../lecture/store'
import { type EditorTab, useEditor } from './store'
import { words } from './words'

const [editor, scenes, lectures] = [useEditor(), useScene(), useLecture()]
const { say } = usePreferences()
const tabs = computed(() => editor.tabs.map((id) => ({ id, label: words.tab[id] })))
</script>

<template>
  <ChoiceField
    v-if="tabs.length > 1 && (scenes.hasFigure || editor.isOpen)"
    class="top"
    data-control="side-tab"
    layout="row"
    :label="words.tabs"
    :options="tabs"
    :value="editor.tab"
    @choose="editor.chosen = $event as EditorTab"
  />
  <div v-else-if="!scenes.hasFigure && !editor.isOpen" class="top buttons">
    <button v-if="lectures.onShow" data-control="edit-slide" @click="editor.open()">{{ say(words.editSlide) }}</button>
    <button v-else @click="runCommand('add-scene')">{{ say(words.addToLecture) }}</button>
  </div>
</template>

<style scoped>
.top {
  margin: 0.6em 1em 0;
}
</style>
