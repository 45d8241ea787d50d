import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import {
  type Edit,
  hasFigure,
  isAsking,
  openingScene,
  type Scene,
  set,
  setOptional,
  together,
} from '@shared/document/scene'
import { forgetLink } from '../../chapters/common/links'
import { choose } from '../../chapters/panel-edits'
import { carryComparison } from '../../chapters/pin-edits'
import { chapterOf, enterChapter, settingsOf } from '../../chapters/registry'
import { keepingHeadline, standalone } from '../../chapters/scene-figure'
import { deepEqual } from '../../draw/deep-equal'
import type { Chapter } from '../../figure/chapter'
import type { Motion } from '../../figure/controls'
import type { SceneChange } from '../common/draft'
import { useNotices } from '../common/notices'
import { prefersReducedMotion } from '../common/reduced-motion'

const UNDO_DEPTH = 200

/** Notes some state that shares the scene's history. Its result puts it back, and tells whether that is another place. */
type Capture = () => () => boolean

interface HistoryEntry {
  scene: Scene
  playing: boolean
  restore?: ReturnType<Capture>
  /** Whether the change that this entry takes back moved the clock, as Reset does. */
  movesClock?: boolean
  /** The step at which that change ended. If the scene is now at another, the clock has run since. */
  stepAfter: number
}

const withDefaults = (scene: Scene) => ({
  ...scene,
  settings: { ...scene.settings, [scene.chapter]: settingsOf(scene) },
})
const isSame = (a: Scene, b: Scene) => deepEqual(withDefaults(a), withDefaults(b))

/** The current scene and its history. The refs are shallow, so that a scene is never a proxy and can cross to any thread. */
export const useScene = defineStore('scene', () => {
  const scene = shallowRef(openingScene)
  const past = shallowRef<HistoryEntry[]>([])
  const future = shallowRef<HistoryEntry[]>([])
  const playing = ref(!prefersReducedMotion())
  const motion = shallowRef<Motion>()
  const lastChange = shallowRef<SceneChange & { gesture?: string }>({ replaces: true })
  let openGesture: string | undefined
  let companion: Capture | undefined
  /** Whether the scene holds edits that are nowhere else. */
  let edited = false

  const now = (): HistoryEntry => ({
    scene: scene.value,
    playing: playing.value,
    restore: companion?.(),
    stepAfter: scene.value.step,
  })

  /** Call this before a change that can be undone. Changes under one `gesture` are undone together, until it ends. */
  function checkpoint(gesture?: string): void {
    if (gesture === undefined || gesture !== openGesture) {
      past.value = [...past.value.slice(1 - UNDO_DEPTH), now()]
      future.value = []
    }
    openGesture = gesture
    edited = false
  }

  /** Tells the boxes and the notices that the user has changed the scene, which ends any motion. */
  function announce(change: typeof lastChange.value): void {
    motion.value = undefined
    lastChange.value = change
    useNotices().moveOn()
  }

  /** Makes a step of the history for a change that will end at `outcome`. */
  function record(outcome: Scene, gesture?: string): void {
    checkpoint(gesture)
    edited = true
    const entry = past.value[past.value.length - 1]
    entry.movesClock ||= outcome.step !== scene.value.step
    entry.stepAfter = outcome.step
    // A slider may be dragged back to where it began.
    if (gesture && isSame(outcome, entry.movesClock ? entry.scene : { ...entry.scene, step: outcome.step })) {
      past.value = past.value.slice(0, -1)
      openGesture = undefined
    }
  }

  function edit(change: Edit, gesture?: string): void {
    const changed = keepingHeadline(scene.value, carryComparison(scene.value, change(scene.value)))
    if (changed === scene.value) return
    if (!isSame(changed, scene.value)) {
      record(changed, gesture)
      scene.value = changed
    }
    announce({ replaces: false, gesture })
  }

  /** Leaves for another scene. That is a step of the history only if edits would otherwise be lost. */
  function visit(next: Scene, play: boolean): void {
    if (edited) checkpoint()
    openGesture = undefined
    scene.value = next
    playing.value = play
    announce({ replaces: true })
  }

  /** Changes the scene without a step of history, as the clock, a motion or a clicker does. */
  function advance(change: Edit): void {
    scene.value = change(scene.value)
  }

  function animate(next: Motion): void {
    if (prefersReducedMotion()) return edit(next.at(1))
    const outcome = next.at(1)(scene.value)
    if (!isSame(outcome, scene.value)) record(outcome)
    advance(next.at(0))
    announce({ replaces: false })
    motion.value = next
  }

  /** The scene of a history entry, less what would take back the clock's own doing. */
  function sceneAt({ scene: target, movesClock, stepAfter }: HistoryEntry): Scene {
    const { id, keepProgress } = chapterOf(scene.value)
    if (keepProgress) return scene.value.step === stepAfter ? target : keepProgress(scene.value, !!movesClock)(target)
    // Undoing a slider should not also rewind a running cloud.
    return target.chapter === id && playing.value && !movesClock ? { ...target, step: scene.value.step } : target
  }

  function travel(from: typeof past, to: typeof past): void {
    const target = from.value.at(-1)
    if (!target) return
    useNotices().withdraw()
    const left = now()
    const moved = target.restore?.()
    const arrived = moved ? target.scene : sceneAt(target)
    from.value = from.value.slice(0, -1)
    to.value = [...to.value, { ...left, movesClock: target.movesClock, stepAfter: arrived.step }]
    openGesture = undefined
    edited = false
    if (moved || arrived.chapter !== scene.value.chapter) playing.value = target.playing
    scene.value = arrived
    announce({ replaces: true })
  }

  function forgetHistory(): void {
    past.value = future.value = []
    edited = false
  }

  /** `leave` carries a result from the figure on show into the next chapter. */
  function goTo(chapter: Chapter, leave?: Edit): void {
    const { chapter: current, content } = scene.value
    if (chapter.id === current && !content) return
    // The lecturer's words and ink stay with their slide.
    const bare = together(
      setOptional({ content: undefined, question: undefined, ink: undefined }),
      content ? choose({ headline: undefined }) : set({}),
    )
    // A figure that a talk left half revealed is whole again on coming back to it.
    const arrive = together(leave ?? set({}), bare, forgetLink, enterChapter(chapter), choose({ revealed: undefined }))
    replace(arrive, !!chapter.autoplay && !prefersReducedMotion())
  }

  /** Puts another scene in the place of this one, as a step of the history. */
  function replace(change: Edit, play = false): void {
    edit(change)
    playing.value = play
    announce({ replaces: true })
  }

  /** Shows a saved scene. A `Problem` with it leaves the current one untouched. */
  function open(saved: Scene, play = false): void {
    const checked = standalone(saved)
    replace(() => checked, play)
  }

  return {
    scene,
    playing,
    motion,
    lastChange,
    chapter: computed(() => chapterOf(scene.value)),
    hasFigure: computed(() => hasFigure(scene.value)),
    asking: computed(() => isAsking(scene.value)),
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    edit,
    checkpoint,
    visit,
    forgetHistory,
    shareHistory: (capture: Capture) => void (companion = capture),
    advance,
    animate,
    endGesture: () => void (openGesture = undefined),
    undo: () => travel(past, future),
    redo: () => travel(future, past),
    goTo,
    replace,
    open,
  }
})
