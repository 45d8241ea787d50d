import { computed, onScopeDispose, watch } from 'vue'
import { FigureResolver } from '../../draw/resolve-figure'
import { usePreferences } from '../common/preferences'
import { useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import { usePresentation } from './store'

/**
 * Computes the next step or scene while the lecturer talks about this one, so that it arrives finished. The work waits until
 * the figure on show has all it needs, and its results are held until the next figure has taken them over.
 */
export function lookAhead(): void {
  const [presentation, figures, scenes, preferences] = [usePresentation(), useFigure(), useScene(), usePreferences()]
  const atRest = computed(() => !!figures.shown?.settled && !scenes.motion)
  let ahead: { scene: object; stop(): void } | undefined

  watch(
    () => figures.shown,
    (shown) => {
      const scene = presentation.upcoming?.scene
      if (!shown || !atRest.value || scene === ahead?.scene) return
      ahead?.stop()
      ahead = undefined
      if (!scene) return
      const stopped = new AbortController()
      const resolver = new FigureResolver(stopped.signal)
      stopped.signal.addEventListener('abort', () => resolver.close())
      ahead = { scene, stop: () => stopped.abort() }
      // A scene that fails says so itself when its turn comes.
      resolver.resolveFigure(scene, shown.framing, preferences.language).catch(() => {})
    },
    { immediate: true },
  )
  onScopeDispose(() => ahead?.stop())
}
