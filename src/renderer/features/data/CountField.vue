<script setup lang="ts">
import { computed, useId } from 'vue'
import { grouped } from '@shared/base/numbers'
import { usePreferences } from '../common/preferences'
import { countIn, type Field } from './count'

const { field, max, disabled } = defineProps<{ field: Field; max: number; disabled?: boolean }>()
const typed = defineModel<string>({ required: true })
const { say } = usePreferences()
const id = useId()

const isRefused = computed(() => !disabled && typed.value.trim() !== '' && !countIn(typed.value, max))
const refusal = computed(() => ({
  en: `Type a whole number from 1 to ${grouped(max)}.`,
  zh: `请输入 1 到 ${grouped(max)} 之间的整数。`,
}))
</script>

<template>
  <div class="count">
    <label :for="id">{{ say(field.label) }}</label>
    <input
      :id="id"
      v-model="typed"
      :data-control="field.id"
      inputmode="numeric"
      autocomplete="off"
      :disabled="disabled"
      :aria-invalid="isRefused"
      :aria-describedby="`${id}-advice`"
      @focus="($event.target as HTMLInputElement).select()"
    />
    <span v-if="isRefused" :id="`${id}-advice`" class="fault" role="alert">{{ say(refusal) }}</span>
    <span v-else :id="`${id}-advice`" class="advice">{{ say(field.advice) }}</span>
  </div>
</template>

<style scoped>
.count {
  display: grid;
  grid-template-columns: auto 5.6em 1fr;
  align-items: center;
  gap: 0.8em;
}

label {
  font-weight: bold;
}

.advice {
  color: var(--muted);
}
</style>
