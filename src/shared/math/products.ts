import { addProduct, addSquare, mirrorLower } from './block-products'
import { rowCount, type Rows, strideOf, zeroRows } from './rows'
import { Block, heap, withScratch } from './scratch'

/** Rows from each of which `origin` is to be subtracted. */
export type ShiftedRows = Rows & { origin?: readonly number[] }

/** Long tables pass through the kernel's memory this many rows at a time. */
const BATCH_ROWS = 256

/** Returns a function that loads the batch of rows from `first` on, each time into the same room. */
export function batchesOf(table: ShiftedRows, size = BATCH_ROWS): (first: number) => Block {
  const rows = rowCount(table)
  const [room, origin] = [
    Block.zeros(Math.min(rows, size), table.width),
    table.origin && new Float64Array(table.origin),
  ]
  return (first) => room.part(0, 0, rows - first).load(table, first, origin)
}

/** Computes aᵀb: for each column of a and each of b, the sum of their products over the rows. */
export function crossProducts(a: ShiftedRows, b: ShiftedRows): Rows {
  return withScratch(() => {
    const [rows, sums, left] = [rowCount(a), Block.zeros(a.width, b.width), batchesOf(a)]
    const right = a === b ? undefined : batchesOf(b)
    for (let first = 0; first < rows; first += BATCH_ROWS) {
      const batch = left(first)
      if (right) addProduct(sums, 1, batch.transposed, right(first).part(0, 0, batch.rows).transposed)
      else addSquare(sums, 1, batch.transposed)
    }
    return (right ? sums : mirrorLower(sums)).toRows()
  })
}

const blockOf = (table: Rows) => Block.zeros(rowCount(table), table.width).load(table)

/** abᵀ. The batches are long because b is packed again for each. */
function timesTransposed(a: ShiftedRows, b: Block): Rows {
  const [rows, size] = [rowCount(a), 4 * BATCH_ROWS]
  const [result, batchAt] = [zeroRows(rows, b.rows), batchesOf(a, size)]
  for (let first = 0; first < rows; first += size)
    withScratch(() => {
      const batch = batchAt(first)
      const product = Block.zeros(batch.rows, b.rows)
      addProduct(product, 1, batch, b)
      product.copyTo(result.values, first * b.rows)
    })
  return result
}

/** The matrix product ab. Only b is copied whole, so a may be a long table. */
export const multiply = (a: ShiftedRows, b: Rows): Rows => withScratch(() => timesTransposed(a, blockOf(b).transposed))

/** aaᵀ, for half the work of a general product. The table passes through in batches of columns. */
function rowProducts(a: Rows): Rows {
  const rows = rowCount(a)
  const [sums, room] = [Block.zeros(rows, rows), Block.zeros(rows, Math.min(a.width, BATCH_ROWS))]
  for (let first = 0; first < a.width; first += BATCH_ROWS) {
    const rest = { values: a.values.subarray(first), width: a.width - first, stride: strideOf(a) }
    addSquare(sums, 1, room.part(0, 0, rows, rest.width).load(rest))
  }
  return mirrorLower(sums).toRows()
}

/** The matrix product abᵀ. Only b is copied whole, so a may be a long table. */
export const multiplyTransposed = (a: ShiftedRows, b: Rows): Rows =>
  withScratch(() => (a === b && !a.origin ? rowProducts(a) : timesTransposed(a, blockOf(b))))

/** Σ(x − origin) and Σ(x − origin)(x − origin)ᵀ, over rows that are read once each, in order. */
export function streamedProducts(
  rows: number,
  width: number,
  readRow: (row: number, into: Float64Array, at: number) => void,
  origin: ArrayLike<number>,
  report?: (done: number) => void,
): { sums: Float64Array; products: Rows } {
  const [sums, row, shift] = [new Float64Array(width), new Float64Array(width), Float64Array.from(origin)]
  return withScratch(() => {
    const [products, room] = [Block.zeros(width, width), Block.zeros(Math.min(rows, BATCH_ROWS), width)]
    for (let first = 0; first < rows; first += BATCH_ROWS) {
      const batch = room.part(0, 0, rows - first)
      for (let i = 0; i < batch.rows; i++) {
        readRow(first + i, row, 0)
        const [memory, start] = [heap(), batch.at(i, 0)]
        for (let j = 0; j < width; j++) sums[j] += memory[start + j] = row[j] - shift[j]
      }
      addSquare(products, 1, batch.transposed)
      report?.((first + batch.rows) / rows)
    }
    return { sums, products: mirrorLower(products).toRows() }
  })
}

/** Σ aᵢbᵢ over the first `length` entries. */
export function inner(a: ArrayLike<number>, b: ArrayLike<number>, length = a.length): number {
  // Even and odd terms are summed apart, so that each addition need not wait for the one before.
  let even = length % 2 ? a[length - 1] * b[length - 1] : 0
  let odd = 0
  for (let i = 1; i < length; i += 2) {
    even += a[i - 1] * b[i - 1]
    odd += a[i] * b[i]
  }
  return even + odd
}

/** y += factor·x over the first `length` entries. */
export function addScaled(y: Float64Array, factor: number, x: Float64Array, length = y.length): void {
  for (let i = 0; i < length; i++) y[i] += factor * x[i]
}
