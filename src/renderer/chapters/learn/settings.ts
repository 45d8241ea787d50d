import * as v from 'valibot'
import { integerBetween, numberBetween } from '@shared/base/validators'
import { cloudPoints } from '@shared/engine/jobs/learning/clouds'
import { defaultTraining, runSchema, type TrainingRun, trainingSchema } from '@shared/learning/settings'
import { SHOWN_FUNCTIONS } from '@shared/learning/spectral'
import type { FigureContext } from '../../figure/context'

export const rungs = { min: 0, max: SHOWN_FUNCTIONS - 1 }

export const settingsSchema = v.object({
  view: v.optional(v.picklist(['train', 'spectral', 'sweep']), 'train'),
  training: v.optional(trainingSchema, defaultTraining),
  /** How much of the fitted Q has been undone. */
  aligned: v.optional(numberBetween({ min: 0, max: 1 }), 0),
  /** The eigenfunction that is painted; the constant is 0. */
  rung: v.optional(integerBetween(rungs), 1),
  sweeping: v.optional(v.boolean(), true),
})

export type Settings = v.InferOutput<typeof settingsSchema>
export type Context = FigureContext<Settings>

export const runOf = ({ scene: { rho, seed }, settings }: Context): TrainingRun => ({
  settings: { ...settings.training, method: 'gradient' },
  rho,
  seed,
})

/** Parsing puts the keys in one order, and drops any others. */
const runKey = (run: TrainingRun) => JSON.stringify(v.parse(runSchema, run))
export const isSameRun = (a: TrainingRun, b: TrainingRun): boolean => runKey(a) === runKey(b)

export const pointsOf = ({ scene }: Context): number => Math.min(scene.points, cloudPoints.max)
