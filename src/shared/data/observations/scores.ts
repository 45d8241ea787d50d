import { average, range } from '../../base/numbers'
import { leastSquares } from '../../math/least-squares'
import { momentsOf } from '../../math/moments'
import { inner } from '../../math/products'
import { nested, rowsOf, transposed } from '../../math/rows'
import type { PairRows } from '../analysis/pair-rows'
import { copyRows, pickFrom } from '../analysis/subsets'
import { whitenedStep } from '../analysis/transition'
import { analyseEmbeddings } from '../analysis/without-latents'
import { type RowSource, selectRows } from '../common/row-source'
import type { OwnScores } from './result'

/** The rows that the learner took gradients on, and the others. */
export type Split = Record<'training' | 'heldOut', Uint32Array>

/** More training rows than this would not move a fit of so few numbers. */
const FITTED_ROWS = 20_000

function correlationsOn(h: PairRows, rows: Uint32Array): number[] {
  const axes = range(0, h.now.width - 1)
  const { correlations } = whitenedStep(h, axes, rows)
  return axes.map((axis) => correlations[axis] ?? 0).sort((a, b) => b - a)
}

/** Fits z from h on the training rows, and scores each latent on the others. One that does not vary has no score. */
function readLatents(z: RowSource, h: RowSource, { training, heldOut }: Split): (number | null)[] {
  const [fitted, tested] = [pickFrom(training, FITTED_ROWS), heldOut].map((rows) =>
    momentsOf(copyRows(z, rows), copyRows(h, rows)),
  )
  const [fittedCross, cross] = [fitted, tested].map((moments) => nested(transposed(rowsOf(moments.cross))))
  const drift = tested.meanH.map((mean, i) => mean - fitted.meanH[i])
  return leastSquares(fitted.covarianceH, fittedCross).slopes.map((slopes, j) => {
    const variance = tested.covarianceZ[j][j]
    const bias = tested.meanZ[j] - fitted.meanZ[j] - inner(slopes, drift)
    const spread = inner(
      slopes,
      tested.covarianceH.map((row) => inner(row, slopes)),
    )
    return variance > 0 ? (2 * inner(slopes, cross[j]) - spread - bias ** 2) / variance : null
  })
}

/** Measures a learned h on the rows that its learner never saw. */
export function scoresOf(h: PairRows, split: Split, z?: RowSource): OwnScores {
  const { training, heldOut } = split
  const { width } = h.now
  const [now, next] = [h.now, h.next].map((source) => selectRows(source, heldOut))
  const { checks, pairs } = analyseEmbeddings(
    { h: now, next: { h: next }, others: [], inputs: [], notes: [] },
    () => {},
  )
  const byLatent = z && readLatents(z, h.now, split)
  const varying = byLatent?.filter((r2) => r2 !== null) ?? []
  return {
    correlations: correlationsOn(h, heldOut),
    trainingCorrelations: correlationsOn(h, pickFrom(training, FITTED_ROWS)),
    // For unrelated pairs the spectrum of k axes is a semicircle, whose radius in Fisher's z is √(2k/pairs).
    chance: Math.tanh((Math.sqrt(2 * width) + 2) / Math.sqrt(heldOut.length - width)),
    loss: pairs.loss,
    checks,
    r2: varying.length > 0 ? average(varying) : null,
    r2ByLatent: byLatent && varying.length > 0 ? byLatent : null,
  }
}
