<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { usePreferences } from '../common/preferences'
import { words } from '../common/words'
import NotesView from '../lecture/NotesView.vue'
import { glossaryWords, useGlossary } from './store'
import { mainSymbols } from './symbols'
import { terms } from './terms'

const dialog = useTemplateRef('dialog')
const glossary = useGlossary()
const { say } = usePreferences()
watch(dialog, (element) => element?.showModal())
</script>

<template>
  <dialog
    v-if="glossary.isOpen"
    ref="dialog"
    data-passive
    data-control="glossary-sheet"
    :aria-label="say(glossaryWords.glossary)"
    @close="glossary.isOpen = false"
  >
    <header>
      <h2>{{ say(glossaryWords.glossary) }}</h2>
      <button @click="dialog?.close()">{{ say(words.dismiss) }}</button>
    </header>
    <div class="sections" role="region" tabindex="0" :aria-label="say(glossaryWords.terms)">
      <section>
        <h3>{{ say(glossaryWords.terms) }}</h3>
        <dl>
          <div v-for="{ term, meaning } in terms" :key="term.en" class="term">
            <dt>{{ say(term) }}</dt>
            <dd><NotesView :source="say(meaning)" /></dd>
          </div>
        </dl>
      </section>
      <section>
        <h3>{{ say(glossaryWords.symbols) }}</h3>
        <dl>
          <div v-for="{ tex, meaning } in mainSymbols" :key="tex" class="symbol">
            <dt><NotesView :source="`$${tex}$`" /></dt>
            <dd><NotesView :source="say(meaning)" /></dd>
          </div>
        </dl>
        <p class="advice">{{ say(glossaryWords.advice) }}</p>
      </section>
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  width: 78em;
  max-width: 96vw;
  max-height: 94dvh;
  padding-inline: min(1.5em, 4vw);
}

header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding-bottom: 0.5em;
}

.sections {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(26em, 100%), 1fr));
  gap: 1em 2em;
  overflow-y: auto;
}

h3 {
  padding-bottom: 0.2em;
  font-size: 1.05em;
}

dl > div {
  display: grid;
  grid-template-columns: 8.6em 1fr;
  align-items: baseline;
  gap: 0 0.6em;
  padding: 0.14em 0;
  border-top: 1px solid var(--grid);
}

dl > .symbol {
  grid-template-columns: 3.8em 1fr;
}

dt {
  color: var(--accent);
  font-weight: 650;
}

.advice {
  padding-top: 0.6em;
  color: var(--muted);
}

@media (max-width: 700px), (max-height: 480px) {
  dialog {
    font-size: 16px;
  }

  button {
    min-width: 44px;
    min-height: 44px;
  }

  dl > .term {
    grid-template-columns: 1fr;
    padding-block: 0.4em;
  }
}
</style>
