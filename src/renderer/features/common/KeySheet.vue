<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { keyName, menus } from './command'
import { usePreferences } from './preferences'
import { commandGroups } from './registry'
import { useWindowLayout } from './window-layout'
import { gestureHelp, presentingHelp, words } from './words'

const OR = { en: ' or ', zh: ' 或 ' }

/** The system's own keys, which no command of the page has. */
const clipboardHelp = {
  label: { en: 'Cut, copy, paste in the strip', zh: '在讲座栏中剪切、复制、粘贴' },
  keys: `${keyName('Mod+KeyX')}, C, V`,
}

const dialog = useTemplateRef('dialog')
const layout = useWindowLayout()
const { say } = usePreferences()
onMounted(() => dialog.value?.showModal())

const keysIn = (...names: (keyof typeof menus)[]) =>
  commandGroups()
    .flatMap(({ menu, commands }) => (menu && names.includes(menu) ? commands : []))
    .flatMap(({ label, keys, unlisted }) =>
      keys && !unlisted ? [{ label, keys: keys.map(keyName).join(say(OR)) }] : [],
    )

const sections = computed(() => [
  { heading: menus.present, entries: [...keysIn('present'), ...presentingHelp] },
  { heading: menus.lecture, entries: [...keysIn('lecture'), clipboardHelp] },
  { heading: menus.scene, entries: [...keysIn('scene'), ...gestureHelp] },
  { heading: menus.panels, entries: keysIn('panels') },
  { heading: menus.file, entries: keysIn('file') },
  { heading: menus.edit, entries: keysIn('edit') },
  { heading: menus.view, entries: keysIn('view', 'help') },
])
</script>

<template>
  <dialog ref="dialog" data-passive :aria-label="say(words.keys)" @close="layout.keySheet = false">
    <header>
      <h2>{{ say(words.keys) }}</h2>
      <button @click="dialog?.close()">{{ say(words.dismiss) }}</button>
    </header>
    <div class="sections">
      <section v-for="{ heading, entries } in sections" :key="heading.en">
        <h3>{{ say(heading) }}</h3>
        <dl>
          <div v-for="{ label, keys } in entries" :key="label.en">
            <dt>{{ say(label) }}</dt>
            <dd>{{ keys }}</dd>
          </div>
        </dl>
      </section>
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  width: 84em;
  max-width: 96vw;
  max-height: 96vh;
}

header,
dl div {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 1em;
}

.sections {
  padding-top: 0.6em;
  columns: 17em;
  column-gap: 1.6em;
}

section {
  padding-bottom: 0.7em;
}

h3 {
  padding-bottom: 0.2em;
  font-size: 1.05em;
  break-after: avoid;
}

dl div {
  gap: 0.6em;
  padding: 0.12em 0;
  border-top: 1px solid var(--grid);
  break-inside: avoid;
}

dd {
  flex-shrink: 0;
  color: var(--accent);
  font-weight: 650;
}
</style>
