import { Problem } from '../../base/problem'
import { type PixelProjection, pixelLimits, projector } from './encoder'
import { fitProjection } from './fit-projection'
import type { Probe } from './pair-metrics'
import { countOf, inputsOf, type PairSource, readViews, type RowRange, sampleOf, splitRows } from './pair-source'
import { type PairSettings, type Plan, planFor } from './recipe'

/** Fewer pairs leave a held-out block empty. */
export const LEAST_PAIRS = 64

/** What the learner settles before its first step. */
export interface Start {
  projection: PixelProjection
  plan: Plan
  probe: Probe
  training: RowRange[]
  heldOut: RowRange[]
}

/** The projection is fitted to this many pairs, or to fewer if they would be more numbers than this. */
const FITTED = { pairs: 2048, numbers: 2 ** 25 }
const PROBED_PAIRS = 1024

export function startLearning(source: PairSource, settings: PairSettings): Start {
  const inputs = inputsOf(source.shape)
  if (source.rows < LEAST_PAIRS || inputs < pixelLimits.inputs.min || inputs > pixelLimits.inputs.max)
    throw new Problem({
      en: `Learning needs at least ${LEAST_PAIRS} pairs, of 1 to ${pixelLimits.inputs.max} numbers an observation.`,
      zh: `学习至少需要 ${LEAST_PAIRS} 对观测，每个观测含 1 到 ${pixelLimits.inputs.max} 个数。`,
    })
  const { training, heldOut } = splitRows(source.rows)
  const sample = (ranges: RowRange[], pairs: number) =>
    readViews(source, sampleOf(ranges, Math.min(pairs, FITTED.numbers / (2 * inputs))))
  const projection = fitProjection(sample(training, FITTED.pairs), source.shape, settings.dimension, settings.seed)
  const featuresOf = projector(projection)
  return {
    projection,
    plan: planFor(settings, projection.features, countOf(training)),
    probe: { training: featuresOf(sample(training, PROBED_PAIRS)), heldOut: featuresOf(sample(heldOut, PROBED_PAIRS)) },
    training,
    heldOut,
  }
}
