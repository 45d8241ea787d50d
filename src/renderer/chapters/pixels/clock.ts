// The scene's step means something else in each of the chapter's figures. These edits keep it true.
import * as v from 'valibot'
import { same } from '@shared/document/glide'
import type { Edit, Scene } from '@shared/document/scene'
import { runOf, settingsSchema, trainedIn } from './settings'

const described = (scene: Scene) => ({ scene, settings: v.parse(settingsSchema, scene.settings.pixels ?? {}) })

/** In Train the clock counts checkpoints, and stands at the one that the scene holds. Elsewhere it starts from 0. */
export const resetClock: Edit = (scene) => {
  const now = described(scene)
  const held = now.settings.view === 'train' && trainedIn(now)
  return { ...scene, step: held ? held.checkpoints.length - 1 : 0 }
}

/** Undo takes back edits, not training: the encoder stays, unless the scene that it goes to has a use for its own. */
export const keepProgress =
  (from: Scene, movesClock: boolean): Edit =>
  (scene) => {
    const [left, reached] = [described(from), described(scene)]
    const isSameRun = same(runOf(left), runOf(reached))
    const trained = isSameRun || !trainedIn(reached) ? left.settings.trained : reached.settings.trained
    const pixels = { ...reached.settings, trained, trials: left.settings.trials }
    const carried = { ...scene, settings: { ...scene.settings, pixels } }
    if (scene.chapter !== from.chapter) return carried
    if (reached.settings.view !== left.settings.view) return resetClock(carried)
    return isSameRun && !movesClock ? { ...carried, step: from.step } : carried
  }
