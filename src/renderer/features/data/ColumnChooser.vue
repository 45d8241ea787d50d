<script setup lang="ts">
import { computed, onMounted, reactive, useTemplateRef } from 'vue'
import { type Role, roles, roleSymbols } from '@shared/data/common/roles'
import type { RoleQuestion } from '@shared/data/load'
import { usePreferences } from '../common/preferences'
import { words } from '../common/words'
import type { ColumnAnswer } from './ask-columns'

const { question } = defineProps<{ question: RoleQuestion }>()
const emit = defineEmits<{ answer: [answer: ColumnAnswer] }>()
const { say } = usePreferences()
const dialog = useTemplateRef('dialog')
onMounted(() => dialog.value?.showModal())

const chosen = reactive<Record<Role, string[]>>({ z: [], h: [], zNext: [], hNext: [] })
const complete = computed(
  () => chosen.z.length > 0 && chosen.h.length > 0 && !chosen.zNext.length === !chosen.hNext.length,
)

function accept(): void {
  const [z, h, zNext, hNext] = roles.map((role) => [...chosen[role]])
  emit('answer', zNext.length > 0 ? { z, h, zNext, hNext } : { z, h })
}

const own = {
  title: { en: 'Which is z, and which is h?', zh: '哪些是 z，哪些是 h？' },
  advice: {
    en: 'Hold Shift or Ctrl to choose several. z′ and h′ are optional.',
    zh: '按住 Shift 或 Ctrl 可多选。z′ 和 h′ 可不选。',
  },
  more: { en: 'Add another file…', zh: '再添加一个文件…' },
  accept: { en: 'Measure', zh: '开始测量' },
}
</script>

<template>
  <dialog ref="dialog" data-control="columns" :aria-label="say(own.title)" @close="emit('answer', undefined)">
    <div class="stack">
      <h2>{{ say(own.title) }}</h2>
      <p>{{ say(question.cause) }}</p>
      <div class="roles">
        <label v-for="role in roles" :key="role">
          <b>{{ roleSymbols[role] }}</b>
          <select v-model="chosen[role]" multiple size="10" :data-role="role">
            <template v-for="{ name, rows, columns } in question.candidates" :key="name">
              <option :value="name">{{ name }} ({{ rows }} × {{ Math.max(1, columns.length) }})</option>
              <template v-if="columns.length > 1">
                <option v-for="column in columns" :key="column" class="column" :value="column">{{ column }}</option>
              </template>
            </template>
          </select>
        </label>
      </div>
      <p class="advice">{{ say(own.advice) }}</p>
      <div class="buttons">
        <button @click="emit('answer', 'more files')">{{ say(own.more) }}</button>
        <button @click="dialog?.close()">{{ say(words.cancel) }}</button>
        <button class="primary" data-control="measure" :disabled="!complete" @click="accept">
          {{ say(own.accept) }}
        </button>
      </div>
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  width: 54em;
}

.roles {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 0.8em;
}

select {
  width: 100%;
}

.column {
  padding-left: 1.2em;
}

.advice {
  color: var(--muted);
}
</style>
