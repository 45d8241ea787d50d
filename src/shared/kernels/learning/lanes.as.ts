// Elementary functions on four lanes, from IEEE-exact operations alone, so that every processor gives the same bits.

function addProduct(total: v128, a: v128, b: v128): v128 {
  return f32x4.add(total, f32x4.mul(a, b))
}

function scaled(x: v128, factor: f32): v128 {
  return f32x4.mul(x, f32x4.splat(factor))
}

function laneSum(x: v128): f32 {
  const halves = f32x4.add(x, v128.shuffle<f32>(x, x, 2, 3, 0, 1))
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1)
}

// V8 builds a vector constant anew at each use, in three instructions. From a table it takes one load.
const SINE = memory.data<f32>([3.141582, -5.1671427, 2.541899, -0.5546362])
const COSINE = memory.data<f32>([0.9999933, -4.933938, 4.041284, -1.222127])
const POWER_OF_TWO = memory.data<f32>([1, 0.6931472, 0.2402235, 0.05550411, 0.009670763, 0.001333356])
/** Adding this rounds to a whole number, and leaves that number in the lowest bits. */
const ROUNDER = memory.data<f32>([12582912])

function horner(higher: v128, x: v128, coefficient: usize): v128 {
  return addProduct(v128.load32_splat(coefficient), higher, x)
}

/** The polynomial with the four coefficients at `table`, from the constant up. */
function cubic(table: usize, x: v128): v128 {
  return horner(horner(horner(v128.load32_splat(table + 12), x, table + 8), x, table + 4), x, table)
}

/** sin(πx), to within 2·10⁻⁶. */
function sinPi(x: v128): v128 {
  const rounder = v128.load32_splat(ROUNDER)
  const whole = f32x4.add(x, rounder)
  const r = f32x4.sub(x, f32x4.sub(whole, rounder))
  return v128.xor(f32x4.mul(cubic(SINE, f32x4.mul(r, r)), r), i32x4.shl(whole, 31))
}

/** cos(πx), to within 10⁻⁵. */
function cosPi(x: v128): v128 {
  const rounder = v128.load32_splat(ROUNDER)
  const whole = f32x4.add(x, rounder)
  const r = f32x4.sub(x, f32x4.sub(whole, rounder))
  return v128.xor(cubic(COSINE, f32x4.mul(r, r)), i32x4.shl(whole, 31))
}

/** eˣ for x ≤ 0, held above 2⁻⁸⁰ because subnormal numbers are slow. */
function expNonPositive(x: v128): v128 {
  const power = f32x4.pmax(scaled(x, Mathf.LOG2E), f32x4.splat(-80))
  const rounder = v128.load32_splat(ROUNDER)
  const whole = f32x4.add(power, rounder)
  const r = f32x4.sub(power, f32x4.sub(whole, rounder))
  const series = horner(horner(cubic(POWER_OF_TWO + 8, r), r, POWER_OF_TWO + 4), r, POWER_OF_TWO)
  return i32x4.add(series, i32x4.shl(whole, 23))
}

export { addProduct, cosPi, expNonPositive, laneSum, scaled, sinPi }
