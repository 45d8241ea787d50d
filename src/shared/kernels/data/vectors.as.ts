// The inner loops of the factorisations, on vectors of doubles, four at a time.

/** The first address after the kernel's static data. The caller's `Arena` allocates from here. */
export function heapStart(): usize {
  return (__heap_base + 63) & ~63
}

export function dot(a: usize, b: usize, length: usize): f64 {
  const end = a + 8 * length
  let low = f64x2.splat(0)
  let high = low
  for (; a + 32 <= end; a += 32, b += 32) {
    low = f64x2.add(low, f64x2.mul(v128.load(a), v128.load(b)))
    high = f64x2.add(high, f64x2.mul(v128.load(a, 16), v128.load(b, 16)))
  }
  low = f64x2.add(low, high)
  let total = f64x2.extract_lane(low, 0) + f64x2.extract_lane(low, 1)
  for (; a < end; a += 8, b += 8) total += load<f64>(a) * load<f64>(b)
  return total
}

export function add(y: usize, factor: f64, x: usize, length: usize): void {
  const end = y + 8 * length
  const both = f64x2.splat(factor)
  for (; y + 32 <= end; y += 32, x += 32) {
    v128.store(y, f64x2.add(v128.load(y), f64x2.mul(both, v128.load(x))))
    v128.store(y, f64x2.add(v128.load(y, 16), f64x2.mul(both, v128.load(x, 16))), 16)
  }
  for (; y < end; y += 8, x += 8) store<f64>(y, load<f64>(y) + factor * load<f64>(x))
}

/**
 * Applies a Givens rotation to a and b. An odd length is rounded up, which is safe because `Arena` pads every vector.
 */
export function rotate(a: usize, b: usize, cos: f64, sin: f64, length: usize): void {
  const c = f64x2.splat(cos)
  const s = f64x2.splat(sin)
  for (const end = a + 8 * length; a < end; a += 16, b += 16) {
    const x = v128.load(a)
    const y = v128.load(b)
    v128.store(a, f64x2.sub(f64x2.mul(c, x), f64x2.mul(s, y)))
    v128.store(b, f64x2.add(f64x2.mul(s, x), f64x2.mul(c, y)))
  }
}
