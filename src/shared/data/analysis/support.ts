import { range, sum } from '../../base/numbers'
import { MAX_DEGREE } from '../common/limits'

const ROWS_PER_TERM = 5
const ROWS_PER_KURTOSIS = 10
const MAX_TERMS = 2500
const MAX_COEFFICIENTS = 200_000

const choose = (n: number, k: number) => range(1, k).reduce((product, i) => (product * (n - k + i)) / i, 1)

/**
 * The kurtosis E he_d⁴ of a Hermite polynomial. It grows like 9^d: a high degree's weight lies in rare rows, and too
 * few rows miss them.
 */
export const hermiteKurtosis = (degree: number) =>
  sum(range(0, degree).map((k) => choose(degree, k) ** 2 * choose(2 * k, k)))

/**
 * Widens a standard error for heavy tails. A sample that misses the rare large rows understates both a share and its
 * error. The constant brings the coverage of 95% intervals on polynomials and twists to about 95%.
 */
export const heavyTailInflation = (kurtosis: number, rows: number): number => 1 + 2.5 * Math.sqrt(kurtosis / rows)

/** The highest degree that can be measured, and how many rows the next one needs, if any number would do. */
export function supportFor(rows: number, zWidth: number, hWidth: number): { degree: number; rowsForNext?: number } {
  for (let degree = 1; degree < MAX_DEGREE; degree++) {
    const terms = choose(zWidth + degree + 1, degree + 1)
    if (terms > MAX_TERMS || terms * hWidth > MAX_COEFFICIENTS) return { degree }
    const rowsForNext = Math.round(Math.max(ROWS_PER_TERM * terms, ROWS_PER_KURTOSIS * hermiteKurtosis(degree + 1)))
    if (rows < rowsForNext) return { degree, rowsForNext }
  }
  return { degree: MAX_DEGREE }
}
