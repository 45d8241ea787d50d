<script setup lang="ts">
import { computed } from 'vue'
import { showPanel, toggleEnlarged } from '../../chapters/panel-edits'
import IconButton from '../common/IconButton.vue'
import { useFigure } from './figure-store'
import { overlayStyle } from './overlay'
import { usePanels } from './panel-store'
import { panelWords } from './panel-words'
import { useScene } from './scene-store'

const [scenes, figures, panels] = [useScene(), useFigure(), usePanels()]

/** The tools show on the panel that is pointed at, and stay on an enlarged one to show the way back. */
const target = computed(() => {
  const id = panels.enlarged ?? panels.pointed
  const [cell, panel] = [
    // A comparison has the panel twice.
    panels.enlarged ? figures.shown?.panels.find((each) => each.id === id) : panels.pointedPart,
    panels.list.find((each) => each.id === id),
  ]
  return cell && panel && figures.shown && { ...panel, style: overlayStyle(cell.box, figures.shown.framing) }
})
</script>

<template>
  <div v-if="target" class="place" :style="target.style">
    <div class="panel-tools" :class="{ enlarged: panels.enlarged }" :data-tools="target.id">
      <IconButton
        v-if="!panels.enlarged"
        icon="hide"
        data-hide
        tabindex="-1"
        :label="panelWords.hide(target.name)"
        @click="scenes.edit(showPanel(target.id, false))"
      />
      <IconButton
        data-enlarge
        tabindex="-1"
        :icon="panels.enlarged ? 'shrink' : 'enlarge'"
        :label="panels.enlarged ? panelWords.return : panelWords.enlarge(target.name)"
        @click="scenes.edit(toggleEnlarged(target.id))"
      />
    </div>
  </div>
</template>

<style scoped>
.place {
  position: absolute;
  pointer-events: none;
}

.panel-tools {
  position: absolute;
  right: 0;
  /* The tools keep clear of the panel's heading, if the panel is tall enough. */
  top: clamp(0px, 100% - 4em, 2.4em);
  display: flex;
  gap: 0.25em;
  pointer-events: auto;
}

.enlarged {
  top: -1.6em;
}

button {
  padding: 0.2em 0.4em;
  color: var(--muted);
}
</style>
