import { addProduct, cosPi, expNonPositive, laneSum, scaled, sinPi } from './lanes.as'

/** The number of knots in the trapezoid rule. The knot at t = 0 is left out, because the integrand vanishes there. */
const KNOTS = 16
const SPACING: f32 = 3.0 / f32(KNOTS)
/** For each knot, a vector for the real part of the characteristic function and one for the imaginary part. */
const PARTS = memory.data(KNOTS * 32, 16)

/** e^(−t²/2) at each knot, computed at first use. */
const GAUSSIANS = memory.data(KNOTS * 4, 4)

/** If `gather`, adds e^(itp) into one knot's part. Otherwise returns that knot's share of the gradient. */
function visitKnot(part: usize, real: v128, imaginary: v128, gather: bool): v128 {
  if (!gather) return addProduct(f32x4.mul(v128.load(part), imaginary), v128.load(part, 16), real)
  v128.store(part, f32x4.add(v128.load(part), real))
  v128.store(part, f32x4.add(v128.load(part, 16), imaginary), 16)
  return real
}

/** The next of the sines, or of the cosines, of evenly spaced angles. `turn` is twice the cosine of their spacing. */
function following(last: v128, before: v128, turn: v128): v128 {
  return f32x4.sub(f32x4.mul(last, turn), before)
}

/**
 * Adds e^(itp) into `PARTS` at every knot; or, given the factors left there, replaces p by its gradient. The odd and
 * the even knots have a recurrence each, so that neither waits for the other.
 */
function sweepKnots(projections: usize, count: i32, gather: bool): void {
  for (let at = projections, end = projections + count * 4; at < end; at += 16) {
    const angle = scaled(v128.load(at), SPACING / Mathf.PI)
    const one = f32x4.splat(1)
    let oddCosine = cosPi(angle)
    let oddSine = sinPi(angle)
    // The recurrence magnifies an error in its cosine, which is least when that comes from the sine.
    const twiceSine = f32x4.add(oddSine, oddSine)
    let evenCosine = f32x4.sub(one, f32x4.mul(twiceSine, oddSine))
    let evenSine = f32x4.mul(twiceSine, oddCosine)
    const turn = f32x4.add(evenCosine, evenCosine)
    let lastOddCosine = oddCosine
    let lastOddSine = f32x4.neg(oddSine)
    let lastEvenCosine = one
    let lastEvenSine = f32x4.splat(0)
    let slope = f32x4.splat(0)
    for (let part = PARTS; part < PARTS + KNOTS * 32; part += 128) {
      const first = f32x4.add(
        visitKnot(part, oddCosine, oddSine, gather),
        visitKnot(part + 32, evenCosine, evenSine, gather),
      )
      // The newer and the older values swap roles, and swap back below.
      lastOddCosine = following(oddCosine, lastOddCosine, turn)
      lastOddSine = following(oddSine, lastOddSine, turn)
      lastEvenCosine = following(evenCosine, lastEvenCosine, turn)
      lastEvenSine = following(evenSine, lastEvenSine, turn)
      const second = f32x4.add(
        visitKnot(part + 64, lastOddCosine, lastOddSine, gather),
        visitKnot(part + 96, lastEvenCosine, lastEvenSine, gather),
      )
      oddCosine = following(lastOddCosine, oddCosine, turn)
      oddSine = following(lastOddSine, oddSine, turn)
      evenCosine = following(lastEvenCosine, evenCosine, turn)
      evenSine = following(lastEvenSine, evenSine, turn)
      if (!gather) slope = f32x4.add(slope, f32x4.add(first, second))
    }
    if (!gather) v128.store(at, slope)
  }
}

/**
 * The Epps–Pulley statistic of one direction's projections, which are replaced by `weight` times its gradient.
 * No point is paired with itself: those terms would reward a cloud for pulling in its tails.
 */
export function eppsPulley(projections: usize, count: i32, weight: f32): f32 {
  memory.fill(PARTS, 0, KNOTS * 32)
  sweepKnots(projections, count, true)
  const distinct = f32(count) / f32(count - 1)
  let statistic: f32 = 0
  for (let knot = 1, part = PARTS; knot <= KNOTS; knot++, part += 32) {
    const t = f32(knot) * SPACING
    const known = GAUSSIANS + 4 * (knot - 1)
    if (!load<f32>(known)) store<f32>(known, Mathf.exp(-0.5 * t * t))
    const gaussian = load<f32>(known)
    const area: f32 = (knot < KNOTS ? 2 * SPACING : SPACING) * gaussian
    const real = laneSum(v128.load(part)) / f32(count)
    const imaginary = laneSum(v128.load(part, 16)) / f32(count)
    const squaredModulus = distinct * (real * real + imaginary * imaginary - 1) + 1
    statistic += area * (squaredModulus - real * gaussian * 2 + gaussian * gaussian)
    const factor = area * t * weight * 2
    v128.store(part, f32x4.splat(factor * (gaussian - distinct * real)))
    v128.store(part, f32x4.splat(factor * distinct * imaginary), 16)
  }
  sweepKnots(projections, count, false)
  return statistic * f32(count)
}

/**
 * InfoNCE's repulsion: the mean log-sum of exp(−‖u − v‖²/2) over rows and over columns. `u` and `v` hold a row for each
 * axis. Leaves in `softmaxes` the mean of the two softmaxes, times `weight`. `sums` is room for 2·pairs numbers.
 */
export function repulsion(u: usize, v: usize, pairs: i32, axes: i32, softmaxes: usize, sums: usize, weight: f32): f32 {
  const row: usize = pairs * 4
  const rowSums = sums + row
  memory.fill(sums, 0, row)
  for (let i = 0; i < pairs; i++) {
    let total = f32x4.splat(0)
    for (let j: usize = 0; j < row; j += 16) {
      let squares = f32x4.splat(0)
      for (let axis: usize = 0; axis < row * axes; axis += row) {
        const gap = f32x4.sub(v128.load32_splat(u + axis + i * 4), v128.load(v + axis + j))
        squares = addProduct(squares, gap, gap)
      }
      const similarity = expNonPositive(scaled(squares, -0.5))
      v128.store(softmaxes + i * row + j, similarity)
      v128.store(sums + j, f32x4.add(v128.load(sums + j), similarity))
      total = f32x4.add(total, similarity)
    }
    store<f32>(rowSums + i * 4, laneSum(total))
  }
  let logs: f64 = 0
  for (let at = sums; at < sums + 2 * row; at += 4) {
    logs += Mathf.log(load<f32>(at))
    store<f32>(at, weight / 2 / load<f32>(at))
  }
  for (let i = 0; i < pairs; i++)
    for (let j: usize = 0, at = softmaxes + i * row; j < row; j += 16, at += 16)
      v128.store(at, f32x4.mul(v128.load(at), f32x4.add(v128.load32_splat(rowSums + i * 4), v128.load(sums + j))))
  return f32(logs / (2 * pairs))
}
