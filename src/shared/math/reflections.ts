import { addProduct, addSquare } from './block-products'
import { Block, heap, kernel, withScratch } from './scratch'
import { solveBackward } from './triangular'

// Householder's reductions, for matrices whose largest entries are near 1. A reflection I − vvᵀ is kept as its v, and a
// series of them as the rows of a block, in which row k is 0 before column k.

const REFLECTED_AT_ONCE = 64

/**
 * Turns the vector x at `at` into v = scale·(x − image·e₁), which reflects x to image·e₁.
 * A negligible vector becomes 0, which reflects nothing.
 */
function makeReflection(at: number, length: number): { image: number; scale: number } {
  const memory = heap()
  const norm = Math.sqrt(kernel().dot(at, at, length))
  const image = memory[at] > 0 ? -norm : norm
  const scale = norm < Number.EPSILON ** 4 ? 0 : 1 / Math.sqrt(norm * (norm + Math.abs(memory[at])))
  memory[at] -= image
  for (let j = 0; j < length; j++) memory[at + j] *= scale
  return { image, scale }
}

/** Applies the reflections to each row of x, from the last to the first. */
export function reflectRows(x: Block, reflections: Block): void {
  for (let end = reflections.rows; end > 0; end -= REFLECTED_AT_ONCE)
    withScratch(() => {
      const first = Math.max(0, end - REFLECTED_AT_ONCE)
      const [v, moved] = [reflections.part(first, first, end - first), x.part(0, first)]
      const [overlaps, amounts] = [Block.zeros(v.rows, v.rows), Block.zeros(x.rows, v.rows)]
      // How far a reflection moves a row depends on those before it, through a triangular system.
      addSquare(overlaps, 1, v)
      for (let k = 0; k < v.rows; k++) heap()[overlaps.at(k, k)] = 1
      addProduct(amounts, 1, moved, v)
      solveBackward(amounts, overlaps)
      addProduct(moved, -1, amounts, v.transposed)
    })
}

/**
 * Reduces a symmetric matrix, of which it reads the upper triangle, to tridiagonal form. `offDiagonal[i]` joins i and
 * i + 1. The reflections take the matrix's place, and act on the coordinates after the first.
 */
export function tridiagonalise(a: Block) {
  const size = a.rows
  const [diagonal, offDiagonal] = [new Float64Array(size), new Float64Array(size)]
  const work = Block.zeros(3, size)
  const [memory, { dot, updateRow }] = [heap(), kernel()]
  // Each step's change, −vpᵀ − pvᵀ, is put off until the next step reads the rows.
  let [v, p, sums] = [0, 1, 2].map((i) => work.at(i, 0))
  for (let k = 0; k < size; k++) {
    const next = a.at(k, 0)
    for (let j = k; j < size; j++) memory[next + j] -= memory[v + k] * memory[p + j] + memory[p + k] * memory[v + j]
    diagonal[k] = memory[next + k]
    memory.fill(0, next, next + k + 1)
    if (k + 1 === size) break
    offDiagonal[k] = makeReflection(next + k + 1, size - k - 1).image
    memory.fill(0, sums, sums + size)
    for (let i = k + 1; i < size; i++) {
      const row = a.at(i, i)
      const weight = memory[next + i]
      const along = updateRow(
        row,
        memory[v + i],
        p + i,
        memory[p + i],
        v + i,
        sums + i,
        weight,
        row,
        next + i,
        size - i,
      )
      memory[sums + i] += along - weight * memory[row]
    }
    const half = dot(sums, next, size) / 2
    for (let j = k + 1; j < size; j++) memory[sums + j] -= half * memory[next + j]
    ;[v, p, sums] = [next, sums, p]
  }
  return { diagonal, offDiagonal, reflections: a.part(0, 1, size - 1) }
}

/**
 * Reduces a matrix with no more columns than rows to upper bidiagonal form. `chain` lists that form's entries in
 * reading order. The `right` reflections take the matrix's place, and act on the coordinates after the first.
 */
export function bidiagonalise(a: Block) {
  const { rows, columns } = a
  const [chain, left, work] = [new Float64Array(2 * columns - 1), Block.zeros(columns, rows), Block.zeros(2, columns)]
  const [memory, { dot, updateRow }] = [heap(), kernel()]
  // A step begins with its column copied to `left`, and that column's product with the matrix in `sums`.
  const [y, sums] = [work.at(0, 0), work.at(1, 0)]
  for (let i = 0; i < rows; i++) {
    const weight = (memory[left.at(0, i)] = memory[a.at(i, 0)])
    for (let j = 0; j < columns; j++) memory[sums + j] += weight * memory[a.at(i, j)]
  }
  for (let k = 0; k < columns; k++) {
    const [u, v, from, length] = [left.at(k, 0), a.at(k, 0), k + 1, columns - k - 1]
    const { image, scale } = makeReflection(u + k, rows - k)
    chain[2 * k] = image
    if (length === 0) break
    for (let j = from; j < columns; j++) {
      memory[y + j] = scale * (memory[sums + j] - image * memory[v + j])
      memory[v + j] -= memory[u + k] * memory[y + j]
    }
    memory.fill(0, v, v + from).fill(0, sums, sums + columns)
    chain[2 * k + 1] = makeReflection(v + from, length).image
    const overlap = dot(y + from, v + from, length)
    let along = dot(a.at(from, from), v + from, length)
    for (let i = from; i < rows; i++) {
      const row = a.at(i, from)
      const amount = along - memory[u + i] * overlap
      const weight = memory[row] - (memory[u + i] * memory[y + from] + amount * memory[v + from])
      memory[left.at(from, i)] = weight
      const below = a.at(Math.min(i + 1, rows - 1), from)
      along = updateRow(row, memory[u + i], y + from, amount, v + from, sums + from, weight, below, v + from, length)
    }
  }
  return { chain, left, right: a.part(0, 1, columns - 1) }
}
