<script setup lang="ts">
import { grouped, parseNumber } from '@shared/base/numbers'
import { readout } from '@shared/base/readout'
import type { SceneChange } from './draft'
import { useInputBox } from './input-box'
import { usePreferences } from './preferences'

const props = defineProps<{
  id: string
  value: number
  min: number
  max: number
  decimals: number
  unit?: string
  /** This is given if the number is part of the scene. */
  lastChange?: SceneChange
}>()
const emit = defineEmits<{ enter: [value: number] }>()
const { say } = usePreferences()

const numberIn = (typed: string) => parseNumber(typed.replace(props.unit ?? '', '')) ?? NaN

const { text, refusal, listeners } = useInputBox({
  text: () => (props.decimals === 0 ? grouped(props.value) : readout(props.value, props.decimals)) + (props.unit ?? ''),
  judge(typed) {
    const value = numberIn(typed)
    if (value >= props.min && value <= props.max) return undefined
    const [min, max] = [props.min, props.max].map((limit) => (Number.isInteger(limit) ? grouped(limit) : limit))
    return { message: { en: `Type a number from ${min} to ${max}.`, zh: `请输入 ${min} 到 ${max} 之间的数。` } }
  },
  take: (typed) => emit('enter', props.decimals === 0 ? Math.round(numberIn(typed)) : numberIn(typed)),
  lastChange: () => props.lastChange,
})
</script>

<template>
  <input
    :id="id"
    class="number"
    inputmode="decimal"
    autocomplete="off"
    :value="text"
    :aria-invalid="!!refusal"
    :aria-describedby="refusal && `${id}-advice`"
    @focus="($event.target as HTMLInputElement).select()"
    v-on="listeners"
  />
  <p v-if="refusal" :id="`${id}-advice`" class="fault" role="alert">{{ say(refusal.message) }}</p>
</template>

<style scoped>
.number {
  width: 5.6em;
  padding: 0.1em 0.35em;
  border-color: transparent;
  background: none;
  font-weight: 650;
  text-align: right;
}

.number:is(:hover, :focus, [aria-invalid='true']) {
  border-color: var(--outline);
  background: var(--ground);
}
</style>
