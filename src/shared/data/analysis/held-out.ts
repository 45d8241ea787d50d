import { sum } from '../../base/numbers'
import { type Moments, variances } from '../../math/moments'
import { orthogonalFactor } from '../../math/procrustes'
import { addScaled, inner, multiply } from '../../math/products'
import { columnMeans, rowCount, type Rows, rowsOf, zeroRows } from '../../math/rows'
import { type Progress, subProgress } from '../common/progress'
import type { RowSource } from '../common/row-source'
import type { Split } from './folds'
import { plainReadout, ridgeReadout } from './readout'
import { affordableRows, copyRows, pickFrom, rescaled } from './subsets'
import { combine, summerOf } from './sums'
import type { Units } from './units'

/** More held-out rows than this would not change a score's second decimal. */
const MAX_SCORED_ROWS = 100_000
/** Under so many independent training rows to a column, a fit gets a ridge. A single fit is dear, and gets one later. */
const ROWS_PER_COLUMN = { folds: 50, single: 5 }

/** The rows that are scored, each with what a fit that never saw it makes of it. z is in the units it is judged in. */
export interface HeldOutRows {
  /** Their numbers in the file, fold after fold. */
  rows: Uint32Array
  /** The index in `rows` after each fold, and after each contiguous block. */
  foldEnds: number[]
  blockEnds: number[]
  z: Rows
  h: Rows
  /** z as a linear fit reads it from h. */
  read: Rows
  /** Qᵀh, if the widths agree. */
  turned?: Rows
  /** Whether the rows were too few for a plain linear fit. */
  usedRidge: boolean
}

const hasRows = (rows: Uint32Array) => rows.length > 0

/** One pass over the rows, which gives the moments of all of them and of each fold's training rows. */
export function sumsByFold(z: RowSource, h: RowSource, { folds }: Split, report: Progress = () => {}) {
  const summer = summerOf(z, h)
  // Several folds cover the rows between them, and a single one does not.
  const [{ train, gap }] = folds
  const lists = [...folds.map(({ test }) => test), ...(folds.length === 1 ? [train, gap] : [])].filter(hasRows)
  let done = 0
  const parts = lists.map((rows) =>
    summer.sumsOf(rows, subProgress(report, done / z.rows, (done += rows.length) / z.rows)),
  )
  const whole = combine(parts[0], 1, parts.slice(1))
  const trainingSums = (k: number) =>
    folds.length === 1 ? parts[1] : combine(whole, -1, [parts[k], summer.sumsOf(folds[k].gap)])
  return { z, h, summer, moments: summer.momentsFrom(whole), trainingSums }
}

type FoldSums = ReturnType<typeof sumsByFold>

/** The orthogonal Q nearest to the map from z, in these units, to h. Means play no part in it. */
export const centredRotation = ({ cross }: Moments, { scale }: Units): number[][] =>
  orthogonalFactor(cross.map((row) => row.map((entry, j) => entry / scale[j])))

/**
 * Turns h about its mean, and puts that mean on the mean of z, or else where `shiftBy` turns it. All folds share one
 * `shiftBy`, since their slightly different rotations would scatter a distant mean.
 */
function turnBack(h: Rows, q: number[][], { meanZ, meanH }: Moments, units: Units, shiftBy?: number[][]): Rows {
  const centre = shiftBy
    ? multiply(rowsOf([meanH]), rowsOf(shiftBy)).values
    : meanZ.map((mean, j) => (mean - units.origin[j]) / units.scale[j])
  return rescaled(
    multiply({ ...h, origin: meanH }, rowsOf(q)),
    Array.from(centre, (value) => -value),
  )
}

interface Setting {
  split: Split
  units: Units
  dependence: number
  /** Whether a mean of h counts as error, as it does unless it is that of z or within chance. */
  keepsShift: boolean
}

/** `reduced` has an h of no more columns than rows, which the linear fit uses. */
export function heldOutRows(full: FoldSums, reduced: FoldSums, setting: Setting, report: Progress): HeldOutRows {
  const { split, units, dependence, keepsShift } = setting
  const [n, m] = [full.z.width, full.h.width]
  const share = Math.min(MAX_SCORED_ROWS, affordableRows(n, m) / (split.folds.length > 1 ? 1 : 2)) / split.folds.length
  const picks = split.folds.map(({ test }) => pickFrom(test, Math.ceil(share)))
  const rows = Uint32Array.from(picks.flatMap((picked) => [...picked]))
  const [read, turned] = [zeroRows(rows.length, n), n === m ? zeroRows(rows.length, n) : undefined]
  const data = { ...reduced, variances: variances(reduced.moments.covarianceH) }
  const wanted = reduced.h.width * ROWS_PER_COLUMN[split.folds.length === 1 ? 'single' : 'folds']
  const usedRidge = split.folds.some(({ train }) => train.length / dependence < wanted)
  const foldEnds: number[] = []
  let shiftBy: number[][] | undefined

  split.folds.forEach(({ train }, k) => {
    const at = foldEnds.at(-1) ?? 0
    foldEnds.push(at + picks[k].length)
    const sums = reduced.trainingSums(k)
    const moments = reduced.summer.momentsFrom(sums)
    const readout = usedRidge ? ridgeReadout(data, train, sums) : plainReadout(data, moments)
    read.values.set(rescaled(readout(copyRows(reduced.h, picks[k])), units.origin, units.scale).values, at * n)
    report((k + 0.5) / split.folds.length)
    if (!turned) return
    const own = reduced === full ? moments : full.summer.momentsFrom(full.trainingSums(k))
    const q = centredRotation(own, units)
    if (keepsShift) shiftBy ??= q
    turned.values.set(turnBack(copyRows(full.h, picks[k]), q, own, units, shiftBy).values, at * n)
  })

  const blockEnds = [...split.edges, Infinity].map((edge) => rows.filter((row) => row < edge).length)
  return {
    rows,
    foldEnds,
    blockEnds: [...new Set(blockEnds)].filter((end) => end > 0),
    z: rescaled(copyRows(full.z, rows), units.origin, units.scale),
    h: copyRows(full.h, rows),
    read,
    turned,
    usedRidge,
  }
}

/** The mean of ‖Qᵀh − z‖², and the part of it that is one shift of the whole cloud. */
export function turningError(z: Rows, turned: Rows) {
  const gaps = { values: new Float64Array(turned.values), width: z.width }
  addScaled(gaps.values, -1, z.values as Float64Array)
  return { total: inner(gaps.values, gaps.values) / rowCount(z), shift: sum(columnMeans(gaps).map((x) => x * x)) }
}
