<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { verbatim } from '@shared/base/phrase'
import { host } from '../../host'
import ChoiceField from '../common/ChoiceField.vue'
import { usePreferences } from '../common/preferences'
import { words as commonWords } from '../common/words'
import { useScene } from '../explore/scene-store'
import FilmFields from './FilmFields.vue'
import HandoutContents from './HandoutContents.vue'
import { type KindName, kinds } from './kinds'
import { exportLabel } from './open-dialog'
import PanelFields from './PanelFields.vue'
import PictureFields from './PictureFields.vue'
import { useExport } from './store'
import { aboutSlide, kindWords, words } from './words'

const dialog = useTemplateRef('dialog')
const [exports, scenes] = [useExport(), useScene()]
const { say } = usePreferences()

const offered = (Object.keys(kinds) as KindName[])
  .filter((id) => host.offers(kinds[id].call))
  .map((id) => ({ id, label: kindWords[id].label }))
const fields = computed(() => {
  const { fields, disabledReason } = kinds[exports.kind]
  return disabledReason?.(exports.request) ? [] : fields
})
const about = computed(() => (!scenes.hasFigure && aboutSlide[exports.kind]) || kindWords[exports.kind].about)
const wordForms = [
  { id: 'outlines', label: words.outlines },
  { id: 'text', label: words.text },
]

onMounted(() => {
  dialog.value?.showModal()
  dialog.value?.querySelector<HTMLElement>('input:checked')?.focus()
})

function start(): void {
  const refused = dialog.value?.querySelector<HTMLElement>('[aria-invalid=true]')
  if (refused) return refused.focus()
  dialog.value?.close()
  void exports.start()
}
</script>

<template>
  <dialog ref="dialog" :aria-label="say(words.title)">
    <form @submit.prevent="start">
      <h2>{{ say(words.title) }}</h2>
      <ChoiceField
        data-control="export-kind"
        layout="list"
        :label="words.what"
        :value="exports.kind"
        :options="offered"
        @choose="exports.kind = $event as KindName"
      />
      <div class="stack choices" :class="{ wide: !fields.includes('panels') }">
        <p aria-live="polite">{{ say(about) }}</p>
        <p v-if="exports.disabledReason" class="fault" role="alert">{{ say(exports.disabledReason) }}</p>
        <FilmFields v-if="fields.includes('film')" />
        <ChoiceField
          v-if="fields.includes('table')"
          data-control="export-table"
          :label="words.table"
          :value="exports.request.table ?? ''"
          :options="exports.tables.map((id) => ({ id, label: verbatim(id) }))"
          @choose="exports.choices.table = $event"
        />
        <label v-if="fields.includes('notes')" class="field" data-control="export-notes">
          {{ say(words.notes) }}
          <input v-model="exports.choices.notes" type="checkbox" />
        </label>
        <label
          v-if="fields.includes('students') && exports.hasStudentsText"
          class="field"
          data-control="export-students"
        >
          {{ say(words.students) }}
          <input v-model="exports.choices.students" type="checkbox" />
        </label>
        <label v-if="exports.hasInk && fields.length > 0" class="field" data-control="export-ink">
          {{ say(words.ink) }}
          <input v-model="exports.choices.ink" type="checkbox" />
        </label>
        <HandoutContents
          v-if="fields.includes('contents')"
          :lecture="exports.request.lecture"
          :notes="exports.choices.notes"
        />
        <PictureFields v-if="fields.includes('picture')" :opaque="kinds[exports.kind].opaque" />
        <ChoiceField
          v-if="fields.includes('words')"
          data-control="export-words"
          :label="words.svgWords"
          :value="exports.choices.svgText ? 'text' : 'outlines'"
          :options="wordForms"
          @choose="exports.choices.svgText = $event === 'text'"
        />
      </div>
      <PanelFields v-if="fields.includes('panels')" />
      <footer>
        <button type="button" @click="dialog?.close()">{{ say(commonWords.cancel) }}</button>
        <button class="primary" data-control="export-start" :disabled="!!exports.disabledReason">
          {{ say(exportLabel) }}
        </button>
      </footer>
    </form>
  </dialog>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: 12.5em 21em 25em;
  align-items: start;
  gap: 0.9em 1.4em;
}

.wide {
  grid-column: 2 / -1;
  max-width: 26em;
}

h2,
footer {
  grid-column: 1 / -1;
}

.choices :deep(.field:has(select)) {
  grid-template-columns: minmax(0, 1fr) 12.5em;
}

.choices :deep(.number) {
  border-color: var(--grid);
}

[aria-live] {
  color: var(--muted);
}

/* The top stays put, so that the list does not move under the pointer as the choices beside it change. */
dialog {
  margin-top: 14vh;
  max-height: 82vh;
}

footer {
  display: flex;
  justify-content: end;
  gap: 0.5em;
}

footer button {
  min-width: 6em;
}

@media (max-width: 900px) {
  form {
    display: flex;
    flex-direction: column;
    align-items: stretch;
  }
}
</style>
