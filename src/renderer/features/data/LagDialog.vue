<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { dataLimits } from '@shared/data/common/limits'
import { usePreferences } from '../common/preferences'
import { words } from '../common/words'
import { countIn, lagField } from './count'
import CountField from './CountField.vue'

const { initial, needsFiles } = defineProps<{ initial: number; needsFiles: boolean }>()
const emit = defineEmits<{ answer: [lag: number | undefined] }>()
const { say } = usePreferences()
const dialog = useTemplateRef('dialog')
onMounted(() => dialog.value?.showModal())

const typed = ref(String(initial))
const lag = computed(() => countIn(typed.value, dataLimits.rows))

const own = {
  title: { en: 'How far apart is a pair?', zh: '样本对相隔多少步？' },
  needsFiles: {
    en: 'A figure does not keep its files, so choose them next.',
    zh: '图中不保存原始文件，接下来请选择文件。',
  },
  choose: { en: 'Choose the files…', zh: '选择文件…' },
  accept: { en: 'Measure again', zh: '重新测量' },
}
</script>

<template>
  <dialog ref="dialog" :aria-label="say(own.title)" @close="emit('answer', undefined)">
    <form class="stack" @submit.prevent="emit('answer', lag)">
      <h2>{{ say(own.title) }}</h2>
      <CountField v-model="typed" :field="lagField" :max="dataLimits.rows" />
      <p v-if="needsFiles">{{ say(own.needsFiles) }}</p>
      <div class="buttons">
        <button type="button" @click="dialog?.close()">{{ say(words.cancel) }}</button>
        <button class="primary" data-control="measure" :disabled="!lag">
          {{ say(needsFiles ? own.choose : own.accept) }}
        </button>
      </div>
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  width: 36em;
}
</style>
