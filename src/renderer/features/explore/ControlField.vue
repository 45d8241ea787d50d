<script setup lang="ts">
import type { ChoiceControl, Control } from '../../figure/controls'
import ChoiceField from '../common/ChoiceField.vue'
import { usePreferences } from '../common/preferences'
import CellsField from './CellsField.vue'
import { useFigure } from './figure-store'
import NumberField from './NumberField.vue'
import { useScene } from './scene-store'
import TextField from './TextField.vue'

defineProps<{ control: Control }>()
const scenes = useScene()
const figures = useFigure()
const { say } = usePreferences()

function choose({ options }: ChoiceControl, id: string): void {
  const option = options.find((candidate) => candidate.id === id)
  if (option) scenes.edit(option.edit)
}
</script>

<template>
  <NumberField v-if="control.type === 'number'" :control="control" />
  <TextField v-else-if="control.type === 'text'" :control="control" />
  <CellsField v-else-if="control.type === 'cells'" :control="control" />
  <ChoiceField
    v-else-if="control.type === 'choice'"
    :data-control="control.id"
    :label="control.label"
    :value="control.value"
    :options="control.options"
    :layout="control.layout"
    @choose="choose(control, $event)"
  />
  <label v-else-if="control.type === 'toggle'" class="field" :data-control="control.id">
    {{ say(control.label) }}
    <input
      type="checkbox"
      role="switch"
      :checked="control.value"
      @change="scenes.edit(control.set(($event.target as HTMLInputElement).checked))"
    />
  </label>
  <div v-else-if="control.type === 'buttons'" class="buttons">
    <button
      v-for="button in control.buttons"
      :key="button.id"
      :data-control="button.id"
      :class="{ primary: button.primary }"
      :disabled="button.disabled"
      :title="button.key?.replace('Key', '')"
      @click="figures.press(button)"
    >
      {{ say(button.label) }}
    </button>
  </div>
</template>
