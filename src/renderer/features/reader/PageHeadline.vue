<script setup lang="ts">
import { useElementSize, useWindowSize } from '@vueuse/core'
import { ref, useTemplateRef, watch } from 'vue'
import { usePreferences } from '../common/preferences'
import NotesView from '../lecture/NotesView.vue'

defineProps<{ text: string }>()
const preferences = usePreferences()

// A finding changes as the student drags. It keeps the most room that it has needed, or the figure would jump about.
const { height } = useElementSize(useTemplateRef<HTMLElement>('words'))
const tallest = ref(0)
watch(height, (now) => (tallest.value = Math.max(now, tallest.value)))
watch([useWindowSize().width, () => preferences.language], () => (tallest.value = 0))
</script>

<template>
  <div class="headline" role="heading" aria-level="1" :style="{ minHeight: `${tallest}px` }">
    <NotesView ref="words" :source="text" is-headline />
  </div>
</template>

<style scoped>
.headline {
  font-size: clamp(1.35rem, 1rem + 1.1vw, 1.7rem);
  font-weight: 700;
  letter-spacing: -0.01em;
}

.headline .markdown {
  line-height: 1.22;
}
</style>
