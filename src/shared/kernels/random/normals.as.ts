// Four xoshiro128++ generators side by side, turned into normals by Box–Muller. Only IEEE-exact operations are
// used, so every processor gives the same bits.

const CAPACITY = 16384
const BUFFER = memory.data(CAPACITY * 4, 16)
const STATE = memory.data(64, 16)

let key: u64 = 0

function splitMix(): u64 {
  key += 0x9e3779b97f4a7c15
  let x = key
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb
  return x ^ (x >> 31)
}

export function buffer(): usize {
  return BUFFER
}

export function capacity(): i32 {
  return CAPACITY
}

export function clearKey(): void {
  key = 0
}

export function extendKey(word: u32): void {
  key = splitMix() ^ u64(word)
}

export function startStream(): void {
  key = splitMix()
  for (let offset: usize = 0; offset < 64; offset += 8) store<u64>(STATE + offset, splitMix())
}

function rotate(x: v128, bits: i32): v128 {
  return v128.or(i32x4.shl(x, bits), i32x4.shr_u(x, 32 - bits))
}

function nextBits(): v128 {
  const s0 = v128.load(STATE, 0)
  const s1 = v128.load(STATE, 16)
  const s2 = v128.xor(v128.load(STATE, 32), s0)
  const s3 = v128.load(STATE, 48)
  const s31 = v128.xor(s3, s1)
  v128.store(STATE, v128.xor(s0, s31), 0)
  v128.store(STATE, v128.xor(s1, s2), 16)
  v128.store(STATE, v128.xor(s2, i32x4.shl(s1, 9)), 32)
  v128.store(STATE, rotate(s31, 11), 48)
  return i32x4.add(rotate(i32x4.add(s0, s3), 7), s0)
}

function horner(higher: v128, x: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(higher, x), f32x4.splat(coefficient))
}

/** √(−2 ln u) for u uniform on (0, 1], in steps of 2⁻³¹: the tails reach 6.6σ. */
function radius(bits: v128): v128 {
  const scaled = f32x4.add(f32x4.convert_i32x4_s(i32x4.shr_u(bits, 1)), f32x4.splat(0.5))
  const exponent = i32x4.shr_s(i32x4.sub(scaled, f32x4.splat(Mathf.SQRT1_2)), 23)
  const mantissa = i32x4.sub(scaled, i32x4.shl(exponent, 23))
  // ln m = 2·artanh s, and |s| < 0.172 for m between √½ and √2.
  const s = f32x4.div(f32x4.sub(mantissa, f32x4.splat(1)), f32x4.add(mantissa, f32x4.splat(1)))
  const s2 = f32x4.mul(s, s)
  const series = horner(horner(horner(f32x4.splat(-4.0 / 7), s2, -4.0 / 5), s2, -4.0 / 3), s2, -4)
  const halvings = f32x4.sub(f32x4.splat(31), f32x4.convert_i32x4_s(exponent))
  return f32x4.sqrt(f32x4.add(f32x4.mul(halvings, f32x4.splat(2 * Mathf.LN2)), f32x4.mul(s, series)))
}

/** buffer = keep·buffer + gain·η, on `count` values rounded up to a multiple of eight. */
export function mixNormals(count: i32, keep: f32, gain: f32): void {
  const keeps = f32x4.splat(keep)
  const gains = f32x4.splat(gain)
  for (let at = BUFFER, end = BUFFER + count * 4; at < end; at += 32) {
    const length = f32x4.mul(radius(nextBits()), gains)
    // An angle in the right half-plane; its lowest bit picks the half.
    const bits = nextBits()
    const angle = f32x4.mul(f32x4.convert_i32x4_s(bits), f32x4.splat(Mathf.PI / 4294967296.0))
    const a2 = f32x4.mul(angle, angle)
    const sinc = horner(
      horner(
        horner(horner(horner(f32x4.splat(-1.0 / 39916800), a2, 1.0 / 362880), a2, -1.0 / 5040), a2, 1.0 / 120),
        a2,
        -1.0 / 6,
      ),
      a2,
      1,
    )
    const high = horner(
      horner(horner(f32x4.splat(1.0 / 479001600), a2, -1.0 / 3628800), a2, 1.0 / 40320),
      a2,
      -1.0 / 720,
    )
    const cosine = v128.xor(horner(horner(horner(high, a2, 1.0 / 24), a2, -0.5), a2, 1), i32x4.shl(bits, 31))
    const sine = f32x4.mul(sinc, angle)
    v128.store(at, f32x4.add(f32x4.mul(v128.load(at), keeps), f32x4.mul(length, cosine)))
    v128.store(at, f32x4.add(f32x4.mul(v128.load(at, 16), keeps), f32x4.mul(length, sine)), 16)
  }
}

/** Fills the buffer with uniforms strictly between 0 and 1. */
export function fillUniforms(count: i32): void {
  for (let at = BUFFER, end = BUFFER + count * 4; at < end; at += 16) {
    const whole = f32x4.convert_i32x4_s(i32x4.shr_u(nextBits(), 9))
    v128.store(at, f32x4.mul(f32x4.add(whole, f32x4.splat(0.5)), f32x4.splat(1.0 / 8388608.0)))
  }
}
