<script setup lang="ts">
import { computed, useId } from 'vue'
import type { TextControl } from '../../figure/controls'
import { useInputBox } from '../common/input-box'
import { usePreferences } from '../common/preferences'
import { useProbe } from './probe'
import { useScene } from './scene-store'

const EXCERPT = 14

const { control } = defineProps<{ control: TextControl }>()
const scenes = useScene()
const { say } = usePreferences()
const id = useId()
const probe = useProbe()

const { text, refusal, listeners } = useInputBox({
  text: () => control.value,
  judge: (typed) => control.check(typed) ?? probe((ask) => control.probe?.(typed, ask)),
  take: (typed) => scenes.edit(control.set(typed), id),
  live: { mayBeUnfinished: (typed) => !!control.mayBeUnfinished?.(typed), finish: scenes.endGesture },
  lastChange: () => scenes.lastChange,
})

const excerpt = computed(() => {
  const [typed, at] = [text.value, refusal.value?.position]
  if (at === undefined) return undefined
  return [typed.slice(Math.max(0, at - EXCERPT), at), typed[at] ?? ' ', typed.slice(at + 1, at + EXCERPT)]
})
</script>

<template>
  <div class="field" :data-control="control.id">
    <label :for="id">{{ say(control.label) }}</label>
    <textarea
      :id="id"
      :value="text"
      rows="2"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      :aria-invalid="!!refusal"
      :aria-describedby="refusal && `${id}-fault`"
      @keydown.enter.exact="$event.isComposing || $event.preventDefault()"
      v-on="listeners"
    />
    <p v-if="refusal" :id="`${id}-fault`" class="fault" role="alert">
      <samp v-if="excerpt"
        >{{ excerpt[0] }}<mark>{{ excerpt[1] }}</mark
        >{{ excerpt[2] }}</samp
      >
      {{ say(refusal.message) }}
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
