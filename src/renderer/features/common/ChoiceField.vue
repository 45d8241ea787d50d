<script setup lang="ts">
import { useId } from 'vue'
import type { Phrase } from '@shared/base/phrase'
import { usePreferences } from './preferences'

defineProps<{ label: Phrase; value: string; options: { id: string; label: Phrase }[]; layout?: 'row' | 'list' }>()
const emit = defineEmits<{ choose: [id: string] }>()
const { say } = usePreferences()
const id = useId()
</script>

<template>
  <div v-if="layout" class="options" :class="layout" role="radiogroup" :aria-label="say(label)">
    <label v-for="option in options" :key="option.id">
      <input
        type="radio"
        :name="id"
        :value="option.id"
        :checked="option.id === value"
        @change="emit('choose', option.id)"
      />
      {{ say(option.label) }}
    </label>
  </div>
  <div v-else class="field">
    <label :for="id">{{ say(label) }}</label>
    <select :id="id" @change="emit('choose', ($event.target as HTMLSelectElement).value)">
      <option v-for="option in options" :key="option.id" :value="option.id" :selected="option.id === value">
        {{ say(option.label) }}
      </option>
    </select>
  </div>
</template>

<style scoped>
.options {
  display: grid;
  padding: 3px;
  border-radius: 10px;
  background: var(--grid);
}

.row {
  grid-auto-flow: column;
  text-align: center;
}

.options label {
  position: relative;
  padding: 0.25em 0.55em;
  border-radius: 7px;
}

.options label:has(:checked) {
  background: var(--ground);
  color: var(--accent);
  font-weight: 650;
}

.options label:has(:focus-visible) {
  outline: 2px solid var(--accent);
}

.options input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}
</style>
