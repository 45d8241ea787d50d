<script setup lang="ts">
import { h, ref, type VNode } from 'vue'
import type { Markup } from '../../figure/markdown/elements'
import { usePreferences } from '../common/preferences'
import { glued } from './glued-formulas'
import { notesMarkup, type NotesOptions } from './notes'
import './notes.css'

const props = defineProps<{ source: string } & NotesOptions>()
const preferences = usePreferences()
const loads = ref(0)

const nodeOf = (markup: Markup): VNode | string =>
  typeof markup === 'string' ? markup : h(markup.name, markup.attributes, markup.children.map(nodeOf))

function Blocks({ text }: { text: string }) {
  const { markup, loading } = notesMarkup(text, preferences.language, props)
  void loading?.then(() => loads.value++)
  return glued(markup).map(nodeOf)
}
</script>

<template>
  <div class="markdown"><Blocks :key="loads" :text="source" /></div>
</template>
