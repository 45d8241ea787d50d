import { sum } from '../../base/numbers'
import { shapeSums } from '../../math/gaussian-shape'
import { evaluateLamps, fourthMomentOf, type Lamps, MAX_SHAPE_ROWS, meanLamp } from '../../math/lamps'
import { columnMeans, rowCount, type Rows } from '../../math/rows'
import { rowsForSquares } from './dependence'
import { thinned } from './subsets'

/** The tests of shape read no more numbers than this. */
const MAX_SHAPE_NUMBERS = 4e6

/** The mean and covariance of all the rows of an array, with some of those rows. */
export interface Cloud {
  rows: number
  dependence: number
  mean: number[]
  covariance: number[][]
  sample: Rows
}

/** The three lamps, with tolerances for the independent rows that the cloud is worth. */
export function lampsOfCloud({ rows, dependence, mean, covariance, sample }: Cloud): Lamps {
  const shaped = thinned(sample, Math.min(MAX_SHAPE_ROWS, Math.ceil(MAX_SHAPE_NUMBERS / sample.width)))
  const effective = rowsForSquares(rows, dependence)
  const worth = Math.min(1, effective / rowCount(shaped))
  const statistics = {
    mean,
    covariance,
    fourthMoment: fourthMomentOf(sample, columnMeans(sample)),
    shape: shapeSums(shaped, covariance).map((gap) => worth * gap),
    shapeRows: worth * rowCount(shaped),
  }
  // A slow trajectory has not seen its whole spread, so its mean is allowed at least that of N(0, I).
  const spread = dependence > 1 ? covariance.map((row, j) => row.with(j, Math.max(1, row[j]))) : covariance
  return {
    ...evaluateLamps({ ...statistics, rows: effective }),
    mean: meanLamp({ rows: rows / dependence, mean, covariance: spread }),
  }
}

/**
 * Whether the tails are too light for a Gaussian, as those of a uniform or bounded z are. Kurtosis sees this in a third
 * of the rows that the shape lamp needs, because it seldom falls far by chance.
 */
export function hasLightTails({ rows, dependence, sample }: Cloud): boolean {
  const used = thinned(sample, Math.ceil(MAX_SHAPE_NUMBERS / sample.width))
  const count = Math.min(rowCount(used), rowsForSquares(rows, dependence))
  const means = columnMeans(used)
  const { values, width } = used
  const [squares, fourths] = [new Float64Array(width), new Float64Array(width)]
  for (let at = 0; at < values.length; at += width)
    for (let j = 0; j < width; j++) {
      const square = (values[at + j] - means[j]) ** 2
      squares[j] += square
      fourths[j] += square * square
    }
  const excesses = means.map((_, j) => (rowCount(used) * fourths[j]) / squares[j] ** 2 - 3 + 6 / count || 0)
  const error = Math.sqrt(24 / count)
  const [pooled, least] = [sum(excesses) / Math.sqrt(excesses.length), Math.min(...excesses)]
  return pooled < -4 * error || least < -(3 + Math.sqrt(Math.log(excesses.length)) / 1.5) * error
}
