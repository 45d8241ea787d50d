import { range, sum } from '../../base/numbers'
import { addScaled, crossProducts, inner } from '../../math/products'
import { uniforms } from '../../math/random'
import { rowCount, type Rows, zeroRows } from '../../math/rows'
import type { Measurement } from '../../math/statistics'
import type { Residuals } from './residuals'
import { hermiteKurtosis, heavyTailInflation } from './support'
import { hermiteTerms } from './terms'

const GROUPS = 64
const BLOCK_ROWS = 256

/** The rows of z, with the origin and the spread that standardise each axis. */
export type Latents = Rows & { origin: number[]; spread: number[] }

/** Sums over one jackknife group of rows, or over several groups. */
interface GroupSums {
  rows: number
  /** Σ‖h − mean‖². */
  squares: number
  /** Σ φ_α(z)·r, a row for each Hermite term α, r being the residual. */
  products: Float64Array
  /** By degree, what each row's product with itself adds to the square of `products`. */
  selfProducts: Float64Array
}

type Terms = ReturnType<typeof hermiteTerms>

const emptySums = ({ count, ends }: Terms, width: number): GroupSums => ({
  rows: 0,
  squares: 0,
  products: new Float64Array(count * width),
  selfProducts: new Float64Array(ends.length),
})

function addSums(sums: GroupSums, sign: number, other: GroupSums): GroupSums {
  sums.rows += sign * other.rows
  sums.squares += sign * other.squares
  addScaled(sums.products, sign, other.products)
  addScaled(sums.selfProducts, sign, other.selfProducts)
  return sums
}

function sumsOf(
  members: Uint32Array,
  z: Latents,
  { matrix, residualSquares, totalSquares }: Residuals,
  terms: Terms,
): GroupSums {
  const { count, ends, evaluate } = terms
  const sums = { ...emptySums(terms, matrix.width), rows: members.length }
  const block = Math.min(members.length, BLOCK_ROWS)
  const [features, residuals, point] = [
    zeroRows(block, count),
    zeroRows(block, matrix.width),
    new Float64Array(z.width),
  ]
  const { values } = features
  for (let first = 0; first < members.length; first += block) {
    const size = Math.min(block, members.length - first)
    for (let i = 0; i < size; i++) {
      const row = members[first + i]
      for (let j = 0; j < z.width; j++) point[j] = (z.values[row * z.width + j] - z.origin[j]) / z.spread[j]
      for (let j = 0; j < matrix.width; j++)
        residuals.values[i * matrix.width + j] = matrix.values[row * matrix.width + j]
      evaluate(point, values, i * count)
      for (let degree = 2; degree < ends.length; degree++) {
        let squares = 0
        const end = i * count + ends[degree]
        for (let k = i * count + ends[degree - 1]; k < end; k++) squares += values[k] * values[k]
        sums.selfProducts[degree] += residualSquares[row] * squares
      }
      sums.squares += totalSquares[row]
    }
    const used = { values: values.subarray(0, size * count), width: count }
    addScaled(sums.products, 1, crossProducts(used, residuals).values as Float64Array)
  }
  return sums
}

/** Assigns the rows to jackknife groups at random, since a file may be sorted. */
function randomGroups(rows: number): Uint32Array[] {
  const groupOf = new Uint8Array(uniforms([0, 'jackknife'], rows).map((u) => u * GROUPS))
  const sizes = new Uint32Array(GROUPS)
  for (const group of groupOf) sizes[group]++
  const groups = Array.from(sizes, (size) => new Uint32Array(size))
  for (let row = rows - 1; row >= 0; row--) groups[groupOf[row]][--sizes[groupOf[row]]] = row
  return groups
}

/**
 * The share of h's variance at each Hermite degree from 2. A squared mean is biased upward by each row's product with
 * itself, so only products of different rows count: every split of the sample at once. The errors are the jackknife's.
 */
export function sharesByDegree(z: Latents, residuals: Residuals, maxDegree: number, report: (done: number) => void) {
  const terms = hermiteTerms(z.width, maxDegree)
  const { width } = residuals.matrix
  const groupSums = randomGroups(rowCount(z)).map((members, i) => {
    report(i / GROUPS)
    return sumsOf(members, z, residuals, terms)
  })
  const whole = groupSums.reduce((total, sums) => addSums(total, 1, sums), emptySums(terms, width))

  const sharesOf = ({ rows, squares, products, selfProducts }: GroupSums) =>
    range(2, maxDegree).map((degree) => {
      const ofDegree = products.subarray(width * terms.ends[degree - 1], width * terms.ends[degree])
      return squares > 0 ? (inner(ofDegree, ofDegree) - selfProducts[degree]) / (rows * squares) : 0
    })
  const leftOut = groupSums.map((sums) => sharesOf(addSums(structuredClone(whole), -1, sums)))
  return sharesOf(whole).map((share, i): Measurement & { degree: number } => {
    const mean = sum(leftOut.map((shares) => shares[i])) / GROUPS
    const scatter = sum(leftOut.map((shares) => (shares[i] - mean) ** 2))
    const measured = share - (GROUPS - 1) * (mean - share)
    const standardError =
      Math.sqrt((scatter * (GROUPS - 1)) / GROUPS) * heavyTailInflation(hermiteKurtosis(i + 2), whole.rows)
    return { degree: i + 2, measured, standardError }
  })
}
