<script setup lang="ts">
import { computedAsync, useObjectUrl } from '@vueuse/core'
import { computed } from 'vue'
import type { Scene } from '@shared/document/scene'
import { choose } from '../../chapters/panel-edits'
import { sceneToPng } from '../../draw/png'
import { FULL_HD } from '../../figure/framing'
import { hasTextColumn } from '../../figure/layout/text-column'
import { useNotices } from '../common/notices'
import { usePreferences } from '../common/preferences'
import { words } from './words'

// Ink holds on to the places that a slide had on the projector, so it is shown on a picture of that slide.
const { scene } = defineProps<{ scene: Scene }>()
const preferences = usePreferences()
const { say } = preferences

/** A board or a picture is shown only here. Anything else repeats the page. */
const isAlone = computed(
  () => !hasTextColumn(scene) && (scene.content?.layout === 'board' || scene.content?.layout === 'picture'),
)
const label = computed(() => say(scene.content?.layout === 'board' ? words.board : words.withInk))

const picture = computedAsync(
  (onCancel) => {
    const stopped = new AbortController()
    onCancel(() => stopped.abort())
    const { theme, language } = preferences
    const isOnHeadline = scene.ink?.some(({ anchor, end }) => [anchor.part, end?.part].includes('headline'))
    const drawn = isAlone.value && !isOnHeadline ? choose({ headline: false })(scene) : scene
    return sceneToPng(drawn, { ...FULL_HD, theme, language }, stopped.signal).then(
      (bytes) => new Blob([bytes], { type: 'image/png' }),
      (error: unknown) => void (stopped.signal.aborted || useNotices().showError(error)),
    )
  },
  undefined,
  { shallow: true },
)
const address = useObjectUrl(picture)
</script>

<template>
  <figure data-inked>
    <div class="frame"><img v-if="address" :src="address" :alt="scene.content?.picture?.description || label" /></div>
    <figcaption v-if="!isAlone">{{ label }}</figcaption>
  </figure>
</template>

<style scoped>
.frame {
  aspect-ratio: 16 / 9;
  max-height: var(--in-view);
  margin-inline: auto;
  border: 1px solid var(--grid);
  border-radius: 10px;
  overflow: hidden;
}

.frame img {
  width: 100%;
  height: 100%;
}
</style>
