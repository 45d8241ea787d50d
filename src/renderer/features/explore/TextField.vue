<script setup lang="ts">
import { computed, useId } from 'vue'
import type { TextControl } from '../../figure/controls'
import type { Refusal } from '../common/draft'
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

function offerFor(typed: string): Refusal | undefined {
  const message = control.offer?.(typed)
  return message && { message, isOffer: true }
}

function finish(): void {
  if (control.finish) scenes.edit(control.finish, id)
  scenes.endGesture()
}

const { text, refusal, agree, listeners } = useInputBox({
  text: () => control.value,
  judge: (typed, agreed) =>
    control.check(typed) ?? (agreed ? undefined : offerFor(typed)) ?? probe((ask) => control.probe?.(typed, ask)),
  take: (typed) => scenes.edit(control.set(typed), id),
  live: { mayBeUnfinished: (typed) => !!control.mayBeUnfinished?.(typed), finish },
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
      :aria-invalid="!!refusal && !refusal.isOffer"
      :aria-describedby="refusal && `${id}-fault`"
      @keydown.enter.exact="$event.isComposing || $event.preventDefault()"
      v-on="listeners"
    />
    <!-- The press leaves the focus in the box, so that typing can go on. -->
    <button
      v-if="refusal?.isOffer"
      :id="`${id}-fault`"
      class="offer"
      data-control="offer"
      @mousedown.prevent
      @click="agree"
    >
      {{ say(refusal.message) }}
    </button>
    <p v-else-if="refusal" :id="`${id}-fault`" class="fault" role="alert">
      <samp v-if="excerpt"
        >{{ excerpt[0] }}<mark>{{ excerpt[1] }}</mark
        >{{ excerpt[2] }}</samp
      >
      {{ say(refusal.message) }}
    </p>
  </div>
</template>

<style scoped>
.offer {
  grid-column: 1 / -1;
  margin-block: 0.3em;
  color: var(--accent);
}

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
