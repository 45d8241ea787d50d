import { buildMap, type MapSpec } from '@shared/document/map-spec'
import { alignmentJob } from '@shared/engine/jobs/alignment'
import { spectrumJob } from '@shared/engine/jobs/spectrum'
import { lossFloor } from '@shared/math/ou'
import { exactLoss, type Spectrum } from '@shared/math/spectrum'
import type { FigureContext } from '../../figure/context'

/** A network costs a hundred times more to evaluate than a formula. */
const TRAINED_SAMPLES = 64_000
const TOLERANCE = 1e-6

/** What the theorem makes of a map. */
export type Standing = 'optimal' | 'nonlinear' | 'inadmissible'

function standingOf({ components, covariance }: Spectrum, tolerance: number): Standing {
  const whitened = covariance.every((row, i) => row.every((entry, j) => Math.abs(entry - +(i === j)) < tolerance))
  if (!whitened || components.some(({ mean }) => Math.abs(mean) > tolerance)) return 'inadmissible'
  return components.every(({ weights }) => weights[1] > 1 - tolerance / 5) ? 'optimal' : 'nonlinear'
}

/** A map's exact and measured properties at the scene's ρ, as far as they have come. */
export function studyMap(
  { scene, ask }: Pick<FigureContext, 'scene' | 'ask'>,
  spec: MapSpec = scene.map,
  slot?: string,
) {
  const { rho, seed } = scene
  const map = buildMap(spec)
  const trained = map.origin === 'trained'
  const samples = trained ? Math.min(scene.samples, TRAINED_SAMPLES) : scene.samples
  const exact = ask(spectrumJob, { map: spec }, slot)
  const sampled = ask(alignmentJob, { map: spec, rho, seed, samples }, slot)
  // Results for the map before stay on show while these are computed, unless they are of another shape.
  const fits = (asked?: { map: MapSpec }) =>
    asked?.map.kind === spec.kind && buildMap(asked.map).dimension === map.dimension
  const failed = !!(exact.problem ?? sampled.problem)
  const spectrum = !failed && fits(exact.input) ? exact.value : undefined
  return {
    map,
    failed,
    spectrum,
    // No number is shown for a map until its spectrum has shown that it has a variance.
    measured: spectrum && fits(sampled.input) ? sampled.value : undefined,
    floor: lossFloor(rho, map.dimension),
    loss: spectrum && exactLoss(spectrum, rho),
    standing: spectrum && standingOf(spectrum, trained ? 0.1 : TOLERANCE),
  }
}

export type MapStudy = ReturnType<typeof studyMap>
