import { type Progress, subProgress } from '../common/progress'
import type { RowSource } from '../common/row-source'
import type { Dataset } from '../dataset'
import type { CheckpointScores, LatentReport } from '../report'
import { drawSample } from './draw-sample'
import { assessPairs } from './floor-and-bound'
import { centredRotation } from './held-out'
import { hypothesesOf } from './hypotheses'
import { judge, type Judgement } from './judge'
import { latentNotes, notesOn } from './notes'
import { pairRowsOf } from './pair-rows'
import { pairsOf } from './pairs'
import { degreesOf } from './spectrum'
import { thinned } from './subsets'
import { transitionOf } from './transition'
import { type Evidence, heldOutR2, lostLatents, mccOf, verdictOf, weakestOf } from './verdict'

/** A report lists up to 2,048 of each, and lives in the scene. */
const shortened = (value: number) => Number(value.toPrecision(7))

function byLatent({ latents, found }: Evidence, key: 'linear' | 'ranked'): (number | null)[] {
  const values = Array<number | null>(found.meanZ.length).fill(null)
  for (const latent of latents) values[latent.index] = shortened(latent[key].value)
  return values
}

function heldOutOf({ evidence, split, heldOut }: Judgement): LatentReport['heldOut'] {
  const { found, units, error } = evidence
  return {
    rows: heldOut.rows.length,
    by: split.by,
    centred: units.centred,
    standardised: units.scaled,
    procrustesError: error?.total ?? null,
    orthogonalityError: evidence.orthogonalityError,
    singularValues: evidence.singularValues.map(shortened),
    determinant: evidence.determinant,
    q: error && found.meanZ.length <= 3 ? centredRotation(found, units) : null,
    mccByLatent: byLatent(evidence, 'ranked'),
    lost: lostLatents(evidence).map((index) => index + 1),
    rest: evidence.rest,
  }
}

const scoresOf = (evidence: Evidence): CheckpointScores => ({
  finding: verdictOf(evidence).finding,
  r2HeldOut: heldOutR2(evidence),
  weakestR2: weakestOf(evidence).linear.value,
  mcc: mccOf(evidence),
  leftOver: evidence.error ? evidence.error.total / evidence.variance : null,
})

export function analyseLatents(dataset: Dataset, z: RowSource, report: Progress): LatentReport {
  const { h, inputs, checkpoints } = dataset
  const count = checkpoints?.length ?? 1
  const judged = (source: RowSource, k: number) =>
    judge(z, source, dataset, subProgress(report, (0.85 * k) / count, (0.85 * (k + 1)) / count))
  const earlier = checkpoints?.slice(0, -1).map((one, k) => scoresOf(judged(one.h, k).evidence)) ?? []
  const judgement = judged(h, count - 1)
  const { evidence, dependence, sample, nonlinear } = judgement
  const { found, units } = evidence
  const slowest = Math.max(dependence.z, dependence.h)

  const [stepsOfZ, stepsOfH] = [pairRowsOf(dataset, 'z'), pairRowsOf(dataset, 'h')]
  const step = stepsOfZ && transitionOf(stepsOfZ, dependence.z, units.scale)
  const hypotheses = hypothesesOf(judgement, step)
  const [freeZ, freeH] = [sample.z, sample.h].map((table) => thinned(table, Math.ceil(judgement.effectiveRows)))
  const gaussianUnits = hypotheses.gaussianZ === false ? undefined : units
  const progress = subProgress(report, 0.9, 1)

  const result: LatentReport = {
    inputs,
    rows: found.rows,
    effectiveRows: Math.ceil(found.rows / slowest),
    lag: dataset.lag ?? null,
    dimension: z.width,
    embeddingDimension: h.width,
    ...verdictOf(evidence),
    notes: notesOn(dataset, slowest, latentNotes(judgement)),
    r2: found.r2,
    r2Forward: found.r2Forward,
    r2HeldOut: heldOutR2(evidence),
    r2ByLatent: byLatent(evidence, 'linear'),
    mcc: mccOf(evidence),
    orthogonalityError: found.orthogonalityError,
    singularValues: found.singularValues.map(shortened),
    procrustesError: found.procrustesError ?? null,
    determinant: evidence.determinant && (found.determinant ?? null),
    q: z.width <= 3 ? (found.q ?? null) : null,
    heldOut: heldOutOf(judgement),
    hypotheses,
    lamps: judgement.lamps,
    spectrum: nonlinear && { nonlinear, ...degreesOf(freeZ, freeH, found, gaussianUnits, progress) },
    pairs: step && stepsOfH ? pairsOf(stepsOfH, found.covarianceH, slowest, step) : null,
    checkpoints:
      checkpoints?.map(({ name, step }, k) => ({ name, step, ...(earlier[k] ?? scoresOf(evidence)) })) ?? null,
    sample: drawSample(dataset, judgement.heldOut),
  }
  const { bound, unmet } = assessPairs(result) ?? {}
  if (result.pairs) result.pairs.bound = bound?.measured ?? null
  if (unmet?.id === 'transition') hypotheses.oneRho = false
  return result
}
