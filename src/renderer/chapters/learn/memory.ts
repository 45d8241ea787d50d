// The scene's step counts checkpoints of the run that its settings describe. These edits keep that true, and remember
// a run that the scene moves away from.
import * as v from 'valibot'
import { memoize } from '@shared/base/memoize'
import { field } from '@shared/base/validators'
import { type Edit, type Scene, set, together } from '@shared/document/scene'
import type { LearnedSpec } from '@shared/learning/encoder'
import { mixingSchemaUpTo } from '@shared/learning/worlds/mixings'
import { runSchema, type TrainingRun, trainingSchema } from '@shared/learning/settings'
import { replaceMap } from '../common/own-maps'
import { isSameRun, settingsSchema } from './settings'

const memorySchema = v.object({
  /** The run that the scene last moved away from, and how far it had been played. */
  kept: v.optional(v.object({ run: v.object({ ...runSchema.entries, settings: trainingSchema }), step: field.step })),
  /** The step on entering the chapter. While the scene stays at it, nothing new has been learned. */
  enteredAt: v.optional(field.step),
  /** Whether a newly trained run was left without handing its map on, as by Undo or for a lecture's scene. */
  owesMap: v.optional(v.boolean()),
  /** The mixing that was typed before another was chosen. */
  typed: v.optional(mixingSchemaUpTo(3)),
})
type Memory = v.InferOutput<typeof memorySchema>

/** Settings under a name that is no chapter's are undone and autosaved with the scene, but left out of every file. */
const KEY = 'learnMemory'

const checked = memoize((saved: unknown): Memory => v.parse(v.fallback(memorySchema, {}), saved), 2)
export const memoryOf = (scene: Scene): Memory => checked(scene.settings[KEY])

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

/** A first run has nothing to restart, and so leaves no step for Undo that would change nothing in view. */
export const trainAfresh: Edit = (scene) => (scene.step > 0 || memoryOf(scene).enteredAt ? restart : unalign)(scene)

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

export const enter: Edit = together(resumeRun, (scene) =>
  remember({ enteredAt: memoryOf(scene).owesMap && scene.step > 0 ? undefined : scene.step })(scene),
)

const hasLearned = (scene: Scene) => memoryOf(scene).enteredAt !== scene.step

/** Undo takes back edits, not training: the run stays on show if its settings do, and is the last run otherwise. */
export const keepProgress =
  (now: Scene, movesClock: boolean): Edit =>
  (scene) => {
    const [run, { step }] = [runIn(now), now]
    if (scene.chapter === now.chapter && isSameRun(run, runIn(scene))) return movesClock ? scene : { ...scene, step }
    return step > 0 ? remember({ kept: { run, step }, owesMap: hasLearned(now) })(scene) : scene
  }

/** Keeps the run, and hands its map on. A visit in which nothing was learned leaves the scene's own map alone. */
export const leaveWith =
  (map: LearnedSpec | undefined): Edit =>
  (scene) => {
    const owesMap = !map && scene.step > 0 && hasLearned(scene)
    const left = together(keepRun, remember({ enteredAt: undefined, owesMap }))(scene)
    return map && hasLearned(scene) ? replaceMap(map)(left) : left
  }
