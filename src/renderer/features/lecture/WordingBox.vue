<script setup lang="ts">
import type { Phrase } from '@shared/base/phrase'
import { inLanguage, reworded, type Wording } from '@shared/document/wording'
import { usePreferences } from '../common/preferences'
import { useScene } from '../explore/scene-store'

/** Typing that goes on without a pause this long is undone at once. */
const PAUSE_MS = 1500

const { value } = defineProps<{ tag: 'input' | 'textarea'; label: Phrase; value: Wording }>()
const emit = defineEmits<{ write: [words: Wording, gesture: string] }>()
const preferences = usePreferences()
const scenes = useScene()
let lastTyped = 0

function onInput({ target, timeStamp }: Event): void {
  if (timeStamp - lastTyped > PAUSE_MS) scenes.endGesture()
  lastTyped = timeStamp
  emit('write', reworded(value, preferences.language, (target as HTMLInputElement).value), 'typing')
}

/** The box's own history would bring back the words of another scene, or of another lecture. */
function refuseOwnUndo(event: InputEvent): void {
  if (event.inputType.startsWith('history')) event.preventDefault()
}
</script>

<template>
  <component
    :is="tag"
    data-undoable
    autocomplete="off"
    :aria-label="preferences.say(label)"
    :placeholder="preferences.say(label)"
    :value="inLanguage(value, preferences.language)"
    @beforeinput="refuseOwnUndo"
    @input="onInput"
    @blur="scenes.endGesture"
  />
</template>

<style scoped>
input,
textarea {
  max-height: none;
  padding: 0.3em 0.5em;
  field-sizing: fixed;
  text-overflow: ellipsis;
}

::placeholder {
  color: var(--muted);
  font-weight: 400;
}
</style>
