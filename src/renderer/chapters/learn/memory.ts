// The scene's step counts checkpoints of the run that its settings describe. These edits keep that true, and remember
// a run that the scene moves away from.
import * as v from 'valibot'
import { type Edit, type Scene, set, together } from '@shared/document/scene'
import type { LearnedSpec } from '@shared/learning/encoder'
import type { TrainingRun } from '@shared/learning/settings'
import { isSameRun, settingsSchema } from './settings'

interface Memory {
  /** The run that the scene last moved away from, and how far it had been played. */
  kept?: { run: TrainingRun; step: number }
  /** The step on entering the chapter. While the scene stays at it, nothing new has been learned. */
  enteredAt?: number
  /** The mixing that was typed before another was chosen. */
  formula?: string
}

/** A key that is no chapter's id is undone with the scene, but never saved with it. */
const KEY = 'learn/memory'

export const memoryOf = (scene: Scene): Memory => scene.settings[KEY] ?? {}

export const remember =
  (changes: Memory): Edit =>
  (scene) => ({ ...scene, settings: { ...scene.settings, [KEY]: { ...memoryOf(scene), ...changes } } })

const settingsIn = (scene: Scene) => v.parse(settingsSchema, scene.settings.learn ?? {})
const runIn = (scene: Scene): TrainingRun => ({
  settings: settingsIn(scene).training,
  rho: scene.rho,
  seed: scene.seed,
})

function keptStep(scene: Scene): number {
  const { kept } = memoryOf(scene)
  return kept && isSameRun(kept.run, runIn(scene)) ? kept.step : 0
}

/** An untrained encoder takes the place of no other run. */
const keepRun: Edit = (scene) =>
  scene.step > 0 || keptStep(scene) > 0 ? remember({ kept: { run: runIn(scene), step: scene.step } })(scene) : scene

const resumeRun: Edit = (scene) => ({ ...scene, step: keptStep(scene) })

const unalign: Edit = (scene) => ({
  ...scene,
  settings: { ...scene.settings, learn: { ...settingsIn(scene), aligned: 0 } },
})

/** Marks what is learned from here on as the user's choice, to be handed on to the next chapter. */
export const startLearning = remember({ enteredAt: undefined })

export const restart = together(set({ step: 0 }), unalign, startLearning)

/** Wraps an edit of the settings, ρ or the seed. Other settings describe another run, which starts untrained. */
export const changeRun =
  (edit: Edit): Edit =>
  (scene) =>
    isSameRun(runIn(scene), runIn(edit(scene))) ? scene : together(keepRun, edit, restart, resumeRun)(scene)

/** The way back to a trained run whose settings have since been changed. */
export function returnToKeptRun(scene: Scene): Edit | undefined {
  const { kept } = memoryOf(scene)
  if (!kept || kept.step === 0 || keptStep(scene) > 0) return undefined
  const { settings: training, rho, seed } = kept.run
  return changeRun((now) => ({
    ...now,
    rho,
    seed,
    settings: { ...now.settings, learn: { ...settingsIn(now), training } },
  }))
}

export const enter: Edit = together(resumeRun, (scene) => remember({ enteredAt: scene.step })(scene))

/** Keeps the run, and hands its map on. A visit in which nothing was learned leaves the scene's own map alone. */
export const leaveWith = (map: LearnedSpec | undefined): Edit =>
  together(keepRun, (scene) => (map && memoryOf(scene).enteredAt !== scene.step ? { ...scene, map } : scene))
