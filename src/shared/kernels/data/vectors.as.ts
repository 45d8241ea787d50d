// The inner loops of the factorisations.

function addProduct(total: v128, a: v128, b: v128): v128 {
  return f64x2.add(total, f64x2.mul(a, b))
}

function laneSum(x: v128): f64 {
  return f64x2.extract_lane(x, 0) + f64x2.extract_lane(x, 1)
}

export function dot(a: usize, b: usize, length: usize): f64 {
  a *= 8
  b *= 8
  const end = a + 8 * length
  let low = f64x2.splat(0)
  let high = low
  for (; a + 32 <= end; a += 32, b += 32) {
    low = addProduct(low, v128.load(a), v128.load(b))
    high = addProduct(high, v128.load(a, 16), v128.load(b, 16))
  }
  let total = laneSum(f64x2.add(low, high))
  for (; a < end; a += 8, b += 8) total += load<f64>(a) * load<f64>(b)
  return total
}

/** x ← factor·x, then sums += x. */
export function scaleAndAdd(sums: usize, factor: f64, x: usize, length: usize): void {
  sums *= 8
  x *= 8
  const end = x + 8 * length
  const both = f64x2.splat(factor)
  for (; x + 16 <= end; x += 16, sums += 16) {
    const scaled = f64x2.mul(both, v128.load(x))
    v128.store(x, scaled)
    v128.store(sums, f64x2.add(v128.load(sums), scaled))
  }
  if (x === end) return
  store<f64>(x, factor * load<f64>(x))
  store<f64>(sums, load<f64>(sums) + load<f64>(x))
}

/**
 * Does row −= a·x + b·y, then sums += weight·row, and returns other·probe; `other` may be the row. These are all that
 * a step of Householder's reductions asks of a row, so a matrix too large for the cache is read once a step.
 */
export function updateRow(
  row: usize,
  a: f64,
  x: usize,
  b: f64,
  y: usize,
  sums: usize,
  weight: f64,
  other: usize,
  probe: usize,
  length: usize,
): f64 {
  row *= 8
  x *= 8
  y *= 8
  sums *= 8
  other *= 8
  probe *= 8
  const bothA = f64x2.splat(a)
  const bothB = f64x2.splat(b)
  const bothWeights = f64x2.splat(weight)
  const end = row + 8 * length
  let totals = f64x2.splat(0)
  for (; row + 32 <= end; row += 32, x += 32, y += 32, sums += 32, other += 32, probe += 32) {
    const low = f64x2.sub(v128.load(row), addProduct(f64x2.mul(bothA, v128.load(x)), bothB, v128.load(y)))
    const high = f64x2.sub(v128.load(row, 16), addProduct(f64x2.mul(bothA, v128.load(x, 16)), bothB, v128.load(y, 16)))
    v128.store(row, low)
    v128.store(row, high, 16)
    v128.store(sums, addProduct(v128.load(sums), bothWeights, low))
    v128.store(sums, addProduct(v128.load(sums, 16), bothWeights, high), 16)
    const products = f64x2.mul(v128.load(other), v128.load(probe))
    totals = f64x2.add(totals, addProduct(products, v128.load(other, 16), v128.load(probe, 16)))
  }
  let total = laneSum(totals)
  for (; row < end; row += 8, x += 8, y += 8, sums += 8, other += 8, probe += 8) {
    const entry = load<f64>(row) - (a * load<f64>(x) + b * load<f64>(y))
    store<f64>(row, entry)
    store<f64>(sums, load<f64>(sums) + weight * entry)
    total += load<f64>(other) * load<f64>(probe)
  }
  return total
}

/** Rotates the pair at `at` with `below`, which belongs to the next row. That row is stored, and this one returned. */
function rotatePair(at: usize, below: v128, cos: v128, sin: v128): v128 {
  const above = v128.load(at)
  v128.store(at, addProduct(f64x2.mul(sin, above), cos, below), 64)
  return f64x2.sub(f64x2.mul(cos, above), f64x2.mul(sin, below))
}

/**
 * Applies Givens rotations to a matrix eight columns wide: to the rows last − 1 and last, and so on up to first and
 * first + 1. `turns` lists the cosine and sine of each.
 */
export function rotateStrip(strip: usize, first: usize, last: usize, turns: usize): void {
  const top = 8 * strip + 64 * first
  let at = 8 * strip + 64 * last
  let a = v128.load(at)
  let b = v128.load(at, 16)
  let c = v128.load(at, 32)
  let d = v128.load(at, 48)
  for (turns *= 8; at > top; turns += 16) {
    at -= 64
    const cos = v128.load64_splat(turns)
    const sin = v128.load64_splat(turns, 8)
    a = rotatePair(at, a, cos, sin)
    b = rotatePair(at + 16, b, cos, sin)
    c = rotatePair(at + 32, c, cos, sin)
    d = rotatePair(at + 48, d, cos, sin)
  }
  v128.store(at, a)
  v128.store(at, b, 16)
  v128.store(at, c, 32)
  v128.store(at, d, 48)
}

export { addProduct }
