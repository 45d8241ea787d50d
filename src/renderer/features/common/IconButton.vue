<script setup lang="ts">
import type { Phrase } from '@shared/base/phrase'
import type { IconName } from './icons'
import LineIcon from './LineIcon.vue'
import { usePreferences } from './preferences'

defineProps<{ icon: IconName; label: Phrase }>()
const { say } = usePreferences()
</script>

<template>
  <button :aria-label="say(label)" :title="say(label)"><LineIcon :icon="icon" /></button>
</template>
