// Products of matrices in double precision. Each is packed in panels of four columns, so that a 4×4 tile of the
// result stays in registers while two panels stream past.

/** The first address after the kernel's static data. The caller's `Arena` allocates from here. */
export function heapStart(): usize {
  return (__heap_base + 63) & ~63
}

function accumulate(at: usize, low: v128, high: v128): void {
  v128.store(at, f64x2.add(v128.load(at), low))
  v128.store(at, f64x2.add(v128.load(at, 16), high), 16)
}

function tile(a: usize, b: usize, panelBytes: usize, sums: usize, rowBytes: usize): void {
  const zero = f64x2.splat(0)
  let low0 = zero
  let low1 = zero
  let low2 = zero
  let low3 = zero
  let high0 = zero
  let high1 = zero
  let high2 = zero
  let high3 = zero
  for (const end = a + panelBytes; a < end; a += 32, b += 32) {
    const low = v128.load(b)
    const high = v128.load(b, 16)
    let x = v128.load64_splat(a)
    low0 = f64x2.add(low0, f64x2.mul(x, low))
    high0 = f64x2.add(high0, f64x2.mul(x, high))
    x = v128.load64_splat(a, 8)
    low1 = f64x2.add(low1, f64x2.mul(x, low))
    high1 = f64x2.add(high1, f64x2.mul(x, high))
    x = v128.load64_splat(a, 16)
    low2 = f64x2.add(low2, f64x2.mul(x, low))
    high2 = f64x2.add(high2, f64x2.mul(x, high))
    x = v128.load64_splat(a, 24)
    low3 = f64x2.add(low3, f64x2.mul(x, low))
    high3 = f64x2.add(high3, f64x2.mul(x, high))
  }
  accumulate(sums, low0, high0)
  accumulate(sums + rowBytes, low1, high1)
  accumulate(sums + 2 * rowBytes, low2, high2)
  accumulate(sums + 3 * rowBytes, low3, high3)
}

/** Computes sums += aᵀb. Where a is b the result is symmetric, so the tiles above the diagonal are skipped. */
export function addProducts(a: usize, aPanels: usize, b: usize, bPanels: usize, rows: usize, sums: usize): void {
  const panelBytes = 32 * rows
  const rowBytes = 32 * bPanels
  for (let i: usize = 0; i < aPanels; i++)
    for (let j: usize = 0; j < (a === b ? i + 1 : bPanels); j++)
      tile(a + i * panelBytes, b + j * panelBytes, panelBytes, sums + 4 * i * rowBytes + 32 * j, rowBytes)
}
