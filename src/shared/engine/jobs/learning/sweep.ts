import type { Phrase } from '../../../base/phrase'
import { solveSpectral } from '../../../learning/ladder'
import type { Metrics } from '../../../learning/metrics'
import { trainToEnd } from '../../../learning/run'
import { runSchema, type TrainingRun } from '../../../learning/settings'
import { generativeModel } from '../../../learning/source'
import { momentsOf } from '../../../math/moments'
import { linearFit } from '../../../math/recovery'
import { defineJob } from '../../job'

/** From heavy tails, through Laplace at 1 and the Gaussian at 2, to nearly uniform. */
export const sweepShapes = [0.5, 0.75, 1, 1.5, 2, 3, 4, 8, 32]

export interface SweepPoint {
  shape: number
  /** R² of z from Φ⁻¹(F(z)), the best encoder in this world. */
  optimumR2: number
  /** Absent if the run diverged. */
  metrics?: Metrics
  diverged?: Phrase
}

export interface Sweep {
  points: SweepPoint[]
}

const OPTIMUM_POINTS = 200_000

function optimumR2({ settings, seed }: TrainingRun): number {
  const { draw, latents } = generativeModel(settings)
  const u = draw([seed, 'optimum'], OPTIMUM_POINTS)
  return linearFit(momentsOf({ values: latents(u), width: 1 }, { values: u, width: 1 })).r2
}

function learn(run: TrainingRun): Pick<SweepPoint, 'metrics' | 'diverged'> {
  if (run.settings.method === 'spectral') return { metrics: solveSpectral(run, new Float32Array(), () => {}).metrics }
  const { checkpoints, diverged } = trainToEnd(run)
  return { metrics: checkpoints.at(0)?.metrics, diverged }
}

/** Learns once in each world, with the same settings and seed but for the shape. */
export const shapeSweepJob = defineJob<TrainingRun, Sweep, SweepPoint, SweepPoint[]>({
  name: 'shape sweep',
  input: runSchema,
  progressive: true,
  parts: () => sweepShapes.length,
  run(input, { index }) {
    const shape = sweepShapes[index]
    const run = { ...input, settings: { ...input.settings, shape } }
    return { shape, optimumR2: optimumR2(run), ...learn(run) }
  },
  merge: (points = [], point) => [...points, point],
  summarise: (points) => ({ points }),
})
