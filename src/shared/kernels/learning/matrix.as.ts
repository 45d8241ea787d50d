// Matrices are rows of single floats, and every side is a multiple of four.
import { addProduct, laneSum, scaled } from './lanes.as'

/** A product takes this many terms of each sum at a time, which keeps their rows in the L1 cache. */
const BLOCK_DEPTH = 64

function storeSum(c: usize, keep: v128, total: v128): void {
  v128.store(c, addProduct(total, v128.load(c), keep))
}

/** Sums one tile of a product in registers: four rows by eight columns if `wide`, or else by four. */
function tile(
  c: usize,
  a: usize,
  aRowStride: usize,
  aColumnStride: usize,
  b: usize,
  row: usize,
  end: usize,
  keep: v128,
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
  const a1 = a + aRowStride
  const a2 = a1 + aRowStride
  const a3 = a2 + aRowStride
  let at: usize = 0
  do {
    const left = v128.load(b)
    const right = wide ? v128.load(b, 16) : zero
    const factor0 = v128.load32_splat(a + at)
    left0 = addProduct(left0, factor0, left)
    if (wide) right0 = addProduct(right0, factor0, right)
    const factor1 = v128.load32_splat(a1 + at)
    left1 = addProduct(left1, factor1, left)
    if (wide) right1 = addProduct(right1, factor1, right)
    const factor2 = v128.load32_splat(a2 + at)
    left2 = addProduct(left2, factor2, left)
    if (wide) right2 = addProduct(right2, factor2, right)
    const factor3 = v128.load32_splat(a3 + at)
    left3 = addProduct(left3, factor3, left)
    if (wide) right3 = addProduct(right3, factor3, right)
    at += aColumnStride
    b += row
  } while (b < end)
  storeSum(c, keep, left0)
  storeSum(c + row, keep, left1)
  storeSum(c + 2 * row, keep, left2)
  storeSum(c + 3 * row, keep, left3)
  if (wide) {
    storeSum(c + 16, keep, right0)
    storeSum(c + row + 16, keep, right1)
    storeSum(c + 2 * row + 16, keep, right2)
    storeSum(c + 3 * row + 16, keep, right3)
  }
}

/** C ← keep·C + A·B, for C of m × n and B of k × n. A is m × k, or k × m if it is to be `transposed`. */
export function multiply(c: usize, a: usize, b: usize, m: i32, k: i32, n: i32, transposed: bool, keep: f32): void {
  const row: usize = n * 4
  const aRowStride: usize = transposed ? 4 : k * 4
  const aColumnStride: usize = transposed ? m * 4 : 4
  for (let first = 0; first < k; first += BLOCK_DEPTH) {
    const keeps = f32x4.splat(first ? 1 : keep)
    const top = b + first * row
    const end = b + min(k, first + BLOCK_DEPTH) * row
    for (let i = 0; i < m; i += 4) {
      const factors = a + i * aRowStride + first * aColumnStride
      let j: usize = 0
      for (; j + 32 <= row; j += 32)
        tile(c + i * row + j, factors, aRowStride, aColumnStride, top + j, row, end, keeps, true)
      if (j < row) tile(c + i * row + j, factors, aRowStride, aColumnStride, top + j, row, end, keeps, false)
    }
  }
}

export function transpose(to: usize, from: usize, rows: i32, columns: i32): void {
  const row: usize = columns * 4
  const column: usize = rows * 4
  for (let i = 0; i < rows; i += 4)
    for (let j = 0; j < columns; j += 4) {
      const source = from + i * row + j * 4
      const target = to + j * column + i * 4
      const low01 = v128.shuffle<f32>(v128.load(source), v128.load(source + row), 0, 4, 1, 5)
      const high01 = v128.shuffle<f32>(v128.load(source), v128.load(source + row), 2, 6, 3, 7)
      const low23 = v128.shuffle<f32>(v128.load(source + 2 * row), v128.load(source + 3 * row), 0, 4, 1, 5)
      const high23 = v128.shuffle<f32>(v128.load(source + 2 * row), v128.load(source + 3 * row), 2, 6, 3, 7)
      v128.store(target, v128.shuffle<f32>(low01, low23, 0, 1, 4, 5))
      v128.store(target + column, v128.shuffle<f32>(low01, low23, 2, 3, 6, 7))
      v128.store(target + 2 * column, v128.shuffle<f32>(high01, high23, 0, 1, 4, 5))
      v128.store(target + 3 * column, v128.shuffle<f32>(high01, high23, 2, 3, 6, 7))
    }
}

function dot(a: usize, b: usize, bytes: usize): f32 {
  let total = f32x4.splat(0)
  for (let at: usize = 0; at < bytes; at += 16) total = addProduct(total, v128.load(a + at), v128.load(b + at))
  return laneSum(total)
}

/** Gram–Schmidt on the rows of a square matrix, in place. */
export function orthonormalise(matrix: usize, side: i32): void {
  const bytes: usize = side * 4
  const end = matrix + side * bytes
  for (let row = matrix; row < end; row += bytes) {
    const inverse: f32 = 1 / Mathf.sqrt(dot(row, row, bytes) + 1e-36)
    for (let at = row; at < row + bytes; at += 16) v128.store(at, scaled(v128.load(at), inverse))
    for (let later = row + bytes; later < end; later += bytes) {
      const overlap = f32x4.splat(-dot(row, later, bytes))
      for (let at: usize = 0; at < bytes; at += 16)
        v128.store(later + at, addProduct(v128.load(later + at), v128.load(row + at), overlap))
    }
  }
}
