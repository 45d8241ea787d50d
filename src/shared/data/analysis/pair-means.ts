import { range } from '../../base/numbers'
import { hermiteValues } from '../../math/hermite'
import { addRatio, type Measurement, RATIO_SUMS, ratioAt } from '../../math/statistics'
import type { RowSource } from '../common/row-source'
import { rowsForSquares } from './dependence'
import type { PairRows } from './pair-rows'
import { hermiteKurtosis, heavyTailInflation } from './support'

const DECAY_DEGREES = 4
const DECAY_AXES = 64
const MIN_BATCHES = 8

/**
 * Measures `count` ratios Σp/Σs, where `add` adds one pair's terms to `p` and `s`. Dependent pairs are first summed in
 * batches long enough to be independent, so that the errors are honest.
 */
function ratiosOver(
  { now, next }: PairRows,
  dependence: number,
  count: number,
  add: (a: Float64Array, b: Float64Array, p: Float64Array, s: Float64Array) => void,
): Measurement[] {
  const { rows, width } = now
  const batches = dependence > 1 ? Math.min(rows, Math.max(MIN_BATCHES, Math.floor(rows / dependence / 2))) : rows
  const [a, b] = [new Float64Array(width), new Float64Array(width)]
  const [p, s, sums] = [count, count, count * RATIO_SUMS].map((length) => new Float64Array(length))
  for (let batch = 1, row = 0; batch <= batches; batch++) {
    for (; row < Math.round((batch * rows) / batches); row++) {
      now.readRow(row, a, 0)
      next.readRow(row, b, 0)
      add(a, b, p, s)
    }
    for (let k = 0; k < count; k++) {
      addRatio(sums, k * RATIO_SUMS, p[k], s[k])
      p[k] = s[k] = 0
    }
  }
  // An error from few batches is itself rough. This is about Student's allowance.
  const widening = dependence > 1 ? 1 + 2.5 / batches : Math.sqrt(rows / (rows - 1))
  return range(0, count - 1).map((k) => {
    const { measured, standardError } = ratioAt(sums, k * RATIO_SUMS)
    return { measured: measured || 0, standardError: widening * standardError || 0 }
  })
}

/** The mean of ‖h′ − h‖². */
export const lossOf = (pairs: PairRows, dependence: number): Measurement =>
  ratiosOver(pairs, dependence, 1, (a, b, p, s) => {
    for (let j = 0; j < a.length; j++) p[0] += (b[j] - a[j]) ** 2
    s[0]++
  })[0]

function meansAndSpreads(source: RowSource) {
  const [first, row, sums, squares] = range(1, 4).map(() => new Float64Array(source.width))
  source.readRow(0, first, 0)
  for (let i = 0; i < source.rows; i++) {
    source.readRow(i, row, 0)
    for (let j = 0; j < row.length; j++) {
      sums[j] += row[j] - first[j]
      squares[j] += (row[j] - first[j]) ** 2
    }
  }
  return {
    means: first.map((value, j) => value + sums[j] / source.rows),
    spreads: squares.map((total, j) => Math.sqrt(Math.max(0, total / source.rows - (sums[j] / source.rows) ** 2))),
  }
}

/**
 * The correlation from one step to the next: pooled over the axes in units of `scale`, for each axis, and for the
 * Hermite polynomials of the standardised axes. An axis that does not vary has none.
 */
export function correlationsOf(pairs: PairRows, dependence: number, scale: number[]) {
  const [before, after] = [pairs.now, pairs.next].map(meansAndSpreads)
  const { rows, width } = pairs.now
  const varying = range(0, width - 1).filter((j) => before.spreads[j] > 0 && after.spreads[j] > 0)
  const decaying = varying.slice(0, DECAY_AXES)
  const weights = scale.map((unit) => unit ** -2)
  const [x, y] = [new Float64Array(DECAY_DEGREES + 1), new Float64Array(DECAY_DEGREES + 1)]
  const ratios = ratiosOver(pairs, dependence, width + 1 + DECAY_DEGREES, (a, b, p, s) => {
    for (let j = 0; j < width; j++) {
      a[j] -= before.means[j]
      b[j] -= after.means[j]
      const product = a[j] * b[j]
      const square = (a[j] * a[j] + b[j] * b[j]) / 2
      p[j] += product
      s[j] += square
      p[width] += weights[j] * product
      s[width] += weights[j] * square
    }
    for (const j of decaying) {
      hermiteValues(a[j] / before.spreads[j], x)
      hermiteValues(b[j] / after.spreads[j], y)
      for (let d = 1; d <= DECAY_DEGREES; d++) {
        p[width + d] += x[d] * y[d]
        s[width + d] += (x[d] * x[d] + y[d] * y[d]) / 2
      }
    }
  })
  const terms = Math.max(1, decaying.length) * rowsForSquares(rows, dependence)
  const decay = ratios.slice(width + 1).map(({ measured, standardError }, i) => ({
    degree: i + 1,
    measured,
    standardError: standardError * (i > 0 ? heavyTailInflation(hermiteKurtosis(i + 1), terms) : 1),
  }))
  // The means of a slow series take some of its correlation with them, and the interval allows for that.
  const { measured, standardError } = ratios[width]
  const bias = dependence > 1 ? ((1 - measured) * dependence) / rows : 0
  const rho = { measured, standardError: Math.hypot(standardError, bias) }
  return { rho, byAxis: ratios.slice(0, width), decay, varying, before, after }
}

export type Correlations = ReturnType<typeof correlationsOf>
