<script setup lang="ts">
import { computed, ref } from 'vue'
import { fixed, grouped, parseNumber } from '@shared/base/numbers'
import { usePreferences } from './preferences'

const props = defineProps<{ id: string; value: number; min: number; max: number; decimals: number; unit?: string }>()
const emit = defineEmits<{ enter: [value: number] }>()
const { say } = usePreferences()

/** What is being typed, kept apart so that a running scene cannot overwrite it. */
const typed = ref<string>()
const refused = ref(false)
const show = (value: number) => (props.decimals === 0 ? grouped(value) : fixed(value, props.decimals))

const advice = computed(() => {
  const [min, max] = [props.min, props.max].map((limit) => (Number.isInteger(limit) ? grouped(limit) : limit))
  return { en: `Type a number from ${min} to ${max}.`, zh: `请输入 ${min} 到 ${max} 之间的数。` }
})

function commit(): void {
  if (typed.value === undefined) return
  const value = parseNumber(typed.value.replace(props.unit ?? '', ''))
  refused.value = value === undefined || value < props.min || value > props.max
  if (value === undefined || refused.value) return
  emit('enter', props.decimals === 0 ? Math.round(value) : value)
  typed.value = undefined
}

function abandon(): void {
  typed.value = undefined
  refused.value = false
}
</script>

<template>
  <input
    :id="id"
    class="number"
    inputmode="decimal"
    autocomplete="off"
    :value="typed ?? show(value) + (unit ?? '')"
    :aria-invalid="refused"
    :aria-describedby="refused ? `${id}-advice` : undefined"
    @focus="($event.target as HTMLInputElement).select()"
    @input="typed = ($event.target as HTMLInputElement).value"
    @keydown.enter="$event.isComposing || commit()"
    @keydown.esc="abandon"
    @blur="commit"
  />
  <p v-if="refused" :id="`${id}-advice`" class="fault" role="alert">{{ say(advice) }}</p>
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
