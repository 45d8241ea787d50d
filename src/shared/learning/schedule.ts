// How the learning rate, λ and the batch size change as a training run's `progress` goes from 0 to 1.
import type { Objective } from './settings'

interface Schedule {
  /** The factor on λ at the start of the run. */
  initialLambdaFactor: number
  /** The progress at which λ reaches its set value. */
  lambdaRampEnd: number
  /** The factor on the learning rate at its peak. */
  peakRateFactor: number
  /** The number of pairs in a batch, in the main phase and in the final phase. */
  pairs: [number, number]
}

/**
 * A weak constraint lets the cloud unfold. A strong one then restores its size and its tails, but is noisy, so it gets
 * larger batches. Whitening goes slowly, or it may settle for a square in place of a coordinate that is hard to see.
 * InfoNCE's push is bounded, so it must start strong or a tangled cloud collapses; it costs the square of its batch.
 * Alignment alone goes slowly enough to watch.
 */
const schedules: Record<Objective, Schedule> = {
  sigreg: { initialLambdaFactor: 0.025, lambdaRampEnd: 0.98, peakRateFactor: 1, pairs: [192, 1536] },
  whitening: { initialLambdaFactor: 0.15, lambdaRampEnd: 0.98, peakRateFactor: 0.35, pairs: [192, 1536] },
  infonce: { initialLambdaFactor: 6, lambdaRampEnd: 0.7, peakRateFactor: 1, pairs: [128, 256] },
  alignment: { initialLambdaFactor: 1, lambdaRampEnd: 1, peakRateFactor: 0.1, pairs: [128, 128] },
}

/** The progress at which the final phase, with its own batch size, begins. */
const FINAL_PHASE_START = 0.88

/** The factor on the learning rate: a short warm-up, a plateau, and a linear decay to 0. */
export const learningRateFactor = (objective: Objective, progress: number): number =>
  schedules[objective].peakRateFactor * Math.min(progress / 0.04, 1, (1 - progress) / 0.75)

/**
 * The factor on one layer's learning rate. A small change of frequency is a large change of phase far out, so the sines
 * learn slowly.
 */
export const layerRateFactor = (layer: number, depth: number): number => (layer === 0 ? 0.1 : layer === depth ? 2.5 : 1)

export function lambdaFactor(objective: Objective, progress: number): number {
  const { initialLambdaFactor, lambdaRampEnd } = schedules[objective]
  return initialLambdaFactor ** (1 - Math.min(1, progress / lambdaRampEnd) ** 9)
}

export interface StepRange {
  from: number
  to: number
  /** The number of pairs in each batch. */
  pairs: number
}

export function stages({ objective, steps }: { objective: Objective; steps: number }): StepRange[] {
  const edges = [0, Math.round(FINAL_PHASE_START * steps), steps]
  return schedules[objective].pairs.map((pairs, i) => ({ from: edges[i], to: edges[i + 1], pairs }))
}
