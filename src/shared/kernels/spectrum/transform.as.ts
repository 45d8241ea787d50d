// One axis of a Hermite transform, on nodes that are symmetric about 0. As he_d has the parity of d, the sum and the
// difference of two mirrored values fill one vector, and serve an even and an odd degree at once.

/** The first address after the kernel's static data. The caller's `Arena` allocates from here. */
export function heapStart(): usize {
  return (__heap_base + 63) & ~63
}

function addTerm(total: v128, pair: v128, at: usize): v128 {
  return f64x2.add(total, f64x2.mul(pair, v128.load(at)))
}

/**
 * `values` has 2·half rows of `columns` numbers, and `basis` a row of `terms` numbers for each positive node. `result`
 * gets a row of coefficients for each column. `terms` is a multiple of 12; `folded` is room for 2·half numbers.
 */
export function transform(
  values: usize,
  columns: usize,
  basis: usize,
  half: usize,
  terms: usize,
  folded: usize,
  result: usize,
): void {
  for (let column: usize = 0; column < columns; column++) {
    for (let i: usize = 0; i < half; i++) {
      const right = load<f64>(values + 8 * ((half + i) * columns + column))
      const left = load<f64>(values + 8 * ((half - 1 - i) * columns + column))
      store<f64>(folded + 16 * i, right + left)
      store<f64>(folded + 16 * i, right - left, 8)
    }
    for (let degree: usize = 0; degree < terms; degree += 12, result += 96) {
      let a = f64x2.splat(0)
      let b = a
      let c = a
      let d = a
      let e = a
      let f = a
      for (let i: usize = 0, at = basis + 8 * degree; i < half; i++, at += 8 * terms) {
        const pair = v128.load(folded + 16 * i)
        a = addTerm(a, pair, at)
        b = addTerm(b, pair, at + 16)
        c = addTerm(c, pair, at + 32)
        d = addTerm(d, pair, at + 48)
        e = addTerm(e, pair, at + 64)
        f = addTerm(f, pair, at + 80)
      }
      v128.store(result, a)
      v128.store(result, b, 16)
      v128.store(result, c, 32)
      v128.store(result, d, 48)
      v128.store(result, e, 64)
      v128.store(result, f, 80)
    }
  }
}
