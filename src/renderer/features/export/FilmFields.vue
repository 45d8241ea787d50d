<script setup lang="ts">
import { useId } from 'vue'
import { verbatim } from '@shared/base/phrase'
import ChoiceField from '../common/ChoiceField.vue'
import NumberBox from '../common/NumberBox.vue'
import { usePreferences } from '../common/preferences'
import { filmSeconds } from './films'
import { useExport } from './store'
import { words } from './words'

const exports = useExport()
const { choices } = exports
const { say } = usePreferences()
const id = useId()

const asOptions = (labels: string[]) => labels.map((label) => ({ id: label.toLowerCase(), label: verbatim(label) }))
</script>

<template>
  <ChoiceField
    data-control="export-film"
    :label="words.film"
    :value="exports.request.video?.film.label.en ?? ''"
    :options="exports.films.map(({ label }) => ({ id: label.en, label }))"
    @choose="choices.film = $event"
  />
  <div class="field" data-control="export-seconds">
    <label :for="id">{{ say(words.seconds) }}</label>
    <NumberBox
      :id="id"
      :value="exports.request.video?.seconds ?? 0"
      v-bind="filmSeconds"
      :decimals="1"
      @enter="choices.seconds = $event"
    />
  </div>
  <ChoiceField
    data-control="export-rate"
    :label="words.frameRate"
    :value="String(choices.frameRate)"
    :options="asOptions(['24', '25', '30', '60'])"
    @choose="choices.frameRate = Number($event)"
  />
  <ChoiceField
    data-control="export-container"
    :label="words.container"
    :value="choices.container"
    :options="asOptions(['MP4', 'WebM'])"
    @choose="Object.assign(choices, { container: $event })"
  />
</template>
