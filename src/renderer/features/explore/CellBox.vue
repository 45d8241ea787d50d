<script setup lang="ts">
import { watch } from 'vue'
import { fixed, grouped } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { parseEntry } from '@shared/formula/matrix-text'
import type { NumberCell } from '../../figure/controls'
import { useInputBox } from '../common/input-box'
import { usePreferences } from '../common/preferences'
import { useScene } from './scene-store'

const { cell } = defineProps<{
  cell: NumberCell
  labelled?: boolean
  /** The id of the grid's message. */ advice: string
}>()
const emit = defineEmits<{ enter: [value: number]; refuse: [message: Phrase | undefined] }>()
const scenes = useScene()
const { say } = usePreferences()

const numberIn = (typed: string) => parseEntry(typed.replace(cell.unit ?? '', '')) ?? NaN

/** A short number is shown as it was typed, and any other to as many places as the cell has room for. */
function shown({ value, unit }: NumberCell): string {
  const short = String(value).length <= 8
  return (short ? value : +fixed(value, unit ? 1 : 3)) + (unit ?? '')
}

const { text, refusal, listeners } = useInputBox({
  text: () => shown(cell),
  judge(typed) {
    if (numberIn(typed) >= cell.min && numberIn(typed) <= cell.max) return undefined
    const [min, max] = [cell.min, cell.max].map(grouped)
    return {
      message: {
        en: `${cell.label.en}: type a number from ${min} to ${max}, such as 0.5 or 1/√2.`,
        zh: `${cell.label.zh}：请输入 ${min} 到 ${max} 之间的数，如 0.5 或 1/√2。`,
      },
    }
  },
  take: (typed) => emit('enter', numberIn(typed)),
  lastChange: () => scenes.lastChange,
})
watch(refusal, (now) => emit('refuse', now?.message), { immediate: true })
</script>

<template>
  <label :data-cell="cell.id">
    <span v-if="labelled">{{ say(cell.label) }}</span>
    <input
      autocomplete="off"
      spellcheck="false"
      :value="text"
      :aria-label="say(cell.label)"
      :aria-invalid="!!refusal"
      :aria-describedby="refusal && advice"
      @focus="($event.target as HTMLInputElement).select()"
      v-on="listeners"
    />
  </label>
</template>

<style scoped>
label {
  text-align: center;
}

span {
  display: block;
  color: var(--muted);
  font-size: 0.92em;
  white-space: nowrap;
}

input {
  width: 100%;
  padding: 0.2em 0;
  text-align: center;
}
</style>
