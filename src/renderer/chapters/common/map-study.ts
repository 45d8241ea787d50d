import { lazy } from '@shared/base/memoize'
import { same } from '@shared/document/glide'
import { buildMap, type MapSpec } from '@shared/document/map-spec'
import { alignmentJob, shapeJob } from '@shared/engine/jobs/alignment'
import { spectrumJob } from '@shared/engine/jobs/spectrum'
import { assessMap } from '@shared/maps/assessment'
import { lossFloor } from '@shared/math/ou'
import { exactLoss, type Spectrum } from '@shared/math/spectrum'
import type { JobState } from '../../engine/ask'
import type { FigureContext } from '../../figure/context'
import type { Panel } from '../../figure/panel'

/** A network costs a hundred times more to evaluate than a formula. */
const TRAINED_SAMPLES = 64_000

/**
 * A map's exact and measured properties at the scene's ρ, as far as they have come. Each is asked of the workers only
 * when it is read, so a figure can hand one study to panels that may be hidden.
 */
export function studyMap(
  { scene, ask }: Pick<FigureContext, 'scene' | 'ask'>,
  spec: MapSpec = scene.map,
  slot?: string,
) {
  const { rho, seed } = scene
  const map = buildMap(spec)
  const trained = map.origin === 'trained'
  const samples = trained ? Math.min(scene.samples, TRAINED_SAMPLES) : scene.samples
  // A matrix's spectrum is a few products, so nothing that is said of it has to wait for a worker.
  const exact = lazy((): JobState<{ map: MapSpec }, Spectrum> =>
    map.matrix
      ? { value: map.spectrum(), input: { map: spec }, fresh: true, done: true, progress: 1 }
      : ask(spectrumJob, { map: spec }, slot),
  )
  // Results for the map before stay on show while these are computed, unless they are of another shape.
  const fitting = <Result>({ input, value }: JobState<{ map: MapSpec }, Result>) =>
    input?.map.kind === spec.kind && buildMap(input.map).dimension === map.dimension ? value : undefined
  const spectrum = lazy(() => fitting(exact()))
  // All that is said is of the map whose spectrum is on show, so it changes with the numbers and not before them. This
  // also keeps a slider from starting new samples at every frame.
  const shownMap = () => (spectrum() && exact().input?.map) ?? spec
  const sampled = lazy(() => ask(alignmentJob, { map: shownMap(), rho, seed, samples }, slot))
  const assessment = lazy(() => {
    const [known, shown] = [spectrum(), shownMap()]
    function sampledShape() {
      // The test is slow, and would take a core from the spectrum that is on its way.
      if (!exact().done) return undefined
      const { input, value } = ask(shapeJob, { map: shown, seed }, slot)
      return same(input?.map, shown) ? value?.pass : undefined
    }
    return known && assessMap(buildMap(shown), known, rho, sampledShape)
  })
  const study = {
    map,
    floor: lossFloor(rho, map.dimension),
    get failed() {
      return !!exact().problem
    },
    get spectrum() {
      return spectrum()
    },
    // No number is shown for a map until its spectrum has shown that it has a variance.
    get measured() {
      const measured = fitting(sampled())
      return spectrum() && measured
    },
    get loss() {
      const known = spectrum()
      return known && exactLoss(known, rho)
    },
    get assessment() {
      return assessment()
    },
  }
  /** What a panel that shows this study's measurements tells the footer. */
  const sampling: Pick<Panel, 'samples' | 'finalSamples'> = {
    samples: () => study.measured?.samples,
    finalSamples: samples,
  }
  return Object.assign(study, { sampling })
}

export type MapStudy = ReturnType<typeof studyMap>
