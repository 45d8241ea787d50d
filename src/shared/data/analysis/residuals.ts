import type { Moments } from '../../math/moments'
import { inner, multiply } from '../../math/products'
import type { LinearFit } from '../../math/recovery'
import { rowCount, type Rows, rowsOf, transposed, zeroRows } from '../../math/rows'
import { type Measurement, ratioOf } from '../../math/statistics'
import { heavyTailInflation } from './support'

const BLOCK_NUMBERS = 2 ** 19

/** What the least-squares fit from z leaves of h, with each row's squared length before and after. */
export interface Residuals {
  matrix: Rows
  residualSquares: Float64Array
  totalSquares: Float64Array
}

export function residualsOf(z: Rows, h: Rows, { meanZ, meanH, forward }: Moments & LinearFit): Residuals {
  const rows = rowCount(z)
  const matrix = zeroRows(rows, h.width)
  const [residualSquares, totalSquares] = [new Float64Array(rows), new Float64Array(rows)]
  const slopes = transposed(rowsOf(forward))
  const fitOfMean = forward.map((row) => inner(row, meanZ))
  const block = Math.ceil(BLOCK_NUMBERS / Math.max(z.width, h.width, 64))
  for (let first = 0; first < rows; first += block) {
    const end = Math.min(rows, first + block)
    const fitted = multiply(
      { values: z.values.subarray(first * z.width, end * z.width), width: z.width },
      slopes,
    ).values
    for (let i = first; i < end; i++)
      for (let j = 0; j < h.width; j++) {
        const centred = h.values[i * h.width + j] - meanH[j]
        const residual = centred - (fitted[(i - first) * h.width + j] - fitOfMean[j])
        matrix.values[i * h.width + j] = residual
        residualSquares[i] += residual * residual
        totalSquares[i] += centred * centred
      }
  }
  return { matrix, residualSquares, totalSquares }
}

const totalOf = (values: Float64Array) => values.reduce((total, value) => total + value, 0)

const ratioOfRows = (p: Float64Array, s: Float64Array): Measurement =>
  ratioOf({
    p: totalOf(p),
    s: totalOf(s),
    pp: inner(p, p),
    ps: inner(p, s),
    ss: inner(s, s),
  })

/**
 * The share of h's variance that is not linear in z, corrected for the slopes that were fitted. It is null if the slopes
 * are so many that they fit anything.
 */
export function nonlinearShare(
  { residualSquares, totalSquares }: Residuals,
  { rows, rankZ, r2Forward }: Moments & LinearFit,
  effectiveRows = rows,
): Measurement | null {
  if (rankZ >= rows - 1) return null
  const { measured, standardError } = ratioOfRows(residualSquares, totalSquares)
  const count = residualSquares.length
  const correction = (rows - 1) / (rows - 1 - rankZ)
  const kurtosis = (count * inner(residualSquares, residualSquares)) / totalOf(residualSquares) ** 2 || 0
  const widening = Math.sqrt(count / effectiveRows) * heavyTailInflation(kurtosis, count)
  // The residuals of every row are exact to rounding. Those of some rows serve only for the error.
  const share = count < rows ? 1 - r2Forward : measured
  return { measured: correction * share || 0, standardError: correction * standardError * widening || 0 }
}
