<script setup lang="ts">
import { computed } from 'vue'
import { isChosen, isVisible, movedInOrder, revealSteps } from '@shared/document/panels'
import { showEverything, showPanel, toggleEnlarged } from '../../chapters/panel-edits'
import { moveInReveal, setRevealing } from '../../chapters/reveal'
import { partNames } from '../../figure/layout/bands'
import IconButton from '../common/IconButton.vue'
import { usePreferences } from '../common/preferences'
import { usePanels } from './panel-store'
import { panelWords } from './panel-words'
import { useScene } from './scene-store'

const [scenes, panels] = [useScene(), usePanels()]
const { say } = usePreferences()

const rows = computed(() => {
  const { choice, list, hasSteps } = panels
  const steps = hasSteps ? [] : revealSteps(choice)
  return list.map(({ id, name }) => {
    const at = steps.findIndex((step) => step.includes(id))
    const canMove = (by: -1 | 1) => movedInOrder(steps, id, by) !== steps
    const turn = at >= 0 && { number: at + 1, earlier: canMove(-1), later: canMove(1) }
    return { id, name, chosen: isChosen(choice, id), visible: isVisible(choice, id), turn }
  })
})
</script>

<template>
  <details data-control="panels">
    <summary>{{ say(panelWords.panels) }}</summary>
    <div class="list">
      <label data-panel="headline">
        <input type="checkbox" :checked="panels.choice.headline !== false" @change="panels.togglePart('headline')" />
        {{ say(partNames.headline) }}
      </label>
      <div v-for="{ id, name, chosen, visible, turn } in rows" :key="id" class="row" :data-panel="id">
        <label :class="{ quiet: !visible }">
          <input type="checkbox" :checked="chosen" @change="scenes.edit(showPanel(id, !chosen))" />
          {{ say(name) }}
        </label>
        <template v-if="turn">
          <IconButton
            icon="previous"
            data-move="earlier"
            :label="panelWords.earlier(name)"
            :aria-disabled="!turn.earlier"
            @click="turn.earlier && scenes.edit(moveInReveal(id, -1))"
          />
          <b data-turn>{{ turn.number }}</b>
          <IconButton
            icon="next"
            data-move="later"
            :label="panelWords.later(name)"
            :aria-disabled="!turn.later"
            @click="turn.later && scenes.edit(moveInReveal(id, 1))"
          />
        </template>
        <IconButton
          data-enlarge
          :icon="id === panels.enlarged ? 'shrink' : 'enlarge'"
          :label="id === panels.enlarged ? panelWords.return : panelWords.enlarge(name)"
          :class="{ primary: id === panels.enlarged }"
          @click="scenes.edit(toggleEnlarged(id))"
        />
      </div>
      <label data-panel="footer">
        <input type="checkbox" :checked="panels.choice.footer !== false" @change="panels.togglePart('footer')" />
        {{ say(partNames.footer) }}
      </label>
      <label class="field reveal" data-control="reveal">
        {{ say(panelWords.reveal) }}
        <input
          type="checkbox"
          role="switch"
          :checked="!!panels.choice.reveal"
          @change="scenes.edit(setRevealing(!panels.choice.reveal))"
        />
      </label>
      <p v-if="panels.choice.reveal" class="quiet hint">
        {{ say(panels.hasSteps ? panelWords.stepsHint : panelWords.revealHint) }}
      </p>
      <slot />
    </div>
  </details>
  <button v-if="panels.isPartial" data-control="show-all" @click="scenes.edit(showEverything)">
    {{ say(panelWords.showAll) }}
  </button>
</template>

<style scoped>
.list {
  display: grid;
  gap: 0.15em;
}

.row,
label:not(.field) {
  display: flex;
  align-items: center;
  min-height: 1.85em;
}

.row label {
  flex: 1;
  line-height: 1.1;
}

input {
  flex: none;
}

.row button {
  padding: 0.2em 0.35em;
}

.row button:not(.primary, :hover) {
  border-color: transparent;
  background: none;
}

[aria-disabled='true'] {
  opacity: 0.35;
  cursor: default;
}

b {
  color: var(--accent);
}

.reveal {
  margin-top: 0.3em;
  padding-top: 0.5em;
  border-top: 1px solid var(--grid);
}

.quiet {
  color: var(--muted);
}

.hint {
  font-size: 0.94em;
}
</style>
