import { Arena } from '../kernels/arena'
import binary from '../kernels/data/products.as.ts?wasm'
import { lazyKernel } from '../kernels/instantiate'
import { rowCount, type Rows, strideOf, transposed, zeroRows } from './rows'

/** Rows from each of which `origin` is to be subtracted. */
export type ShiftedRows = Rows & { origin?: readonly number[] }

const BLOCK_ROWS = 128
const PANEL = 4

const kernel = lazyKernel<{
  heapStart(): number
  addProducts(a: number, aPanels: number, b: number, bPanels: number, rows: number, sums: number): void
}>(binary)
const arena = new Arena(kernel)

function pack(rows: ShiftedRows, first: number, count: number, panels: Float64Array): void {
  const { values, width, origin } = rows
  const stride = strideOf(rows)
  for (let j = 0; j < width; j++) {
    const shift = origin?.[j] ?? 0
    const start = (j - (j % PANEL)) * count + (j % PANEL)
    for (let i = 0; i < count; i++) panels[start + PANEL * i] = values[(first + i) * stride + j] - shift
  }
}

/** Computes aᵀb: for each column of a and each of b, the sum of their products over the rows. */
export function crossProducts(a: ShiftedRows, b: ShiftedRows, report?: (progress: number) => void): Rows {
  const rows = rowCount(a)
  const [aPanels, bPanels] = [Math.ceil(a.width / PANEL), Math.ceil(b.width / PANEL)]
  const [height, width, block] = [PANEL * aPanels, PANEL * bPanels, Math.min(rows, BLOCK_ROWS)]
  arena.reset()
  const [left, right, sums] = arena.float64Arrays([block * height, block * width, height * width])
  for (let first = 0; first < rows; first += block) {
    const count = Math.min(block, rows - first)
    pack(a, first, count, left)
    if (a !== b) pack(b, first, count, right)
    kernel().addProducts(left.byteOffset, aPanels, (a === b ? left : right).byteOffset, bPanels, count, sums.byteOffset)
    report?.((first + count) / rows)
  }
  const result = zeroRows(a.width, b.width)
  for (let i = 0; i < a.width; i++)
    for (let j = 0; j < b.width; j++)
      result.values[i * b.width + j] = a === b && j > i ? sums[j * width + i] : sums[i * width + j]
  return result
}

/** The matrix product ab. */
export const multiply = (a: Rows, b: Rows): Rows => crossProducts(transposed(a), b)

/** The matrix product abᵀ. */
export const multiplyTransposed = (a: Rows, b: Rows): Rows => crossProducts(transposed(a), transposed(b))

/** Σ(x − origin) and Σ(x − origin)(x − origin)ᵀ, over rows that are read once each, in order. */
export function streamedProducts(
  rows: number,
  width: number,
  readRow: (row: number, into: Float64Array, at: number) => void,
  origin: ArrayLike<number>,
  report?: (done: number) => void,
): { sums: Float64Array; products: Rows } {
  const [sums, products] = [new Float64Array(width), zeroRows(width, width)]
  for (let first = 0; first < rows; first += 1024) {
    const count = Math.min(1024, rows - first)
    const block = zeroRows(count, width)
    for (let i = 0; i < count; i++) {
      readRow(first + i, block.values, i * width)
      for (let j = 0; j < width; j++) sums[j] += block.values[i * width + j] -= origin[j]
    }
    addScaled(products.values, 1, crossProducts(block, block).values as Float64Array)
    report?.((first + count) / rows)
  }
  return { sums, products }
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
