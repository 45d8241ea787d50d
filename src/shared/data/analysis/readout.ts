import { choleskyRows, leastSquares } from '../../math/least-squares'
import { type Moments, trace } from '../../math/moments'
import { inner, multiplyTransposed } from '../../math/products'
import { columnMeans, nested, type Rows, rowsOf, transposed } from '../../math/rows'
import { readRows, type RowSource, sourceOf } from '../common/row-source'
import { copyRows, pickFrom, rescaled } from './subsets'
import { combine, type Summer, type Sums } from './sums'

/** As multiples of the mean variance of h. The last leaves nothing but the mean of z. */
const RIDGES = [0, 1e-6, 1e-3, 0.03, 0.3, 3, 1e9]
const MAX_VALIDATION_ROWS = 2000
/** Taking one sum from another leaves about this much of it as rounding, which a fit must not mistake for variance. */
const ROUNDING = 1e-13

/** A linear map from h to z. */
export type Readout = (h: Rows) => Rows

/** An h with more columns than rows, as its coordinates in the span of those rows. Every inner product is kept. */
export function withinRowSpan(h: RowSource): RowSource {
  if (h.width <= h.rows) return h
  const table = readRows(h)
  const centred = rescaled(table, columnMeans(table))
  return sourceOf(choleskyRows(nested(multiplyTransposed(centred, centred))))
}

function readoutOf({ meanZ, meanH }: Moments, slopes: number[][]): Readout {
  const origin = meanZ.map((mean) => -mean)
  return (h) => rescaled(multiplyTransposed({ ...h, origin: meanH }, rowsOf(slopes)), origin)
}

/** Returns the slopes of some latents for any ridge. */
function solverOf({ covarianceH, cross }: Moments, wholeVariances: number[]) {
  const covariance = covarianceH.map((row, j) => row.with(j, Math.max(0, row[j]) + ROUNDING * wholeVariances[j]))
  const byLatent = nested(transposed(rowsOf(cross)))
  const unit = trace(covariance) / covariance.length
  return (ridge: number, latents = [...byLatent.keys()]) =>
    leastSquares(
      covariance,
      latents.map((j) => byLatent[j]),
      ridge * unit,
    ).slopes
}

export interface ReadoutData {
  z: RowSource
  h: RowSource
  summer: Summer
  /** Of each column of h, over all the rows. */
  variances: number[]
}

export const plainReadout = ({ variances }: ReadoutData, moments: Moments): Readout =>
  readoutOf(moments, solverOf(moments, variances)(0))

/** Gives each latent the ridge that does best on the last quarter of the training rows, when fitted to the rest. */
export function ridgeReadout({ z, h, summer, variances }: ReadoutData, train: Uint32Array, sums: Sums): Readout {
  const validation = train.subarray(Math.floor(0.75 * train.length))
  const trial = summer.momentsFrom(combine(sums, -1, [summer.sumsOf(validation)]))
  const [truth, given] = [z, h].map((source) => copyRows(source, pickFrom(validation, MAX_VALIDATION_ROWS)))
  const solveTrial = solverOf(trial, variances)
  const errors = RIDGES.map((ridge) => {
    const { values } = readoutOf(trial, solveTrial(ridge))(given)
    const misses = nested(transposed({ values: values.map((x, i) => x - truth.values[i]), width: z.width }))
    return misses.map((miss) => inner(miss, miss))
  })
  const best = errors[0].map((_, j) => errors.reduce((at, error, k) => (error[j] < errors[at][j] ? k : at), 0))

  const moments = summer.momentsFrom(sums)
  const solve = solverOf(moments, variances)
  const slopes: number[][] = []
  for (const k of new Set(best)) {
    const latents = [...best.keys()].filter((j) => best[j] === k)
    solve(RIDGES[k], latents).forEach((row, i) => (slopes[latents[i]] = row))
  }
  return readoutOf(moments, slopes)
}
