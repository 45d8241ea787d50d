/** The unknowns found so far, of two rows side by side. There is room for the largest triangle that is solved whole. */
const FOUND = memory.data(16 * 16, 16)

/**
 * Solves Lu = x for each row of x, in place; L has at most 16 rows. A 0 on its diagonal gives that unknown the value 0.
 * With negative steps, the same loop substitutes backward.
 */
export function substitute(
  x: isize,
  rows: i32,
  rowStep: isize,
  step: isize,
  l: isize,
  size: i32,
  down: isize,
  across: isize,
): void {
  for (let i = 0; i < rows; i += 2) {
    let upper = 8 * (x + rowStep * i)
    let lower = i + 1 < rows ? upper + 8 * rowStep : upper
    for (let j = 0; j < size; j++, upper += 8 * step, lower += 8 * step) {
      let rest = f64x2(load<f64>(upper), load<f64>(lower))
      let entry = 8 * (l + down * j)
      for (let k = 0; k < j; k++, entry += 8 * across)
        rest = f64x2.sub(rest, f64x2.mul(v128.load64_splat(entry), v128.load(FOUND + 16 * k)))
      const diagonal = v128.load64_splat(entry)
      const unknown = v128.and(f64x2.div(rest, diagonal), f64x2.ne(diagonal, f64x2.splat(0)))
      v128.store(FOUND + 16 * j, unknown)
      store<f64>(upper, f64x2.extract_lane(unknown, 0))
      store<f64>(lower, f64x2.extract_lane(unknown, 1))
    }
  }
}
