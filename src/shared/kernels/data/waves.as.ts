import { addProduct } from './vectors.as'

/** Adding this rounds to a whole number, and leaves that number in the lowest bits. */
const ROUNDER: f64 = 6755399441055744

function horner(higher: v128, x: v128, coefficient: f64): v128 {
  return addProduct(f64x2.splat(coefficient), higher, x)
}

/** sin(πr/2) for |r| ≤ ½, to within 10⁻¹⁵. */
function halfSine(r: v128): v128 {
  const r2 = f64x2.mul(r, r)
  const high = horner(horner(f64x2.splat(5.747590746198382e-8), r2, -3.599520173988172e-6), r2, 0.00016044140647863966)
  const middle = horner(horner(high, r2, -0.0046817541669627516), r2, 0.07969262624813821)
  return f64x2.mul(r, horner(horner(middle, r2, -0.6459640975062845), r2, 1.5707963267948966))
}

function addTo(at: usize, x: v128): void {
  v128.store(at, f64x2.add(v128.load(at), x))
}

/**
 * Adds cos tx and sin tx, for t = 1, 2 and 3, to six rows of `sums`, where x = factor·value for each column of one row
 * of values. An odd width is rounded up, so the rows must be padded.
 */
export function addWaves(sums: usize, rowStep: usize, values: usize, factors: usize, width: usize): void {
  const one = f64x2.splat(1)
  const rowBytes = 8 * rowStep
  for (let j: usize = 0; j < width; j += 2) {
    const angle = f64x2.mul(v128.load(8 * (values + j)), v128.load(8 * (factors + j)))
    const halfTurns = f64x2.mul(angle, f64x2.splat(1 / Math.PI))
    const whole = f64x2.add(halfTurns, f64x2.splat(ROUNDER))
    const half = halfSine(f64x2.sub(halfTurns, f64x2.sub(whole, f64x2.splat(ROUNDER))))
    const square = f64x2.mul(half, half)
    const sign = i64x2.shl(whole, 63)
    const cos = v128.xor(f64x2.sub(one, f64x2.add(square, square)), sign)
    const sin = v128.xor(f64x2.mul(f64x2.add(half, half), f64x2.sqrt(f64x2.sub(one, square))), sign)
    const twiceCos = f64x2.add(cos, cos)
    const cos2 = f64x2.sub(f64x2.mul(twiceCos, cos), one)
    const sin2 = f64x2.mul(twiceCos, sin)
    const at = 8 * (sums + j)
    addTo(at, cos)
    addTo(at + rowBytes, sin)
    addTo(at + 2 * rowBytes, cos2)
    addTo(at + 3 * rowBytes, sin2)
    addTo(at + 4 * rowBytes, f64x2.sub(f64x2.mul(twiceCos, cos2), cos))
    addTo(at + 5 * rowBytes, f64x2.sub(f64x2.mul(twiceCos, sin2), sin))
  }
}
