// How the learning rate, λ and the batch size change as a training run's `progress` goes from 0 to 1.
import { clamp } from '../base/numbers'
import type { Objective, TrainingRun } from './settings'
import { mixingDimension } from './worlds/mixings'

interface Schedule {
  /** The factor on λ at the start of the run. */
  initialLambdaFactor: number
  /** The progress at which λ reaches its set value. */
  lambdaRampEnd: number
  /** The factor on the learning rate at its peak. */
  peakRateFactor: number
  /** The number of pairs in a batch, in each of the three stages. */
  pairs: [number, number, number]
}

/**
 * A weak constraint lets the cloud unfold. A strong one then restores its size and its tails, but is noisy, so it gets
 * larger batches. Whitening goes slowly, or it may settle for a square in place of a coordinate that is hard to see.
 * InfoNCE's push is bounded, so it must start strong or a tangled cloud collapses; it costs the square of its batch.
 * Alignment alone goes slowly enough to watch.
 */
const schedules: Record<Objective, Schedule> = {
  sigreg: { initialLambdaFactor: 0.015, lambdaRampEnd: 0.975, peakRateFactor: 0.75, pairs: [128, 256, 1536] },
  whitening: { initialLambdaFactor: 0.15, lambdaRampEnd: 0.975, peakRateFactor: 0.35, pairs: [192, 256, 1536] },
  infonce: { initialLambdaFactor: 6, lambdaRampEnd: 0.7, peakRateFactor: 0.75, pairs: [128, 192, 256] },
  alignment: { initialLambdaFactor: 1, lambdaRampEnd: 1, peakRateFactor: 0.1, pairs: [128, 128, 128] },
}

/** The progress at which each stage begins, and the last one ends. */
const STAGE_EDGES = [0, 0.38, 0.85, 1]

/** The factor on the learning rate: a short warm-up, a plateau, and a decay to 0. */
export const learningRateFactor = (objective: Objective, progress: number): number =>
  schedules[objective].peakRateFactor * Math.min(progress / 0.015, 1, ((1 - progress) / 0.6) ** 0.8)

/**
 * The factor on one layer's learning rate. A small change of frequency is a large change of phase far out, so the sines
 * learn slowly.
 */
export const layerRateFactor = (layer: number, depth: number): number =>
  layer === 0 ? 0.17 : layer === depth ? 7.5 : 0.9

/** By the last tenth the cloud has unfolded, and two layers are enough to give it its size. */
export const frozenLayers = (progress: number, depth: number): number => (progress > 0.9 ? depth - 1 : 0)

export function lambdaFactor(objective: Objective, progress: number): number {
  const { initialLambdaFactor, lambdaRampEnd } = schedules[objective]
  return initialLambdaFactor ** (1 - Math.min(1, progress / lambdaRampEnd) ** 17)
}

export interface StepRange {
  from: number
  to: number
  /** The number of pairs in each batch. */
  pairs: number
}

/** Past this ρ a pair's two views are so alike that small batches lose alignment in the regulariser's noise. */
const SLOW_RHO = 0.95

/** Batches before the last stage are larger in a slow world, and for each further dimension that could collapse. */
export function stages({ settings, rho }: Pick<TrainingRun, 'settings' | 'rho'>): StepRange[] {
  const edges = STAGE_EDGES.map((progress) => Math.round(progress * settings.steps))
  const factor = clamp(mixingDimension(settings.mixing) - 1, rho > SLOW_RHO ? 3 : 1, 3)
  const sizes = schedules[settings.objective].pairs
  return sizes.map((pairs, i) => ({ from: edges[i], to: edges[i + 1], pairs: Math.min(factor * pairs, sizes[2]) }))
}
