import * as v from 'valibot'
import { clamp } from '../../base/numbers'
import { field, integerBetween, numberBetween } from '../../base/validators'
import { objectives, trainingLimits } from '../settings'

export const matchedDimensions = { min: 2, max: 1024 }

/** The input of a run of the matched encoder. `planOf` fills in what is left out. */
export const matchedRunSchema = v.object({
  dimension: v.pipe(integerBetween(matchedDimensions), v.multipleOf(2, 'must be even')),
  objective: v.picklist(objectives),
  rho: field.rho,
  seed: field.seed,
  steps: v.optional(integerBetween(trainingLimits.steps)),
  lambda: v.optional(numberBetween(trainingLimits.lambda)),
  learningRate: v.optional(numberBetween(trainingLimits.learningRate)),
})
export type MatchedRun = v.InferOutput<typeof matchedRunSchema>

/** So many copies of the encoder train side by side. It is fixed, so that no result depends on the cores. */
export const REPLICAS = 4

/** Up to this dimension a run may stick in a poor minimum, so it starts from the best of several short ones. */
const MAX_RESTARTED = 32
const RESTARTS = 8
const MAX_ROUNDS = 500

const twoDigits = (value: number) => Number(value.toPrecision(2))

/**
 * Whitening and InfoNCE have the authors' weights. The noise in SIGReg's gradient grows as √(n·batch) against that in
 * alignment's, so its weight shrinks to keep it near a quarter of that.
 */
function defaultLambda({ objective, dimension, rho }: MatchedRun, batch: number): number {
  const sigreg = twoDigits(0.35 * Math.sqrt(Math.max(1 - rho, 0.01) / (dimension * batch)))
  return { sigreg, whitening: 0.5, infonce: 1, alignment: 0 }[objective]
}

/** Every setting of a run. 1 − R² ends near 1.3·n ÷ `pairs`, and under about 200·n pairs the layers are not all found. */
export function planOf(run: MatchedRun) {
  const { dimension, objective } = run
  const restarts = dimension <= MAX_RESTARTED ? RESTARTS : 0
  const batch = restarts ? 32 : dimension <= 768 ? 64 : 128
  const usualPairs = Math.max(clamp(2560 * dimension, 32_768, 128_000), 232 * dimension)
  const steps = run.steps ?? Math.round(usualPairs / (REPLICAS * batch))
  const stepsInRound = Math.max(restarts ? 16 : dimension <= 64 ? 8 : 4, Math.ceil(steps / MAX_ROUNDS))
  return {
    ...run,
    restarts,
    /** The pairs in one replica's step. */
    batch,
    /** The steps of each replica. */
    steps,
    stepsInRound,
    rounds: Math.ceil(steps / stepsInRound),
    /** The pairs that the replicas see between them, after any restarts. */
    pairs: REPLICAS * batch * steps,
    lambda: objective === 'alignment' ? 0 : (run.lambda ?? defaultLambda(run, batch)),
    /** How far a step moves a row of weights, at first. The true rows have length 1. */
    learningRate: run.learningRate ?? twoDigits(Math.min(0.1, 0.127 * Math.sqrt(batch / dimension))),
  }
}

export type Plan = ReturnType<typeof planOf>
