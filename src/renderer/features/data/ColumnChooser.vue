<script setup lang="ts">
import { computed, onMounted, reactive, ref, useTemplateRef } from 'vue'
import { clamp } from '@shared/base/numbers'
import type { Candidate } from '@shared/data/candidates'
import { dataLimits } from '@shared/data/common/limits'
import { type Role, roles, roleSymbols } from '@shared/data/common/roles'
import type { RoleQuestion } from '@shared/data/load'
import { usePreferences } from '../common/preferences'
import { words } from '../common/words'
import type { ColumnAnswer, Reading } from './dialogs'
import { countIn, lagField } from './count'
import CountField from './CountField.vue'

const { question, reading } = defineProps<{ question: RoleQuestion; reading: Reading }>()
const emit = defineEmits<{ answer: [answer: ColumnAnswer] }>()
const { say } = usePreferences()
const dialog = useTemplateRef('dialog')
onMounted(() => dialog.value?.showModal())

const { z = [], h = [], zNext = [], hNext = [] } = reading.choice ?? {}
const chosen = reactive<Record<Role, string[]>>({ z, h, zNext, hNext })
const has = (role: Role) => chosen[role].length > 0

const typedLag = ref(String(reading.lag ?? ''))
const maxLag = computed(() => {
  const [first] = chosen.h
  const found = question.candidates.find(({ name, columns }) => name === first || columns.includes(first))
  return found ? clamp(found.rows - dataLimits.minRows, 1, (found.steps ?? found.rows) - 1) : dataLimits.rows
})
const usesLag = computed(() => !has('hNext') && typedLag.value.trim() !== '')
const lag = computed(() => (usesLag.value ? countIn(typedLag.value, maxLag.value) : undefined))

const complete = computed(
  () => has('h') && has('zNext') === (has('z') && has('hNext')) && (!usesLag.value || !!lag.value),
)

function accept(): void {
  const [z, zNext, hNext] = (['z', 'zNext', 'hNext'] as const).map((role) =>
    has(role) ? [...chosen[role]] : undefined,
  )
  emit('answer', { choice: { z, h: [...chosen.h], zNext, hNext }, lag: lag.value })
}

const shapeOf = ({ rows, steps, columns }: Candidate) =>
  [...(steps ? [rows / steps, steps] : [rows]), Math.max(1, columns.length)].join(' × ')

const own = {
  title: { en: 'Which is z, and which is h?', zh: '哪些是 z，哪些是 h？' },
  advice: {
    en: 'Hold Shift or Ctrl to choose several. z′ and h′ are optional. With no true z, choose h and give h′ or a lag.',
    zh: '按住 Shift 或 Ctrl 可多选。z′ 和 h′ 可不选。若没有真实的 z，请选择 h，并给出 h′ 或间隔。',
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
            <template v-for="candidate in question.candidates" :key="candidate.name">
              <option :value="candidate.name">{{ candidate.name }} ({{ shapeOf(candidate) }})</option>
              <template v-if="candidate.columns.length > 1">
                <option v-for="column in candidate.columns" :key="column" class="column" :value="column">
                  {{ column }}
                </option>
              </template>
            </template>
          </select>
        </label>
      </div>
      <p class="advice">{{ say(own.advice) }}</p>
      <CountField v-model="typedLag" :field="lagField" :max="maxLag" :disabled="has('hNext')" />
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
