import { watch } from 'vue'
import { keptLectureToText, placeToText } from '@shared/lecture/kept'
import type { KeptPart } from '@shared/lecture/protocol'
import { describeError, Problem } from '@shared/problem'
import { host } from '../host'
import { useLayout } from '../stores/layout'
import { useNotices } from '../stores/notices'
import { useScene } from '../stores/scene'
import { mayLeave } from './files'
import { useLecture } from './store'
import { useTalk } from './talk'
import { words } from './words'

const AFTER_EDIT_MS = 400
/** A running clock changes the scene at every frame, and is worth little. */
const AFTER_CLOCK_MS = 10_000

/** Writes one part to disk some time after it changes, however often it changes meanwhile. */
class Keeper {
  failed = false
  private timer = 0
  private due = Infinity

  constructor(
    private readonly part: KeptPart,
    private readonly text: () => string,
  ) {}

  within(ms: number): void {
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
      await host.call('keep', { part: this.part, text: this.text() })
      this.failed = false
    } catch (error) {
      // Losing the place is not worth interrupting a talk for.
      const matters = this.part === 'lecture' && useLecture().unsaved
      if (matters && !this.failed) useNotices().complain(new Problem(words.notKept(describeError(error))))
      this.failed = matters
    }
  }
}

/** Asks before the window closes on unsaved work that `isKept` will not bring back. */
export function guardClosing(isKept: () => boolean): void {
  let allowed = false
  addEventListener('beforeunload', async (event) => {
    if (allowed || isKept() || !useLecture().unsaved) return
    event.preventDefault()
    // A browser asks by itself.
    if (host.offers('keep') && (allowed = await mayLeave())) close()
  })
}

/** From now on, keeps on disk all that `resume` brings back. */
export function startKeeping(): void {
  const [lectures, scenes, layout, talk] = [useLecture(), useScene(), useLayout(), useTalk()]
  const lecture = new Keeper('lecture', () =>
    keptLectureToText({ lecture: lectures.lecture, unsaved: lectures.unsaved, file: lectures.file }),
  )
  const place = new Keeper('place', () =>
    placeToText({
      scene: scenes.motion?.at(1)(scenes.scene) ?? scenes.scene,
      playing: scenes.playing,
      position: lectures.position,
      strip: layout.strip,
      offer: layout.offer,
      seconds: talk.timer.seconds(),
    }),
  )

  watch([() => lectures.lecture, () => lectures.unsaved, () => lectures.file], () => lecture.within(AFTER_EDIT_MS))
  watch([() => lectures.position, () => scenes.playing, () => layout.strip, () => layout.offer], () =>
    place.within(AFTER_EDIT_MS),
  )
  watch(
    () => scenes.scene,
    (now, before) => {
      const edited = Object.entries(now).some(([key, value]) => key !== 'step' && value !== Reflect.get(before, key))
      place.within(scenes.playing && !edited ? AFTER_CLOCK_MS : AFTER_EDIT_MS)
    },
  )
  setInterval(() => talk.timer.running && place.within(0), AFTER_CLOCK_MS)
  addEventListener('beforeunload', () => [lecture, place].forEach((keeper) => keeper.flush()))
  guardClosing(() => !lecture.failed)
}
