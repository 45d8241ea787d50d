import * as v from 'valibot'
import type { Phrase } from '../base/phrase'
import { field, integerBetween, type Limits, numberBetween } from '../base/validators'
import { worldShapes } from '../math/worlds'
import { couplingDimensions, mixingDimension, mixingSchemaUpTo } from './worlds/mixings'

export const objectives = ['sigreg', 'whitening', 'infonce', 'alignment'] as const
export type Objective = (typeof objectives)[number]

export const objectiveNames: Record<Objective, Phrase> = {
  sigreg: { en: 'SIGReg', zh: 'SIGReg' },
  whitening: { en: 'Whitening', zh: '白化' },
  infonce: { en: 'InfoNCE', zh: 'InfoNCE' },
  alignment: { en: 'Alignment alone', zh: '仅对齐' },
}

export const methods = ['gradient', 'spectral'] as const

export const trainingLimits = {
  lambda: { min: 0, max: 1 },
  learningRate: { min: 1e-5, max: 10 },
  width: { min: 8, max: 64 },
  depth: { min: 1, max: 5 },
  steps: { min: 100, max: 50_000 },
  shape: worldShapes,
} satisfies Record<string, Limits>

export const WIDTH_STEP = 4
export const GAUSSIAN_SHAPE = 2

export const networkSizeEntries = {
  width: v.pipe(numberBetween(trainingLimits.width), v.multipleOf(WIDTH_STEP, `must be a multiple of ${WIDTH_STEP}`)),
  depth: integerBetween(trainingLimits.depth),
}

const settingsUpTo = (dimensions: number) =>
  v.object({
    method: v.picklist(methods),
    mixing: mixingSchemaUpTo(dimensions),
    shape: numberBetween(trainingLimits.shape),
    objective: v.picklist(objectives),
    /** If λ is absent, `lambdaOf` chooses the objective's default. */
    lambda: v.optional(numberBetween(trainingLimits.lambda)),
    learningRate: numberBetween(trainingLimits.learningRate),
    ...networkSizeEntries,
    steps: integerBetween(trainingLimits.steps),
  })

/** Settings whose clouds can be drawn. The spectral method reads only the mixing and the shape. */
export const trainingSchema = settingsUpTo(3)
export type TrainingSettings = v.InferOutput<typeof trainingSchema>

/** The input of every job that learns. */
export const runSchema = v.object({ settings: settingsUpTo(couplingDimensions.max), rho: field.rho, seed: field.seed })
export type TrainingRun = v.InferOutput<typeof runSchema>

export const defaultTraining: TrainingSettings = {
  method: 'gradient',
  mixing: { kind: 'spiral' },
  shape: GAUSSIAN_SHAPE,
  objective: 'sigreg',
  learningRate: 0.02,
  width: 32,
  depth: 3,
  steps: 1200,
}

/**
 * The λ that a run uses: the one that is set, or else the objective's default. Alignment pulls in proportion to 1 − ρ,
 * and the default pushes back in the same proportion. InfoNCE's default leaves h at about unit size, which requires ρ >
 * 5/8.
 */
export function lambdaOf({ objective, lambda, mixing }: TrainingSettings, rho: number): number {
  if (objective === 'alignment') return 0
  const pull = Math.max(1 - rho, 0.01)
  const odds = {
    sigreg: pull,
    whitening: 25 * pull,
    infonce: pull / (1.85 * mixingDimension(mixing) * Math.max(rho - 5 / 8, 1e-9)),
  }[objective]
  return lambda ?? Number((odds / (1 + odds)).toPrecision(2))
}
