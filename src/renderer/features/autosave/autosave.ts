import { watch } from 'vue'
import { viewStateToText } from '@shared/document/saved-state'
import { host } from '../../host'
import { useWindowLayout } from '../common/window-layout'
import { useScene } from '../explore/scene-store'
import { mayLeave } from '../lecture/files'
import { useKeptCopy } from '../lecture/kept-copy'
import { useLecture } from '../lecture/store'
import { usePresentation } from '../present/store'
import { withoutSlide } from './scene-on-show'

const AFTER_EDIT_MS = 400
/** A running clock changes the scene at every frame, but little is lost with it. */
const AFTER_CLOCK_MS = 10_000

/** Writes one part to disk some time after it changes, however often it changes meanwhile. */
class Autosaver {
  private timer = 0
  private due = Infinity

  constructor(private readonly write: () => unknown) {}

  schedule(ms: number): void {
    if (performance.now() + ms >= this.due) return
    this.due = performance.now() + ms
    window.clearTimeout(this.timer)
    this.timer = window.setTimeout(() => this.flush(), ms)
  }

  /** Tells whether a write was due. */
  cancel(): boolean {
    const wasDue = this.due !== Infinity
    this.due = Infinity
    window.clearTimeout(this.timer)
    return wasDue
  }

  flush(): void {
    if (this.cancel()) this.write()
  }
}

/** Asks before the window closes on unsaved work that would not come back. */
export function guardClosing(isAutosaved: () => boolean): void {
  let allowed = false
  addEventListener('beforeunload', async (event) => {
    if (allowed || isAutosaved() || !useLecture().unsaved) return
    event.preventDefault()
    // A browser asks by itself.
    if (host.offers('saveState') && (allowed = await mayLeave())) close()
  })
}

/** From now on, saves all that `restoreState` brings back. */
export function startAutosave(): void {
  const [lectures, scenes, layout, presentation] = [useLecture(), useScene(), useWindowLayout(), usePresentation()]
  const kept = useKeptCopy()
  const lecture = new Autosaver(() => kept.flush())
  const view = new Autosaver(() => {
    const text = viewStateToText({
      ...withoutSlide(scenes.motion?.at(1)(scenes.scene) ?? scenes.scene, lectures.slide),
      playing: scenes.playing,
      position: lectures.position,
      strip: layout.strip,
      offer: layout.offer,
      seconds: presentation.timer.seconds(),
    })
    // Losing the view state is not worth interrupting a talk for.
    host.call('saveState', { part: 'place', text }).catch(() => {})
  })

  watch([() => lectures.lecture, () => lectures.edited, () => lectures.file], () => lecture.schedule(AFTER_EDIT_MS))
  // The first edit is written at once, so that a profile that cannot be written is known before the window closes.
  watch(
    () => lectures.edited,
    (edited) => edited && kept.flush(),
  )
  watch(
    [
      () => lectures.position,
      () => lectures.slide?.scene,
      () => scenes.playing,
      () => layout.strip,
      () => layout.offer,
    ],
    () => view.schedule(AFTER_EDIT_MS),
  )
  watch(
    () => scenes.scene,
    (now, before) => {
      const edited = Object.entries(now).some(([key, value]) => key !== 'step' && value !== Reflect.get(before, key))
      view.schedule(scenes.playing && !edited ? AFTER_CLOCK_MS : AFTER_EDIT_MS)
    },
  )
  window.setInterval(() => presentation.timer.running && view.schedule(0), AFTER_CLOCK_MS)
  addEventListener('beforeunload', () => {
    if (lecture.cancel() || kept.isWriting()) void kept.flush({ atOnce: true })
    view.flush()
  })
  guardClosing(() => !kept.isFailing())
}
