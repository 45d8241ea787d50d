import { watch } from 'vue'
import { describeError, Problem } from '@shared/base/problem'
import { autosavedLectureToText, viewStateToText } from '@shared/document/saved-state'
import type { StatePart } from '@shared/protocol/lecture-calls'
import { host } from '../../host'
import { useNotices } from '../common/notices'
import { useWindowLayout } from '../common/window-layout'
import { useScene } from '../explore/scene-store'
import { mayLeave } from '../lecture/files'
import { useLecture } from '../lecture/store'
import { words } from '../lecture/words'
import { usePresentation } from '../present/store'

const AFTER_EDIT_MS = 400
/** A running clock changes the scene at every frame, but little is lost with it. */
const AFTER_CLOCK_MS = 10_000

/** Writes one part to disk some time after it changes, however often it changes meanwhile. */
class Autosaver {
  failed = false
  private timer = 0
  private due = Infinity

  constructor(
    private readonly part: StatePart,
    private readonly text: () => string,
  ) {}

  schedule(ms: number): void {
    if (performance.now() + ms >= this.due) return
    this.due = performance.now() + ms
    clearTimeout(this.timer)
    this.timer = window.setTimeout(() => this.flush(), ms)
  }

  async flush(): Promise<void> {
    if (this.due === Infinity) return
    this.due = Infinity
    clearTimeout(this.timer)
    try {
      await host.call('saveState', { part: this.part, text: this.text() })
      this.failed = false
    } catch (error) {
      // Losing the view state is not worth interrupting a talk for.
      const matters = this.part === 'lecture' && useLecture().unsaved
      if (matters && !this.failed) useNotices().showError(new Problem(words.notKept(describeError(error))))
      this.failed = matters
    }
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
  const lecture = new Autosaver('lecture', () =>
    autosavedLectureToText({ lecture: lectures.lecture, unsaved: lectures.unsaved, file: lectures.file }),
  )
  const view = new Autosaver('place', () =>
    viewStateToText({
      scene: scenes.motion?.at(1)(scenes.scene) ?? scenes.scene,
      playing: scenes.playing,
      position: lectures.position,
      strip: layout.strip,
      offer: layout.offer,
      seconds: presentation.timer.seconds(),
    }),
  )

  watch([() => lectures.lecture, () => lectures.unsaved, () => lectures.file], () => lecture.schedule(AFTER_EDIT_MS))
  watch([() => lectures.position, () => scenes.playing, () => layout.strip, () => layout.offer], () =>
    view.schedule(AFTER_EDIT_MS),
  )
  watch(
    () => scenes.scene,
    (now, before) => {
      const edited = Object.entries(now).some(([key, value]) => key !== 'step' && value !== Reflect.get(before, key))
      view.schedule(scenes.playing && !edited ? AFTER_CLOCK_MS : AFTER_EDIT_MS)
    },
  )
  setInterval(() => presentation.timer.running && view.schedule(0), AFTER_CLOCK_MS)
  addEventListener('beforeunload', () => [lecture, view].forEach((saver) => saver.flush()))
  guardClosing(() => !lecture.failed)
}
