// Products in 16-bit fixed point, which do twice the work of single floats in an instruction, and are as repeatable.
//
// A line is a row of the left factor or a column of the right one. Each is scaled to a length that fits 16 bits, so by
// Cauchy–Schwarz no sum can overflow 32. A panel holds four lines: the sizes of their units, then their entries, two of
// each at a time. Every side is a multiple of eight.
import { addProduct, laneSum } from './lanes.as'

const LINE_LENGTH: f32 = 32700
/** Adding this rounds to a whole number, and leaves that number in the lowest bits. */
const ROUNDER: f32 = 12582912
/** So many columns of the right factor stay in the cache while the left one streams past. */
const BAND = 64

function panelBytes(depth: i32): usize {
  return 16 + 8 * depth
}

/** The unit of lines with these squared lengths. A line too short to square counts as zero. */
function unitsOf(squares: v128): v128 {
  return f32x4.div(f32x4.sqrt(f32x4.add(squares, f32x4.splat(1e-26))), f32x4.splat(LINE_LENGTH))
}

function rounded(at: usize, perUnit: v128): v128 {
  return addProduct(f32x4.splat(ROUNDER), v128.load(at), perUnit)
}

function squaredLength(row: usize, bytes: usize): f32 {
  let even = f32x4.splat(0)
  let odd = even
  for (let at = row; at < row + bytes; at += 32) {
    even = addProduct(even, v128.load(at), v128.load(at))
    odd = addProduct(odd, v128.load(at, 16), v128.load(at, 16))
  }
  return laneSum(f32x4.add(even, odd))
}

function eightRounded(at: usize, perUnit: v128): v128 {
  const rounder = f32x4.splat(ROUNDER)
  return i16x8.narrow_i32x4_s(i32x4.sub(rounded(at, perUnit), rounder), i32x4.sub(rounded(at + 16, perUnit), rounder))
}

export function packRows(to: usize, from: usize, rows: i32, columns: i32): void {
  const row: usize = columns * 4
  for (const end = from + rows * row; from < end; from += 4 * row) {
    for (let i = 0; i < 4; i++) store<f32>(to + 4 * i, squaredLength(from + i * row, row))
    const units = unitsOf(v128.load(to))
    const perUnit = f32x4.div(f32x4.splat(1), units)
    const first = v128.shuffle<f32>(perUnit, perUnit, 0, 0, 0, 0)
    const second = v128.shuffle<f32>(perUnit, perUnit, 1, 1, 1, 1)
    const third = v128.shuffle<f32>(perUnit, perUnit, 2, 2, 2, 2)
    const fourth = v128.shuffle<f32>(perUnit, perUnit, 3, 3, 3, 3)
    v128.store(to, units)
    to += 16
    for (let at = from; at < from + row; at += 32, to += 64) {
      const a = eightRounded(at, first)
      const b = eightRounded(at + row, second)
      const c = eightRounded(at + 2 * row, third)
      const d = eightRounded(at + 3 * row, fourth)
      interleave(to, v128.shuffle<i32>(a, b, 0, 4, 1, 5), v128.shuffle<i32>(c, d, 0, 4, 1, 5))
      interleave(to + 32, v128.shuffle<i32>(a, b, 2, 6, 3, 7), v128.shuffle<i32>(c, d, 2, 6, 3, 7))
    }
  }
}

function interleave(to: usize, upper: v128, lower: v128): void {
  v128.store(to, v128.shuffle<i64>(upper, lower, 0, 2))
  v128.store(to, v128.shuffle<i64>(upper, lower, 1, 3), 16)
}

function twoRounded(at: usize, row: usize, perUnit: v128): v128 {
  return v128.or(v128.and(rounded(at, perUnit), i32x4.splat(0xffff)), i32x4.shl(rounded(at + row, perUnit), 16))
}

