<script setup lang="ts">
import { computed, shallowReactive, shallowRef, useId, watch } from 'vue'
import type { Phrase } from '@shared/base/phrase'
import { describeError } from '@shared/base/problem'
import { parseEntry } from '@shared/formula/matrix-text'
import type { CellsControl } from '../../figure/controls'
import { usePreferences } from '../common/preferences'
import { enterCell } from './cell-entry'
import CellBox from './CellBox.vue'
import { useScene } from './scene-store'

const { control } = defineProps<{ control: CellsControl }>()
const scenes = useScene()
const { say } = usePreferences()
const id = useId()

const refusals = shallowReactive(new Map<string, Phrase | undefined>())
const pasteFault = shallowRef<Phrase>()
const held = shallowRef<number[]>()
const cells = computed(() => control.rows.flat().map((cell, i) => ({ ...cell, value: held.value?.[i] ?? cell.value })))
const note = computed(() => (held.value ? control.joint?.waiting : control.note))
const fault = computed(() => pasteFault.value ?? cells.value.map((cell) => refusals.get(cell.id)).find(Boolean))
const dropPasteFault = () => (pasteFault.value = undefined)
watch(
  () => scenes.lastChange,
  () => (pasteFault.value = held.value = undefined),
  { flush: 'sync' },
)

function enter(index: number, value: number): void {
  const entry = enterCell(control, held.value, index, value)
  held.value = entry.held
  if (entry.edit) scenes.edit(entry.edit)
}

/** One entry goes into its cell as usual. Anything more is taken for the whole matrix. */
function paste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  const isOneEntry = !/[\s;,&]/.test(text.trim()) || (!/\d\s+[-−\d]/.test(text) && parseEntry(text) !== undefined)
  if (!control.paste || isOneEntry) return
  event.preventDefault()
  try {
    const edit = control.paste(text)
    // What was typed in the cell would otherwise be entered over the pasted matrix.
    scenes.replace(edit)
  } catch (error) {
    pasteFault.value = describeError(error)
  }
}
</script>

<template>
  <div role="group" :aria-label="say(control.label)" :data-control="control.id" @paste="paste" @input="dropPasteFault">
    <div class="cells" :style="{ '--columns': control.rows[0].length }">
      <CellBox
        v-for="(cell, i) in cells"
        :key="cell.id"
        :cell="cell"
        :labelled="control.labelled"
        :advice="`${id}-advice`"
        @enter="enter(i, $event)"
        @refuse="refusals.set(cell.id, $event)"
      />
    </div>
    <p v-if="fault" :id="`${id}-advice`" class="fault" role="alert">{{ say(fault) }}</p>
    <p v-else-if="note" class="note" role="status">{{ say(note) }}</p>
  </div>
</template>

<style scoped>
.cells {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 0.2em;
}

p {
  margin-top: 0.3em;
}

.note {
  color: var(--muted);
  font-size: 0.92em;
}
</style>
