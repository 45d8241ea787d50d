<script setup lang="ts">
import { computed, useId } from 'vue'
import { clamp } from '@shared/base/numbers'
import { readout } from '@shared/base/readout'
import type { NumberControl } from '../../figure/controls'
import NumberBox from '../common/NumberBox.vue'
import { usePreferences } from '../common/preferences'
import { useScene } from './scene-store'

const { control } = defineProps<{ control: NumberControl }>()
const scenes = useScene()
const { say } = usePreferences()
const id = useId()

const track = computed(() => {
  const { min, max, decimals, scale } = control
  const value = clamp(control.value, min, max)
  if (scale !== 'log') return { min, max, value, step: control.step ?? 10 ** -decimals }
  return {
    min: Math.log10(min),
    max: Math.log10(max),
    value: Math.log10(value),
    step: Math.log10(max / min) / 60,
  }
})

function slideTo(event: Event): void {
  const position = (event.target as HTMLInputElement).valueAsNumber
  const value = control.scale === 'log' ? Number((10 ** position).toPrecision(2)) : position
  scenes.edit(control.set(clamp(Number(value.toFixed(control.decimals)), control.min, control.max)), id)
}
</script>

<template>
  <div class="field" :data-control="control.id">
    <label :id="`${id}-label`" :for="id">{{ say(control.label) }}</label>
    <NumberBox
      :id="id"
      :value="control.value"
      :min="(control.typed ?? control).min"
      :max="(control.typed ?? control).max"
      :decimals="control.decimals"
      :unit="control.unit"
      :last-change="scenes.lastChange"
      @enter="$event === control.value || scenes.edit(control.set($event))"
    />
    <input
      v-if="control.scale !== 'plain'"
      type="range"
      :min="track.min"
      :max="track.max"
      :step="track.step"
      :value="track.value"
      :aria-labelledby="`${id}-label`"
      :aria-valuetext="readout(control.value, control.decimals)"
      @input="slideTo"
      @change="scenes.endGesture"
    />
  </div>
</template>
