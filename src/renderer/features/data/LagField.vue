<script setup lang="ts">
import { computed, useId } from 'vue'
import { grouped } from '@shared/base/numbers'
import { usePreferences } from '../common/preferences'
import { lagIn } from './lag'

const { max, disabled } = defineProps<{ max: number; disabled?: boolean }>()
const typed = defineModel<string>({ required: true })
const { say } = usePreferences()
const id = useId()

const isRefused = computed(() => !disabled && typed.value.trim() !== '' && !lagIn(typed.value, max))
const refusal = computed(() => ({
  en: `Type a whole number from 1 to ${grouped(max)}.`,
  zh: `请输入 1 到 ${grouped(max)} 之间的整数。`,
}))

const own = {
  label: { en: 'Lag', zh: '间隔' },
  advice: {
    en: 'If the rows are successive frames, those this far apart are paired.',
    zh: '若各行是连续的帧，则把相隔这么多行的两帧配成一对。',
  },
}
</script>

<template>
  <div class="lag">
    <label :for="id">{{ say(own.label) }}</label>
    <input
      :id="id"
      v-model="typed"
      data-control="lag"
      inputmode="numeric"
      autocomplete="off"
      :disabled="disabled"
      :aria-invalid="isRefused"
      :aria-describedby="`${id}-advice`"
      @focus="($event.target as HTMLInputElement).select()"
    />
    <span v-if="isRefused" :id="`${id}-advice`" class="fault" role="alert">{{ say(refusal) }}</span>
    <span v-else :id="`${id}-advice`" class="advice">{{ say(own.advice) }}</span>
  </div>
</template>

<style scoped>
.lag {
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
