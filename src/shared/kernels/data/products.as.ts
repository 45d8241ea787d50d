// Products of matrices. Each is packed in panels of four rows, so that a 4×4 tile of the result stays in registers
// while two panels stream past.

/** Holds a tile that overhangs the edge of the result. */
const SPARE_TILE = memory.data(128, 16)

/** Copies a matrix into panels, column after column within each. The last panel is filled up with its last row. */
export function pack(panels: usize, from: usize, rows: i32, columns: i32, rowStep: usize, columnStep: usize): void {
  let to = 8 * panels
  for (let i = 0; i < rows; i += 4) {
    const second = 8 * rowStep * min(1, rows - 1 - i)
    const third = 8 * rowStep * min(2, rows - 1 - i)
    const fourth = 8 * rowStep * min(3, rows - 1 - i)
    let at = 8 * (from + rowStep * i)
    for (const end = to + 32 * columns; to < end; to += 32, at += 8 * columnStep) {
      store<f64>(to, load<f64>(at))
      store<f64>(to, load<f64>(at + second), 8)
      store<f64>(to, load<f64>(at + third), 16)
      store<f64>(to, load<f64>(at + fourth), 24)
    }
  }
}

function accumulate(at: usize, factor: v128, low: v128, high: v128): void {
  v128.store(at, f64x2.add(v128.load(at), f64x2.mul(factor, low)))
  v128.store(at, f64x2.add(v128.load(at, 16), f64x2.mul(factor, high)), 16)
}

function multiplyAdd(a: v128, b: v128, sum: v128): v128 {
  if (ASC_FEATURE_RELAXED_SIMD) return f64x2.relaxed_madd(a, b, sum)
  else return f64x2.add(sum, f64x2.mul(a, b))
}

function tile(a: usize, b: usize, panelBytes: usize, factor: f64, sums: usize, rowBytes: usize): void {
  const zero = f64x2.splat(0)
  let low0 = zero
  let low1 = zero
  let low2 = zero
  let low3 = zero
  let high0 = zero
  let high1 = zero
  let high2 = zero
  let high3 = zero
  const end = a + panelBytes
  do {
    const low = v128.load(b)
    const high = v128.load(b, 16)
    let x = v128.load64_splat(a)
    low0 = multiplyAdd(x, low, low0)
    high0 = multiplyAdd(x, high, high0)
    x = v128.load64_splat(a, 8)
    low1 = multiplyAdd(x, low, low1)
    high1 = multiplyAdd(x, high, high1)
    x = v128.load64_splat(a, 16)
    low2 = multiplyAdd(x, low, low2)
    high2 = multiplyAdd(x, high, high2)
    x = v128.load64_splat(a, 24)
    low3 = multiplyAdd(x, low, low3)
    high3 = multiplyAdd(x, high, high3)
    a += 32
    b += 32
  } while (a < end)
  const both = f64x2.splat(factor)
  accumulate(sums, both, low0, high0)
  accumulate(sums + rowBytes, both, low1, high1)
  accumulate(sums + 2 * rowBytes, both, low2, high2)
  accumulate(sums + 3 * rowBytes, both, low3, high3)
}

function moveSpareTile(sums: usize, rowBytes: usize, rows: i32, columns: i32): void {
  for (let i = 0; i < rows; i++)
    for (let j = 0; j < columns; j++) {
      const at = sums + rowBytes * i + 8 * j
      store<f64>(at, load<f64>(at) + load<f64>(SPARE_TILE + 32 * i + 8 * j))
    }
  for (let at = 0; at < 128; at += 16) v128.store(SPARE_TILE + at, f64x2.splat(0))
}

/**
 * Computes sums += factor·abᵀ from panels that are `depth` columns long. With `isLower`, the tiles above the diagonal
 * are skipped.
 */
export function addPanelProducts(
  sums: usize,
  rows: i32,
  columns: i32,
  rowStep: usize,
  factor: f64,
  a: usize,
  b: usize,
  depth: usize,
  isLower: bool,
): void {
  for (let i = 0; i < rows; i += 4)
    for (let j = 0; j < columns && (j <= i || !isLower); j += 4) {
      const at = 8 * (sums + rowStep * i + j)
      const isWhole = i + 4 <= rows && j + 4 <= columns
      const rowBytes: usize = isWhole ? 8 * rowStep : 32
      tile(8 * (a + depth * i), 8 * (b + depth * j), 32 * depth, factor, isWhole ? at : SPARE_TILE, rowBytes)
      if (!isWhole) moveSpareTile(at, 8 * rowStep, min(4, rows - i), min(4, columns - j))
    }
}
