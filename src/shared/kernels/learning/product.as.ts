// The matrix product. Each sum is taken in the same order whatever the tile, so tuning the tiles changes no result.
import { addProduct } from './lanes.as'

/** A product takes this many rows and columns of B at a time, which stay in the L1 cache. */
const BLOCK = 64
const BLOCK_BYTES: usize = 4 * BLOCK
/** Rows that lie far apart compete for a few sets of the cache, so the part in use is copied here. */
const PACKED_B = memory.data(4 * BLOCK * BLOCK, 64)
const PACKED_A = memory.data(16 * BLOCK, 64)

function storeRow(c: usize, left: v128, right: v128, keep: f32, wide: bool): void {
  if (keep !== 0) {
    left = addProduct(left, v128.load(c), f32x4.splat(keep))
    if (wide) right = addProduct(right, v128.load(c, 16), f32x4.splat(keep))
  }
  v128.store(c, left)
  if (wide) v128.store(c, right, 16)
}

/**
 * Sums one tile of a product in registers: four rows by eight columns if `wide`, or else by four. `cRow`, `aRow` and
 * `bRow` are the bytes from one stored row to the next. The loop is not unrolled, since V8 would then run out of registers.
 */
function tile(
  c: usize,
  cRow: usize,
  a: usize,
  aRow: usize,
  b: usize,
  bRow: usize,
  end: usize,
  keep: f32,
  transposed: bool,
  wide: bool,
): void {
  const zero = f32x4.splat(0)
  let left0 = zero
  let right0 = zero
  let left1 = zero
  let right1 = zero
  let left2 = zero
  let right2 = zero
  let left3 = zero
  let right3 = zero
  const threeRows = 3 * aRow
  const twoRows = 2 * aRow
  do {
    const left = v128.load(b)
    const right = wide ? v128.load(b, 16) : zero
    const factor0 = v128.load32_splat(a)
    left0 = addProduct(left0, factor0, left)
    if (wide) right0 = addProduct(right0, factor0, right)
    const factor1 = transposed ? v128.load32_splat(a, 4) : v128.load32_splat(a + aRow)
    left1 = addProduct(left1, factor1, left)
    if (wide) right1 = addProduct(right1, factor1, right)
    const factor2 = transposed ? v128.load32_splat(a, 8) : v128.load32_splat(a + twoRows)
    left2 = addProduct(left2, factor2, left)
    if (wide) right2 = addProduct(right2, factor2, right)
    const factor3 = transposed ? v128.load32_splat(a, 12) : v128.load32_splat(a + threeRows)
    left3 = addProduct(left3, factor3, left)
    if (wide) right3 = addProduct(right3, factor3, right)
    a += transposed ? aRow : 4
    b += bRow
  } while (b < end)
  storeRow(c, left0, right0, keep, wide)
  storeRow(c + cRow, left1, right1, keep, wide)
  storeRow(c + 2 * cRow, left2, right2, keep, wide)
  storeRow(c + 3 * cRow, left3, right3, keep, wide)
}

/** Copies the first `bytes` of each of some rows, so that they follow each other. */
function pack(to: usize, from: usize, row: usize, bytes: usize, rows: i32): usize {
  for (let i = 0, at = to; i < rows; i++, from += row)
    for (let j: usize = 0; j < bytes; j += 16, at += 16) v128.store(at, v128.load(from + j))
  return to
}

/** C ← keep·C + A·B, for C of m × n and B of k × n. A is m × k, or k × m if it is to be `transposed`. */
export function multiply(c: usize, a: usize, b: usize, m: i32, k: i32, n: i32, transposed: bool, keep: f32): void {
  const row: usize = n * 4
  const packsB = n > BLOCK && m > 16
  const packsA = transposed && m > BLOCK && n > 8
  const aRow: usize = packsA ? 16 : transposed ? m * 4 : k * 4
  for (let first = 0; first < k; first += BLOCK)
    for (let column: usize = 0; column < row; column += BLOCK_BYTES) {
      const depth = min(k - first, BLOCK)
      const bytes = min(row - column, BLOCK_BYTES)
      const keeps: f32 = first ? 1 : keep
      const top = packsB ? pack(PACKED_B, b + first * row + column, row, bytes, depth) : b + first * row + column
      const bRow = packsB ? bytes : row
      const end = top + depth * bRow
      for (let i = 0; i < m; i += 4) {
        const out = c + i * row + column
        let strip = a + 4 * (transposed ? first * m + i : i * k + first)
        if (packsA) strip = pack(PACKED_A, strip, m * 4, 16, depth)
        // Each call is inlined, and so compiled for its own layout and width.
        let j: usize = 0
        for (; j + 32 <= bytes; j += 32)
          if (transposed) tile(out + j, row, strip, aRow, top + j, bRow, end, keeps, true, true)
          else tile(out + j, row, strip, aRow, top + j, bRow, end, keeps, false, true)
        if (j < bytes && transposed) tile(out + j, row, strip, aRow, top + j, bRow, end, keeps, true, false)
        else if (j < bytes) tile(out + j, row, strip, aRow, top + j, bRow, end, keeps, false, false)
      }
    }
}
