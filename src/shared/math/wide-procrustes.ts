import { bidiagonalPolar } from './bidiagonal-polar'
import { normals } from './random'
import { bidiagonalise, reflectRows } from './reflections'
import { Block, heap, withScratch } from './scratch'

/**
 * Noise this small, relative to the largest entry, gives any matrix full rank. It picks the directions that a singular
 * matrix leaves free, where all choices fit equally well.
 */
const NOISE = 1e-14

function largestEntry(matrix: number[][]): number {
  let largest = 0
  for (const row of matrix) for (let j = 0; j < row.length; j++) largest = Math.max(largest, Math.abs(row[j]))
  return largest
}

/** The matrix over its largest entry, with noise. It is undefined if an entry is not finite. */
function perturbed(matrix: number[][]): Block | undefined {
  const largest = largestEntry(matrix)
  if (!Number.isFinite(largest)) return
  const block = Block.of(matrix)
  const { rows, columns } = block
  const memory = heap()
  for (let i = 0; i < rows; i++) {
    const [noise, start] = [normals([0, 'free directions', i], columns), block.at(i, 0)]
    for (let j = 0; j < columns; j++) memory[start + j] = memory[start + j] / (largest || 1) + NOISE * noise[j]
  }
  return block
}

/**
 * Solves the same problem as `procrustes`, for matrices too large for its SVD. With M = UBVᵀ and B bidiagonal, the
 * answer is UPVᵀ, where P is the answer for B.
 */
export function wideProcrustes(crossMoment: number[][]): number[][] {
  return withScratch(() => {
    const m = perturbed(crossMoment)
    if (!m) return crossMoment.map((row) => row.map(() => NaN))
    const { chain, left, right } = bidiagonalise(m)
    const polar = bidiagonalPolar(chain)
    reflectRows(polar.part(0, 1), right)
    const columns = Block.zeros(m.columns, m.rows)
    polar.transposed.copyTo(heap(), columns.start, columns.rowStep)
    reflectRows(columns, left)
    return columns.transposed.toNested()
  })
}

/** The sum of a matrix's singular values. It is tr(PᵀB), and so needs neither U nor V. */
export function nuclearNorm(matrix: number[][]): number {
  return withScratch(() => {
    const m = perturbed(matrix)
    if (!m) return NaN
    const { chain } = bidiagonalise(m)
    const polar = bidiagonalPolar(chain)
    const total = chain.reduce((sum, entry, k) => sum + entry * heap()[polar.at(k >> 1, (k + 1) >> 1)], 0)
    return total * largestEntry(matrix)
  })
}
