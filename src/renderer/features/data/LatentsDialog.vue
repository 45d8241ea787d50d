<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { grouped } from '@shared/base/numbers'
import type { PairsOutline } from '@shared/data/observations/load'
import { usePreferences } from '../common/preferences'
import { words } from '../common/words'
import { countIn } from './count'
import CountField from './CountField.vue'

const { outline, initial, mayJudge } = defineProps<{ outline: PairsOutline; initial: number; mayJudge: boolean }>()
const emit = defineEmits<{ answer: [answer: number | 'judge' | undefined] }>()
const { say } = usePreferences()
const dialog = useTemplateRef('dialog')
onMounted(() => dialog.value?.showModal())

const typed = ref(String(initial))
const latents = computed(() => countIn(typed.value, outline.maxDimension))

const [rows, size, arrays] = [grouped(outline.rows), outline.shape.join('×') || 1, outline.arrays.join(', ')]
const own = {
  title: { en: 'How many latents should be learned?', zh: '要学习多少个潜变量？' },
  found: {
    en: `${outline.source} (${arrays}): ${rows} pairs of ${size} numbers.`,
    zh: `${outline.source}（${arrays}）：${rows} 个样本对，每个观测 ${size} 个数。`,
  },
  field: {
    id: 'latents',
    label: { en: 'Latents', zh: '潜变量' },
    advice: { en: 'One for each thing that changes in your world.', zh: '你的世界里有几样东西在变，就填几。' },
  },
  judge: { en: 'Judge as z and h instead', zh: '改为按 z 和 h 评判' },
  accept: { en: 'Learn', zh: '学习' },
}
</script>

<template>
  <dialog ref="dialog" :aria-label="say(own.title)" @close="emit('answer', undefined)">
    <form class="stack" @submit.prevent="emit('answer', latents)">
      <h2>{{ say(own.title) }}</h2>
      <p>{{ say(own.found) }}</p>
      <CountField v-model="typed" :field="own.field" :max="outline.maxDimension" />
      <div class="buttons">
        <button v-if="mayJudge" type="button" data-control="judge" @click="emit('answer', 'judge')">
          {{ say(own.judge) }}
        </button>
        <button type="button" @click="dialog?.close()">{{ say(words.cancel) }}</button>
        <button class="primary" data-control="learn" :disabled="!latents">{{ say(own.accept) }}</button>
      </div>
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  width: 36em;
  overflow-wrap: anywhere;
}
</style>
