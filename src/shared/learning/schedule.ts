// How a run changes as its `progress` goes from 0 to 1.
import type { Objective } from './settings'

interface Schedule {
  /** The share of λ at the start. */
  initialLambdaFactor: number
  /** When λ has reached its value. */
  lambdaRampEnd: number
  /** The share of the learning rate. */
  peakRateFactor: number
  /** In a batch, for most of the run and for its end. */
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

/** Where the end of the run begins. */
const FINAL_PHASE_START = 0.88

/** The share of the learning rate: a short rise, a plateau, and a fall to 0. */
export const learningRateFactor = (objective: Objective, progress: number): number =>
  schedules[objective].peakRateFactor * Math.min(progress / 0.04, 1, (1 - progress) / 0.75)

/** A small change of frequency is a large change of phase far out, so the sines learn slowly. */
export const layerRateFactor = (layer: number, depth: number): number => (layer === 0 ? 0.1 : layer === depth ? 2.5 : 1)

export function lambdaShare(objective: Objective, progress: number): number {
  const { initialLambdaFactor, lambdaRampEnd } = schedules[objective]
  return initialLambdaFactor ** (1 - Math.min(1, progress / lambdaRampEnd) ** 9)
}

export interface StepRange {
  from: number
  to: number
  /** In each batch. */
  pairs: number
}

export function stages({ objective, steps }: { objective: Objective; steps: number }): StepRange[] {
  const edges = [0, Math.round(FINAL_PHASE_START * steps), steps]
  return schedules[objective].pairs.map((pairs, i) => ({ from: edges[i], to: edges[i + 1], pairs }))
}
