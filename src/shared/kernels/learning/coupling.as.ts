// What coupling layers and their training need, apart from products.
import { addProduct, expNonPositive, laneSum, scaled } from './lanes.as'

/** to ← from + sign·tanh(2p). Each p is replaced by the slope of what it added. */
export function couple(to: usize, from: usize, products: usize, count: i32, sign: f32): void {
  const one = f32x4.splat(1)
  for (let at: usize = 0, end: usize = count * 4; at < end; at += 16) {
    const p = v128.load(products + at)
    const size = f32x4.abs(p)
    const decay = expNonPositive(scaled(size, -4))
    const tanh = v128.xor(f32x4.div(f32x4.sub(one, decay), f32x4.add(one, decay)), v128.xor(p, size))
    v128.store(to + at, f32x4.add(v128.load(from + at), scaled(tanh, sign)))
    v128.store(products + at, scaled(f32x4.sub(one, f32x4.mul(tanh, tanh)), 2 * sign))
  }
}

/** Copies `width` numbers from each row. The steps from one row to the next count numbers too. */
export function copyColumns(to: usize, toStep: i32, from: usize, fromStep: i32, rows: i32, width: i32): void {
  const bytes: usize = width * 4
  for (let i = 0; i < rows; i++, to += toStep * 4, from += fromStep * 4) {
    let at: usize = 0
    for (; at + 16 <= bytes; at += 16) v128.store(to + at, v128.load(from + at))
    for (; at < bytes; at += 4) store<f32>(to + at, load<f32>(from + at))
  }
}

/** Moves the weights this `distance` against the gradient. One much shorter than `least` moves them in proportion. */
export function descend(weights: usize, gradient: usize, count: i32, distance: f32, least: f32): void {
  const end: usize = count * 4
  let even = f32x4.splat(0)
  let odd = even
  for (let at = gradient; at < gradient + end; at += 32) {
    even = addProduct(even, v128.load(at), v128.load(at))
    odd = addProduct(odd, v128.load(at, 16), v128.load(at, 16))
  }
  const factor = f32x4.splat(-distance / (Mathf.sqrt(laneSum(f32x4.add(even, odd))) + least))
  for (let at: usize = 0; at < end; at += 16)
    v128.store(weights + at, addProduct(v128.load(weights + at), v128.load(gradient + at), factor))
}

/**
 * Turns each row of a square matrix of scores, less `offsets` for its columns, into `weight` times the gradient of its
 * cross-entropy, whose right answer is on the diagonal. Returns the mean cross-entropy.
 */
export function crossEntropies(scores: usize, offsets: usize, side: i32, weight: f32): f32 {
  const bytes: usize = side * 4
  let total: f32 = 0
  for (let i = 0, row = scores; i < side; i++, row += bytes) {
    let top = f32x4.splat(-Infinity)
    for (let j: usize = 0; j < bytes; j += 16) {
      v128.store(row + j, f32x4.sub(v128.load(row + j), v128.load(offsets + j)))
      top = f32x4.pmax(top, v128.load(row + j))
    }
    top = f32x4.pmax(top, v128.shuffle<f32>(top, top, 2, 3, 0, 1))
    top = f32x4.pmax(top, v128.shuffle<f32>(top, top, 1, 0, 3, 2))
    const own = load<f32>(row + 4 * i) - f32x4.extract_lane(top, 0)
    store<f32>(row + 4 * i, -Infinity)
    let sums = f32x4.splat(0)
    for (let at = row; at < row + bytes; at += 16) {
      const gap = f32x4.sub(v128.load(at), top)
      // Shares too small to count are dropped, or their products would be subnormal numbers, which are slow.
      v128.store(at, v128.and(expNonPositive(gap), f32x4.gt(gap, f32x4.splat(-25))))
      sums = f32x4.add(sums, v128.load(at))
    }
    const others = laneSum(sums)
    const whole = others + Mathf.exp(own)
    store<f32>(row + 4 * i, -others)
    for (let at = row; at < row + bytes; at += 16) v128.store(at, scaled(v128.load(at), weight / whole))
    total += Mathf.log(whole) - own
  }
  return total / f32(side)
}
