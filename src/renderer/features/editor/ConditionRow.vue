<script setup lang="ts">
import { computed } from 'vue'
import { meets } from '@shared/document/answer-marking'
import type { Condition } from '@shared/document/task'
import { quantityNamed } from '../../chapters/quantities'
import IconButton from '../common/IconButton.vue'
import { usePreferences } from '../common/preferences'
import { readingWords } from '../homework/goal-words'
import type { ConditionState } from '../homework/marking'
import TaskNumber from './TaskNumber.vue'
import { relationNames, words } from './students-words'

/** `offered` has a state for each quantity of the slide. */
const { state, offered } = defineProps<{ number: number; state: ConditionState; offered: ConditionState[] }>()
const emit = defineEmits<{ change: [condition: Condition]; remove: [] }>()
const { say } = usePreferences()

const condition = computed(() => state.condition)
const quantity = computed(() => quantityNamed(condition.value.quantity))
const change = (changes: Partial<Condition>) => emit('change', { ...condition.value, ...changes })
const valueOf = ({ target }: Event) => (target as HTMLSelectElement).value

/** The condition's own quantity is listed even if the slide does not show it. */
const options = computed(() => {
  const isOffered = offered.some((each) => each.condition.quantity === condition.value.quantity)
  return [...offered, ...(isOffered ? [] : [state])].map((each) => {
    const id = each.condition.quantity
    const label = quantityNamed(id)?.label
    const name = label ? say(label) : id
    const hasValue = id !== condition.value.quantity && each.reading.state === 'known'
    return { id, text: hasValue ? `${name} (${say(readingWords(each))})` : name }
  })
})

function chooseQuantity(id: string): void {
  const keepsTest = quantityNamed(id)?.kind === quantity.value?.kind
  change(keepsTest ? { quantity: id } : { ...offered.find((each) => each.condition.quantity === id)?.condition })
}
</script>

<template>
  <div class="condition" :data-condition="number">
    <div class="row">
      <select
        data-control="quantity"
        :aria-label="say(words.quantity(number))"
        @change="chooseQuantity(valueOf($event))"
      >
        <option v-for="{ id, text } in options" :key="id" :value="id" :selected="id === condition.quantity">
          {{ text }}
        </option>
      </select>
      <IconButton icon="close" :label="words.removeCondition(number)" @click="emit('remove')" />
    </div>
    <div class="row">
      <select
        v-if="quantity?.kind === 'yes-no'"
        data-control="relation"
        :aria-label="say(words.relation(number))"
        :value="meets(1, condition) ? 1 : 0"
        @change="change({ is: 'equal', value: Number(valueOf($event)), tolerance: 0 })"
      >
        <option :value="1">{{ say(words.mustHold) }}</option>
        <option :value="0">{{ say(words.mustFail) }}</option>
      </select>
      <template v-else>
        <select
          data-control="relation"
          :aria-label="say(words.relation(number))"
          :value="condition.is"
          @change="change({ is: valueOf($event) as Condition['is'] })"
        >
          <option v-for="(name, id) in relationNames" :key="id" :value="id">{{ say(name) }}</option>
        </select>
        <TaskNumber
          data-control="bound"
          :label="words.bound(number)"
          :value="condition.value"
          @enter="change({ value: $event ?? 0 })"
        />
        <template v-if="condition.is === 'equal'">
          ±
          <TaskNumber
            data-control="bound-tolerance"
            is-tolerance
            :label="words.tolerance"
            :value="condition.tolerance"
            @enter="change({ tolerance: $event ?? 0 })"
          />
        </template>
        {{ quantity?.unit }}
      </template>
      <span class="now" :class="{ wordy: 'reason' in state.reading }" data-now
        >{{ say(words.now(readingWords(state))) }} {{ state.isMet ? '✓' : '' }}</span
      >
    </div>
  </div>
</template>

<style scoped>
.condition {
  display: grid;
  gap: 0.3em;
  padding-left: 0.5em;
  border-left: 3px solid var(--grid);
}

.row {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.3em 0.4em;
}

[data-control='quantity'] {
  flex: 1 1 0;
  text-overflow: ellipsis;
}

.now {
  min-width: 6.5em;
  margin-left: auto;
  color: var(--muted);
  text-align: right;
}

.wordy {
  flex-basis: 100%;
  text-align: left;
}
</style>
