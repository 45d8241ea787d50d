// How a run changes as its `progress` goes from 0 to 1.
import type { Objective } from './settings'

interface Plan {
  /** The share of λ at the start. */
  opening: number
  /** When λ has reached its value. */
  settled: number
  /** The share of the learning rate. */
  pace: number
  /** In a batch, for most of the run and for its end. */
  pairs: [number, number]
}

/**
 * A weak constraint lets the cloud unfold. A strong one then restores its size and its tails, but is noisy, so it gets
 * larger batches. Whitening goes slowly, or it may settle for a square in place of a coordinate that is hard to see.
 * InfoNCE's push is bounded, so it must start strong or a tangled cloud collapses; it costs the square of its batch.
 * Alignment alone goes slowly enough to watch.
 */
const plans: Record<Objective, Plan> = {
  sigreg: { opening: 0.025, settled: 0.98, pace: 1, pairs: [192, 1536] },
  whitening: { opening: 0.15, settled: 0.98, pace: 0.35, pairs: [192, 1536] },
  infonce: { opening: 6, settled: 0.7, pace: 1, pairs: [128, 256] },
  alignment: { opening: 1, settled: 1, pace: 0.1, pairs: [128, 128] },
}

/** Where the end of the run begins. */
const ENDING = 0.88

/** The share of the learning rate: a short rise, a plateau, and a fall to 0. */
export const rateShare = (objective: Objective, progress: number): number =>
  plans[objective].pace * Math.min(progress / 0.04, 1, (1 - progress) / 0.75)

/** A small change of frequency is a large change of phase far out, so the sines learn slowly. */
export const layerShare = (layer: number, depth: number): number => (layer === 0 ? 0.1 : layer === depth ? 2.5 : 1)

export function lambdaShare(objective: Objective, progress: number): number {
  const { opening, settled } = plans[objective]
  return opening ** (1 - Math.min(1, progress / settled) ** 9)
}

export interface Stage {
  from: number
  to: number
  /** In each batch. */
  pairs: number
}

export function stages({ objective, steps }: { objective: Objective; steps: number }): Stage[] {
  const edges = [0, Math.round(ENDING * steps), steps]
  return plans[objective].pairs.map((pairs, i) => ({ from: edges[i], to: edges[i + 1], pairs }))
}
