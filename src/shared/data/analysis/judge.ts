import { sum } from '../../base/numbers'
import { trace } from '../../math/moments'
import { determinantSign } from '../../math/procrustes'
import { bestRotation, linearFit, type Recovery, rotationScores, stretchesOf } from '../../math/recovery'
import type { Rows } from '../../math/rows'
import { problemIn } from '../common/limits'
import { type Progress, subProgress } from '../common/progress'
import type { RowSource } from '../common/row-source'
import type { Dataset } from '../dataset'
import { lampsOfCloud } from './checks'
import { dependenceOf } from './dependence'
import { splitRows } from './folds'
import { type HeldOutRows, heldOutRows, sumsByFold, turningError } from './held-out'
import { matchedCorrelations } from './mcc'
import { heldByNeighbours, kindOfRest } from './neighbours'
import { withinRowSpan } from './readout'
import { nonlinearShare, residualsOf } from './residuals'
import { r2Score, type Score } from './scores'
import { affordableRows, columnsOf, copyRows, pickRows, rescaled, thinned } from './subsets'
import { spreadsOf } from './sums'
import { isCongruent, unitsOf } from './units'
import { type Evidence, SMALL, WELL } from './verdict'

/** Above this width, one fit is made in place of five. */
const MAX_FOLDED_WIDTH = 256
/** Above this width, the best Q for all the rows is scored without being formed. */
const MAX_TURNED_WIDTH = 64
/** The nonlinear share comes from the sums, and its rows only give its error, so they may be few. */
const RESIDUAL_ROWS = { least: 200, products: 3e8 }

/** Each latent's R². With few rows, the rotation is the linear fit that needs the fewest, and counts if it does better. */
function linearScores({ z, read, turned, usedRidge, blockEnds }: HeldOutRows): Score[] {
  const truths = columnsOf(z)
  const scoresOf = (guesses: Rows) => columnsOf(guesses).map((guess, j) => r2Score(truths[j], guess, blockEnds))
  const totalOf = (scores: Score[]) => sum(scores.map(({ value }) => value))
  const [free, rigid] = [scoresOf(read), usedRidge && turned && scoresOf(turned)]
  return rigid && totalOf(rigid) > totalOf(free) ? rigid : free
}

/** Measures all that the verdict on one h rests on. */
export function judge(z: RowSource, h: RowSource, { episodeStarts, inputs }: Dataset, report: Progress) {
  const { rows } = z
  const dependence = { z: dependenceOf(z, episodeStarts), h: dependenceOf(h, episodeStarts) }
  const slowest = Math.max(dependence.z, dependence.h)
  // A chance likeness needs both series to be slow.
  const effectiveRows = rows / Math.min(dependence.z, dependence.h)
  const features = withinRowSpan(h)
  const single = Math.max(z.width, features.width) > MAX_FOLDED_WIDTH
  const split = splitRows(rows, { episodeStarts, dependence: slowest, single })
  const sums = sumsByFold(z, h, split, subProgress(report, 0, 0.45))
  const { moments } = sums
  if (trace(moments.covarianceZ) === 0)
    throw problemIn(inputs[0].file, {
      en: 'z is the same in every row, so there is nothing to recover.',
      zh: '每一行的 z 都相同，没有可以恢复的内容。',
    })

  const rotation = z.width === h.width && (z.width <= MAX_TURNED_WIDTH ? bestRotation : rotationScores)(moments)
  const found: Recovery = { ...moments, ...linearFit(moments), ...rotation }
  report(0.6)
  const units = unitsOf(found, rows / dependence.z)
  const picked = pickRows(rows, affordableRows(z.width, h.width))
  const sample = { z: copyRows(z, picked), h: copyRows(h, picked) }
  const cloud = { rows, dependence: dependence.h, mean: found.meanH, covariance: found.covarianceH, sample: sample.h }
  const lamps = lampsOfCloud(cloud)
  const keepsShift = units.centred ? !lamps.mean.pass : !units.sharesMean
  const reduced = features === h ? sums : sumsByFold(z, features, split)
  const setting = { split, units, dependence: slowest, keepsShift }
  const heldOut = heldOutRows(sums, reduced, setting, subProgress(report, 0.65, 0.85))

  const spreads = spreadsOf(found.covarianceZ)
  const linear = linearScores(heldOut)
  const ranked = matchedCorrelations(z, h, split.folds, heldOut)
  report(0.92)
  const isWeak = found.rankH > 0 && linear.some(({ value }, j) => spreads[j] > 0 && value < WELL)
  const neighbours = isWeak ? heldByNeighbours(sample.z, sample.h, effectiveRows) : []
  const most = Math.max(RESIDUAL_ROWS.least, Math.floor(RESIDUAL_ROWS.products / (z.width * h.width)))
  const [fewZ, fewH] = [sample.z, sample.h].map((table) => thinned(table, most))
  const residuals = residualsOf(fewZ, fewH, found)
  const nonlinear = found.rankH > 0 ? nonlinearShare(residuals, found, effectiveRows) : null
  const standardZ = () =>
    rescaled(
      fewZ,
      found.meanZ,
      spreads.map((spread) => spread || 1),
    )

  const { orthogonalityError, singularValues } = units.scaled
    ? stretchesOf(found.forward.map((row) => row.map((slope, j) => slope * units.scale[j])))
    : found

  const evidence: Evidence = {
    found,
    units,
    latents: [...spreads.keys()]
      .filter((j) => spreads[j] > 0)
      .map((j) => ({ index: j, linear: linear[j], ranked: ranked[j], neighbours: neighbours.at(j) })),
    variance: sum(spreads.map((spread, j) => (spread / units.scale[j]) ** 2)),
    error: heldOut.turned && turningError(heldOut.z, heldOut.turned),
    orthogonalityError,
    singularValues,
    // A mirror fits a flat cloud as well as a rotation does.
    determinant: rotation && Math.min(found.rankZ, found.rankH) === z.width ? determinantSign(found.cross) : null,
    nonlinear: nonlinear?.measured ?? 0,
    rest: nonlinear && nonlinear.measured > SMALL ? kindOfRest(standardZ(), residuals.matrix, effectiveRows) : null,
    scoredRows: Math.min(heldOut.rows.length, (effectiveRows * sum(split.folds.map(({ test }) => test.length))) / rows),
    isCongruent: isCongruent(found),
    isUnderdetermined: split.folds.some(({ train }) => train.length <= found.rankZ),
  }
  return { evidence, dependence, split, heldOut, sample, nonlinear, lamps, effectiveRows }
}

export type Judgement = ReturnType<typeof judge>
