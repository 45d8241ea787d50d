<script setup lang="ts">
import { useId } from 'vue'
import type { Phrase } from '@shared/base/phrase'
import { readNumber } from '@shared/document/answer-number'
import { useInputBox } from '../common/input-box'
import { usePreferences } from '../common/preferences'
import { useScene } from '../explore/scene-store'
import { words } from './students-words'

defineOptions({ inheritAttrs: false })
/** A number that is read as a student's is. An empty box enters nothing. */
const { value = undefined, isTolerance } = defineProps<{ label: Phrase; value?: number; isTolerance?: boolean }>()
const emit = defineEmits<{ enter: [value: number | undefined] }>()
const [{ say }, scenes, id] = [usePreferences(), useScene(), useId()]

const { text, refusal, listeners } = useInputBox({
  text: () => String(value ?? ''),
  judge(typed) {
    if (!typed.trim()) return undefined
    const read = readNumber(typed)
    if (read.problem) return { message: read.problem }
    return isTolerance && read.value < 0 ? { message: words.negative } : undefined
  },
  take(typed) {
    // 0.9^2 is meant as 0.81, without the noise in its last digit.
    const number = typed.trim() ? Number(readNumber(typed).value?.toPrecision(15)) : undefined
    if (number !== value) emit('enter', number)
  },
  lastChange: () => scenes.lastChange,
})
</script>

<template>
  <input
    v-bind="$attrs"
    autocomplete="off"
    :value="text"
    :aria-label="say(label)"
    :placeholder="say(label)"
    :aria-invalid="!!refusal"
    :aria-describedby="refusal && id"
    v-on="listeners"
  />
  <p v-if="refusal" :id class="fault" role="alert">{{ say(refusal.message) }}</p>
</template>

<style scoped>
input {
  flex: 1 1 0;
  padding: 0.3em 0.5em;
}

::placeholder {
  color: var(--muted);
}

.fault {
  flex: 1 0 100%;
  order: 1;
}
</style>
