<script setup lang="ts">
import { computed, ref, useId, watch } from 'vue'
import type { TextControl } from '../../figure/controls'
import { usePreferences } from '../common/preferences'
import { useScene } from './scene-store'

const EXCERPT = 14

const { control } = defineProps<{ control: TextControl }>()
const scenes = useScene()
const { say } = usePreferences()
const id = useId()

const typed = ref(control.value)
const fault = ref<ReturnType<TextControl['check']>>()
let sent = control.value

// Undo, or an opened scene, replaces the text; the echo of our own edit must not.
watch(
  () => control.value,
  (value) => {
    if (value !== sent) [typed.value, fault.value, sent] = [value, undefined, value]
  },
)

function onInput(): void {
  fault.value = control.check(typed.value)
  if (!fault.value) scenes.edit(control.set((sent = typed.value)), id)
}

const excerpt = computed(() => {
  const at = fault.value?.position ?? 0
  return [
    typed.value.slice(Math.max(0, at - EXCERPT), at),
    typed.value[at] ?? ' ',
    typed.value.slice(at + 1, at + EXCERPT),
  ]
})
</script>

<template>
  <div class="field" :data-control="control.id">
    <label :for="id">{{ say(control.label) }}</label>
    <textarea
      :id="id"
      v-model="typed"
      rows="2"
      :aria-invalid="!!fault"
      :aria-describedby="fault && `${id}-fault`"
      @input="($event as InputEvent).isComposing || onInput()"
      @blur="scenes.endGesture"
    />
    <p v-if="fault" :id="`${id}-fault`" class="fault" role="alert">
      <samp
        >{{ excerpt[0] }}<mark>{{ excerpt[1] }}</mark
        >{{ excerpt[2] }}</samp
      >
      {{ say(fault.message) }}
    </p>
  </div>
</template>

<style scoped>
samp {
  display: block;
  color: var(--ink);
  font: inherit;
  white-space: pre-wrap;
}

mark {
  padding: 0 0.15em;
  background: var(--bad);
  color: var(--ground);
}
</style>
