// Elementary functions on four lanes, from IEEE-exact operations alone, so that every processor gives the same bits.

function addProduct(total: v128, a: v128, b: v128): v128 {
  return f32x4.add(total, f32x4.mul(a, b))
}

function horner(higher: v128, x: v128, coefficient: f32): v128 {
  return addProduct(f32x4.splat(coefficient), higher, x)
}

function scaled(x: v128, factor: f32): v128 {
  return f32x4.mul(x, f32x4.splat(factor))
}

function laneSum(x: v128): f32 {
  const halves = f32x4.add(x, v128.shuffle<f32>(x, x, 2, 3, 0, 1))
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1)
}

/** Adding this rounds to a whole number, and leaves that number in the lowest bits. */
const ROUNDER: f32 = 12582912

/** sin(πx), to within 2·10⁻⁶. */
function sinPi(x: v128): v128 {
  const whole = f32x4.add(x, f32x4.splat(ROUNDER))
  const r = f32x4.sub(x, f32x4.sub(whole, f32x4.splat(ROUNDER)))
  const r2 = f32x4.mul(r, r)
  const series = horner(horner(horner(f32x4.splat(-0.5546362), r2, 2.541899), r2, -5.1671427), r2, 3.141582)
  return v128.xor(f32x4.mul(series, r), i32x4.shl(whole, 31))
}

/** cos(πx), to within 10⁻⁵. */
function cosPi(x: v128): v128 {
  const whole = f32x4.add(x, f32x4.splat(ROUNDER))
  const r = f32x4.sub(x, f32x4.sub(whole, f32x4.splat(ROUNDER)))
  const r2 = f32x4.mul(r, r)
  const series = horner(horner(horner(f32x4.splat(-1.222127), r2, 4.041284), r2, -4.933938), r2, 0.9999933)
  return v128.xor(series, i32x4.shl(whole, 31))
}

/** eˣ for x ≤ 0, held above 2⁻⁸⁰ because subnormal numbers are slow. */
function expNonPositive(x: v128): v128 {
  const power = f32x4.pmax(scaled(x, Mathf.LOG2E), f32x4.splat(-80))
  const whole = f32x4.add(power, f32x4.splat(ROUNDER))
  const r = f32x4.sub(power, f32x4.sub(whole, f32x4.splat(ROUNDER)))
  const high = horner(horner(f32x4.splat(0.001333356), r, 0.009670763), r, 0.05550411)
  return i32x4.add(horner(horner(horner(high, r, 0.2402235), r, 0.6931472), r, 1), i32x4.shl(whole, 23))
}

export { addProduct, cosPi, expNonPositive, laneSum, scaled, sinPi }
