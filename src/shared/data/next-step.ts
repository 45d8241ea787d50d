import { average, clamp, range, sum } from '../base/numbers'
import { leastSquares } from '../math/least-squares'
import { type Moments, momentsOf, trace, variances } from '../math/moments'
import { inner } from '../math/products'
import { type Rows, rowsOf } from '../math/rows'
import { dataLimits } from './common/limits'
import { isUsable } from './read/cells'
import type { Column } from './read/parsed-file'

/** The evidence comes from a sample, so that it costs the same for a file of any size. */
const SAMPLE = { rows: 2000, axes: 24, rowsPerAxis: 8 }

function sampleOf(columns: Column[], rows: number[]): number[][] {
  return columns.map((column) =>
    rows.map((row) => {
      if (!isUsable(column.at(row))) throw column.fault(row)
      return column.at(row)
    }),
  )
}

/** Samples an array and its supposed next step, along the axes that vary, in units of their joint spread. */
function standardised(now: Column[], next: Column[]): Record<'now' | 'next' | 'change', Rows> | undefined {
  const count = Math.min(now[0].rows, SAMPLE.rows)
  const rows = range(0, count - 1).map((i) => Math.floor((i * now[0].rows) / count))
  const width = clamp(Math.floor(count / SAMPLE.rowsPerAxis), 1, SAMPLE.axes)
  const [before, after] = [now, next].map((columns) => sampleOf(columns.slice(0, width), rows))
  const axes = before.flatMap((values, j) => {
    const both = [...values, ...after[j]]
    const mean = average(both)
    const spread = Math.sqrt(average(both.map((x) => (x - mean) ** 2)))
    const varies = both.some((x) => x !== both[0]) && spread > 0
    return varies ? [both.map((x) => (x - mean) / spread)] : []
  })
  if (axes.length === 0) return undefined
  const table = (value: (axis: number[], i: number) => number) =>
    rowsOf(rows.map((_, i) => axes.map((axis) => value(axis, i))))
  return {
    now: table((axis, i) => axis[i]),
    next: table((axis, i) => axis[count + i]),
    change: table((axis, i) => axis[count + i] - axis[i]),
  }
}

/** Whether two standardised tables have about the same mean and spread along each axis. */
function isLikeInScale({ rows, meanZ, meanH, covarianceZ, covarianceH }: Moments): boolean {
  const [first, second] = [covarianceZ, covarianceH].map(variances)
  const gaps = first.map((variance, j) => Math.hypot(Math.sqrt(variance) - Math.sqrt(second[j]), meanZ[j] - meanH[j]))
  return average(gaps) <= 0.2 + 3 / Math.sqrt(rows)
}

/** Whether each axis is correlated with the same axis of the other table, and yet they are not the same. */
function followsAxisByAxis({ rows, cross, covarianceZ, covarianceH }: Moments): boolean {
  const correlations = cross.map((row, j) => row[j] / Math.sqrt(covarianceZ[j][j] * covarianceH[j][j]) || 0)
  const [mean, chance] = [average(correlations), 3 / Math.sqrt(rows)]
  const isCorrelated = mean > Math.max(0.05, chance / Math.sqrt(correlations.length))
  return isCorrelated && mean < 1 - 1e-9 && correlations.every((correlation) => correlation > -chance)
}

/** The slope of each axis of h on each axis of z alone. */
const slopesOf = ({ cross, covarianceZ }: Moments) =>
  cross.flatMap((row) => row.map((entry, j) => (covarianceZ[j][j] > 0 ? entry / covarianceZ[j][j] : 0)))

/** The variance that each of `slopesOf` has by chance, at most. */
const slopeNoise = ({ rows, covarianceZ, covarianceH }: Moments) =>
  variances(covarianceH).flatMap((ofH) => variances(covarianceZ).map((ofZ) => (ofZ > 0 ? ofH / ofZ / rows : 0)))

function haveSameSlopes(now: Moments, next: Moments): boolean {
  const [a, b] = [now, next].map(slopesOf)
  const chance = sum([now, next].flatMap(slopeNoise)) * (1.5 + 8 / Math.sqrt(a.length))
  return sum(a.map((slope, i) => (slope - b[i]) ** 2)) <= 0.05 * inner(a, a) + chance
}

/** Whether the slopes of the changes reach most of the way along those of the values. They are too noisy for more. */
function changesFollowSlopes(now: Moments, change: Moments): boolean {
  const slopes = slopesOf(now)
  const signal = inner(slopes, slopes) - 2 * sum(slopeNoise(now))
  const error = Math.sqrt(sum(slopeNoise(change).map((variance, i) => variance * slopes[i] ** 2)))
  return inner(slopes, slopesOf(change)) >= 0.7 * signal - 3 * error
}

function fitEquallyWell(...both: [Moments, Moments]): boolean {
  // The floor keeps the rounding errors of two exact fits from being compared.
  const [first, second] = both.map(
    ({ covarianceZ, covarianceH, cross }) => 1.002 - leastSquares(covarianceZ, cross).explained / trace(covarianceH),
  )
  return Math.abs(Math.log(first / second)) <= 0.25 + 6.5 / Math.sqrt(both[0].rows)
}

/**
 * Whether the numbers bear out that the last two tables are the next step of the first two. Checkpoints that are all
 * near z also correlate with it, but only for one encoder at two times does the change in h follow the change in z with
 * the slopes of h on z.
 */
export function behavesAsNextStep(tables: Column[][]): boolean {
  const [[{ rows }]] = tables
  const fit = tables.every((columns, i) => columns[0].rows === rows && columns.length === tables[i % 2].length)
  if (!fit || rows < dataLimits.minRows) return false
  const [z, h] = [0, 1].map((i) => standardised(tables[i], tables[i + 2]))
  if (!z) return false
  const stepOfZ = momentsOf(z.now, z.next)
  if (!isLikeInScale(stepOfZ) || !followsAxisByAxis(stepOfZ)) return false
  // An encoder that has collapsed gives the same point at both times.
  if (!h) return true
  const [now, next, change] = (['now', 'next', 'change'] as const).map((time) => momentsOf(z[time], h[time]))
  return (
    isLikeInScale(momentsOf(h.now, h.next)) &&
    fitEquallyWell(now, next) &&
    haveSameSlopes(now, next) &&
    changesFollowSlopes(now, change)
  )
}
