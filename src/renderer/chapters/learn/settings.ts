import * as v from 'valibot'
import { field, integerBetween, numberBetween } from '@shared/base/validators'
import { cloudPoints } from '@shared/engine/jobs/learning/clouds'
import { defaultTraining, runSchema, type TrainingRun, trainingSchema } from '@shared/learning/settings'
import { SHOWN_FUNCTIONS } from '@shared/learning/spectral'
import type { FigureContext } from '../../figure/context'

export const rungs = { min: 0, max: SHOWN_FUNCTIONS - 1 }

export const sweptDimensions = [2, 4, 8, 16, 32, 64, 128, 256, 512, 1024]
export const dimensionsUpTo = (largest: number): number[] => sweptDimensions.filter((n) => n <= largest)
export const comparedObjectives = ['sigreg', 'whitening', 'infonce'] as const

const score = numberBetween({ min: -1, max: 1 })
const dimensionPoint = v.object({
  dimension: v.picklist(sweptDimensions),
  objective: v.picklist(comparedObjectives),
  r2: score,
  linearR2: score,
})
export type DimensionPoint = v.InferOutput<typeof dimensionPoint>

export const settingsSchema = v.object({
  view: v.optional(v.picklist(['train', 'spectral', 'sweep', 'dimensions']), 'train'),
  training: v.optional(trainingSchema, defaultTraining),
  /** How much of the fitted Q has been undone. */
  aligned: v.optional(numberBetween({ min: 0, max: 1 }), 0),
  /** The eigenfunction that is painted; the constant is 0. */
  rung: v.optional(integerBetween(rungs), 1),
  /** Whether the runs of a sweep, over worlds or over dimensions, go on. */
  sweeping: v.optional(v.boolean(), true),
  largestDimension: v.optional(v.picklist(sweptDimensions.slice(1)), 64),
  /** The finished runs of the sweep over dimensions, with all that they depend on. */
  dimensionScores: v.optional(
    v.object({
      rho: field.rho,
      seed: field.seed,
      points: v.pipe(v.array(dimensionPoint), v.maxLength(sweptDimensions.length * comparedObjectives.length)),
    }),
  ),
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
