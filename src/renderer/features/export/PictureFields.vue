<script setup lang="ts">
import { useId } from 'vue'
import { verbatim } from '@shared/base/phrase'
import { limits } from '@shared/base/validators'
import ChoiceField from '../common/ChoiceField.vue'
import NumberBox from '../common/NumberBox.vue'
import { usePreferences } from '../common/preferences'
import { words } from '../common/words'

/** `opaque` is for formats that keep no transparency. */
defineProps<{ opaque?: boolean }>()
const preferences = usePreferences()
const { say } = preferences
const id = useId()

const sizes = [
  { id: 'window', label: words.windowSize },
  { id: '1080p', label: verbatim('1080p') },
  { id: '4K', label: verbatim('4K') },
  { id: '4:3', label: verbatim('4:3') },
  { id: 'square', label: words.square },
  { id: 'custom', label: words.customSize },
]
const grounds = [
  { id: 'theme', label: words.asOnScreen },
  { id: 'light', label: words.light },
  { id: 'dark', label: words.dark },
  { id: 'transparent', label: words.transparent },
]
const inks = [
  { id: 'theme', label: words.asOnScreen },
  { id: 'dark', label: words.darkInk },
  { id: 'light', label: words.lightInk },
]
const sides = [
  { key: 'pictureWidth', label: words.width },
  { key: 'pictureHeight', label: words.height },
] as const
</script>

<template>
  <div class="stack">
    <ChoiceField
      data-control="picture-size"
      :label="words.size"
      :value="preferences.pictureSize"
      :options="sizes"
      @choose="Object.assign(preferences, { pictureSize: $event })"
    />
    <template v-if="preferences.pictureSize === 'custom'">
      <div v-for="{ key, label } in sides" :key="key" class="field" :data-control="key">
        <label :for="id + key">{{ say(label) }}</label>
        <NumberBox
          :id="id + key"
          :value="preferences[key]"
          v-bind="limits.imageSide"
          :decimals="0"
          @enter="preferences[key] = $event"
        />
      </div>
    </template>
    <ChoiceField
      data-control="picture-ground"
      :label="words.ground"
      :value="preferences.pictureGround"
      :options="grounds.filter((ground) => !opaque || ground.id !== 'transparent')"
      @choose="Object.assign(preferences, { pictureGround: $event })"
    />
    <ChoiceField
      v-if="preferences.pictureGround === 'transparent' && !opaque"
      data-control="picture-ink"
      :label="words.ink"
      :value="preferences.pictureInk"
      :options="inks"
      @choose="Object.assign(preferences, { pictureInk: $event })"
    />
  </div>
</template>
