<script setup lang="ts">
import LineIcon from '../common/LineIcon.vue'
import { usePreferences } from '../common/preferences'
import { useLecture } from '../lecture/store'
import { useReader } from './store'
import { words } from './words'

defineEmits<{ contents: [] }>()
const [lectures, reader] = [useLecture(), useReader()]
const { say } = usePreferences()
</script>

<template>
  <nav
    class="bar"
    :style="{ '--progress': (lectures.position + 1) / lectures.slides.length }"
    :aria-label="say(words.pages)"
  >
    <button data-control="reader-back" :disabled="lectures.position === 0 && !reader.isAway" @click="reader.turn(-1)">
      <LineIcon icon="previous" />{{ say(words.back) }}
    </button>
    <button
      class="quiet"
      data-control="reader-contents"
      aria-haspopup="dialog"
      :title="say(words.contents)"
      @click="$emit('contents')"
    >
      <LineIcon icon="list" /><span class="spare">{{ say(words.contents) }}</span>
      <span data-position>{{ lectures.position + 1 }} / {{ lectures.slides.length }}</span>
    </button>
    <button class="quiet" data-control="reader-lab" :title="say(words.labHelp)" @click="reader.openLab">
      <LineIcon icon="flask" />{{ say(words.lab) }}
    </button>
    <button class="primary" data-control="reader-next" :disabled="!lectures.next" @click="reader.turn(1)">
      {{ say(words.next) }}<LineIcon icon="next" />
    </button>
  </nav>
</template>

<style scoped>
.bar {
  position: fixed;
  inset: auto 0 0;
  z-index: 2;
  display: flex;
  justify-content: space-between;
  gap: 2px;
  height: var(--foot);
  padding: 6px max(8px, env(safe-area-inset-right), 50vw - var(--measure) / 2) max(4px, env(safe-area-inset-bottom))
    max(8px, env(safe-area-inset-left), 50vw - var(--measure) / 2);
  background:
    linear-gradient(var(--accent) 0 0) 0 0 / calc(100% * var(--progress)) 2px no-repeat,
    linear-gradient(var(--grid) 0 0) 0 0 / 100% 2px no-repeat var(--ground);
  font-size: 16px;
  transition: background-size 0.2s;
  user-select: none;
}

.bar button {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.25em;
  min-width: min(22vw, 7.5em);
  padding-inline: 0.5em;
}

.bar :deep(svg) {
  flex: none;
  margin: 0;
}

.bar .quiet {
  gap: 0.35em;
  min-width: 44px;
  padding-inline: 0.3em;
  border-color: transparent;
}

[data-position] {
  color: var(--muted);
}

/* The word stays for screen readers. */
@media (max-width: 520px), (max-height: 480px) {
  .spare {
    position: absolute;
    clip-path: inset(50%);
  }
}

/* A phone on its side has width to spare and no height, so the bar stands at its right. */
@media (max-height: 480px) and (min-width: 500px) {
  .bar {
    inset: 0 0 0 auto;
    flex-direction: column;
    width: var(--side);
    height: auto;
    padding: 6px max(6px, env(safe-area-inset-right)) max(6px, env(safe-area-inset-bottom)) 8px;
    background:
      linear-gradient(var(--accent) 0 0) 0 0 / 2px calc(100% * var(--progress)) no-repeat,
      linear-gradient(var(--grid) 0 0) 0 0 / 2px 100% no-repeat var(--ground);
    font-size: 14px;
  }

  .bar button {
    flex: 0 1 5em;
    flex-direction: column;
    gap: 0;
    min-width: 44px;
    padding: 0;
  }

  .bar .primary {
    flex-direction: column-reverse;
  }
}
</style>