/** Reads the matrix row by row, as walking down a column would defeat the cache. `spare` is room for one row. */
export function packColumns(to: usize, from: usize, rows: i32, columns: i32, spare: usize): void {
  const row: usize = columns * 4
  const end = from + rows * row
  memory.fill(spare, 0, row)
  for (let top = from; top < end; top += 2 * row)
    for (let j: usize = 0; j < row; j += 16) {
      const upper = v128.load(top + j)
      const lower = v128.load(top + row + j)
      v128.store(spare + j, f32x4.add(v128.load(spare + j), addProduct(f32x4.mul(upper, upper), lower, lower)))
    }
  for (let j: usize = 0, panel = to; j < row; j += 16, panel += panelBytes(rows)) {
    v128.store(panel, unitsOf(v128.load(spare + j)))
    v128.store(spare + j, f32x4.div(f32x4.splat(1), v128.load(panel)))
  }
  for (to += 16; from < end; from += 8 * row, to += 64)
    for (let j: usize = 0, at = to; j < row; j += 16, at += panelBytes(rows)) {
      const perUnit = v128.load(spare + j)
      v128.store(at, twoRounded(from + j, row, perUnit))
      v128.store(at, twoRounded(from + j + 2 * row, row, perUnit), 16)
      v128.store(at, twoRounded(from + j + 4 * row, row, perUnit), 32)
      v128.store(at, twoRounded(from + j + 6 * row, row, perUnit), 48)
    }
}

function addDots(total: v128, a: v128, b: v128): v128 {
  return i32x4.add(total, i32x4.dot_i16x8_s(a, b))
}

function storeRow(c: usize, unit: usize, b: usize, panel: usize, left: v128, right: v128, adds: bool): void {
  left = f32x4.mul(f32x4.mul(f32x4.convert_i32x4_s(left), v128.load32_splat(unit)), v128.load(b))
  right = f32x4.mul(f32x4.mul(f32x4.convert_i32x4_s(right), v128.load32_splat(unit)), v128.load(b + panel))
  v128.store(c, adds ? f32x4.add(left, v128.load(c)) : left)
  v128.store(c, adds ? f32x4.add(right, v128.load(c, 16)) : right, 16)
}

/** Sums four rows by eight columns in registers, from one panel of A and two of B. */
function tile(c: usize, row: usize, a: usize, b: usize, panel: usize, adds: bool): void {
  let upper0 = i32x4.splat(0)
  let upper1 = upper0
  let upper2 = upper0
  let upper3 = upper0
  let lower0 = upper0
  let lower1 = upper0
  let lower2 = upper0
  let lower3 = upper0
  let at = a + 16
  let other = b + 16
  const end = a + panel
  do {
    const first = v128.load(other)
    const second = v128.load(other + panel)
    let pair = v128.load32_splat(at)
    upper0 = addDots(upper0, pair, first)
    lower0 = addDots(lower0, pair, second)
    pair = v128.load32_splat(at, 4)
    upper1 = addDots(upper1, pair, first)
    lower1 = addDots(lower1, pair, second)
    pair = v128.load32_splat(at, 8)
    upper2 = addDots(upper2, pair, first)
    lower2 = addDots(lower2, pair, second)
    pair = v128.load32_splat(at, 12)
    upper3 = addDots(upper3, pair, first)
    lower3 = addDots(lower3, pair, second)
    at += 16
    other += 16
  } while (at < end)
  storeRow(c, a, b, panel, upper0, lower0, adds)
  storeRow(c + row, a + 4, b, panel, upper1, lower1, adds)
  storeRow(c + 2 * row, a + 8, b, panel, upper2, lower2, adds)
  storeRow(c + 3 * row, a + 12, b, panel, upper3, lower3, adds)
}

/** C ← AB, or C + AB if it `adds`, from packed factors whose lines have `depth` entries. */
export function multiplyPacked(c: usize, a: usize, b: usize, rows: i32, depth: i32, columns: i32, adds: bool): void {
  const row: usize = columns * 4
  const panel = panelBytes(depth)
  for (let first = 0; first < columns; first += BAND)
    for (let i = 0; i < rows; i += 4)
      for (let j = first; j < min(columns, first + BAND); j += 8)
        tile(c + i * row + j * 4, row, a + (i >> 2) * panel, b + (j >> 2) * panel, panel, adds)
}
