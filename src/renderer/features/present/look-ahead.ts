import { refDebounced } from '@vueuse/core'
import { computed, onScopeDispose, type Ref, watch, type WatchSource } from 'vue'
import { hasFigure, type Scene } from '@shared/document/scene'
import { FigureResolver } from '../../draw/resolve-figure'
import { frame } from '../../figure/framing'
import { usePreferences } from '../common/preferences'
import { type Shown, useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import { pointedSlide } from '../lecture/pointed-slide'
import { useLecture } from '../lecture/store'
import { usePresentation } from './store'

const POINTER_REST_MS = 30

type Room = Pick<Shown, 'size' | 'framing'>

/**
 * Computes a scene that may be shown next, so that it arrives finished. The work waits until the figure on show has all it
 * needs, and its results are held until the next figure has taken them over. The scene is chosen anew at each picture, and
 * when any of `also` changes. `room` is that of the figure on show, unless the scene will be given another.
 */
function prepare(
  wanted: () => Scene | undefined,
  { also = [], room }: { also?: WatchSource[]; room?: Ref<Room | undefined> } = {},
): void {
  const [figures, scenes, preferences] = [useFigure(), useScene(), usePreferences()]
  const atRest = computed(() => !!figures.shown?.settled && !scenes.motion)
  let ahead: { scene: Scene; look: string; stop(): void } | undefined

  watch(
    [() => figures.shown, ...also],
    () => {
      const { shown } = figures
      if (!shown || !atRest.value) return
      const [scene, { size, framing }, { language }] = [wanted(), room?.value ?? shown, preferences]
      // Pictures are decoded for one size, which changes when a talk starts.
      const look = `${size.width} ${size.height} ${language}`
      if (scene === ahead?.scene && look === ahead?.look) return
      ahead?.stop()
      ahead = undefined
      if (!scene) return
      const stopped = new AbortController()
      const resolver = new FigureResolver(stopped.signal)
      stopped.signal.addEventListener('abort', () => resolver.close())
      ahead = { scene, look, stop: () => stopped.abort() }
      // The frame that has just been drawn reaches the screen first. A scene that fails says so itself when its turn comes.
      setTimeout(() =>
        resolver.resolveFigure(scene, framing.isColumn ? framing : frame(size), language).catch(() => {}),
      )
    },
    { immediate: true },
  )
  onScopeDispose(() => ahead?.stop())
}

/** Computes the next step or scene while the lecturer talks about this one. */
export function lookAhead(): void {
  const presentation = usePresentation()
  prepare(() => presentation.upcoming?.scene)
}

const hasPictures = ({ content }: Scene) => Object.keys(content?.pictures ?? {}).length > 0

/** Decodes the pictures and sets the words of the slides around the current one, and of the one that is pointed at. */
export function prepareNeighbours(editor: { isOffered: boolean; isOpen: boolean }): void {
  const [lectures, figures, presentation] = [useLecture(), useFigure(), usePresentation()]
  // These slides open the editor, which leaves them less room than a live scene's controls do.
  const room = computed<Room | undefined>((before) => {
    const { shown } = figures
    if (!shown || !editor.isOffered || presentation.presenting) return undefined
    return editor.isOpen && shown.settled ? { size: shown.size, framing: shown.framing } : before
  })
  function sceneAt(place = -1): Scene | undefined {
    const scene = lectures.slides[place]?.scene
    return scene && (!hasFigure(scene) || hasPictures(scene)) ? scene : undefined
  }
  // A 4K picture may take longer to decode than a quick second click.
  for (const offset of [1, -1, 2]) prepare(() => sceneAt(lectures.position + offset), { room })
  // The pointer may be on its way across many slides.
  const rested = refDebounced(pointedSlide, POINTER_REST_MS)
  prepare(() => (rested.value === lectures.position ? undefined : sceneAt(rested.value)), { also: [rested], room })
}
