// The elementwise operations of training. An activation works in place, and records its slopes for the backward pass.
import { addProduct, cosPi, scaled, sinPi } from './lanes.as'

/** The last unit of every layer is the constant 1, whose weights are the next layer's biases. */
function setBiasUnit(values: usize, derivatives: usize, points: i32, width: i32): void {
  for (let at: usize = (width - 1) * 4, end: usize = points * width * 4; at < end; at += width * 4) {
    store<f32>(values + at, 1)
    store<f32>(derivatives + at, 0)
  }
}

/** The activation sin(πx). */
export function sine(values: usize, derivatives: usize, points: i32, width: i32): void {
  for (let at: usize = 0, end: usize = points * width * 4; at < end; at += 16) {
    const x = v128.load(values + at)
    v128.store(values + at, sinPi(x))
    v128.store(derivatives + at, scaled(cosPi(x), Mathf.PI))
  }
  setBiasUnit(values, derivatives, points, width)
}

/** The activation x·(1 + x/√(1 + x²))/2, which is shaped like SiLU, with no exponential to pay for. */
export function softRamp(values: usize, derivatives: usize, points: i32, width: i32): void {
  const one = f32x4.splat(1)
  const half = f32x4.splat(0.5)
  for (let at: usize = 0, end: usize = points * width * 4; at < end; at += 16) {
    const x = v128.load(values + at)
    const inverse = f32x4.div(one, f32x4.sqrt(addProduct(one, x, x)))
    const lean = f32x4.mul(f32x4.mul(x, half), inverse)
    const gate = f32x4.add(half, lean)
    v128.store(values + at, f32x4.mul(x, gate))
    v128.store(derivatives + at, addProduct(gate, lean, f32x4.mul(inverse, inverse)))
  }
  setBiasUnit(values, derivatives, points, width)
}

export function multiplyEntries(values: usize, factors: usize, count: i32): void {
  for (let at: usize = 0, end: usize = count * 4; at < end; at += 16)
    v128.store(values + at, f32x4.mul(v128.load(values + at), v128.load(factors + at)))
}

/** Updates Adam's two running means, and replaces the gradient by the move to make. No entry exceeds `rate`. */
export function adam(
  gradient: usize,
  means: usize,
  squares: usize,
  count: i32,
  meanKeep: f32,
  squareKeep: f32,
  rate: f32,
): void {
  for (let at: usize = 0, end: usize = count * 4; at < end; at += 16) {
    const g = v128.load(gradient + at)
    const mean = f32x4.add(scaled(v128.load(means + at), meanKeep), scaled(g, 1 - meanKeep))
    const fresh = addProduct(f32x4.splat(1e-16), g, g)
    const square = f32x4.add(scaled(v128.load(squares + at), squareKeep), scaled(fresh, 1 - squareKeep))
    v128.store(means + at, mean)
    v128.store(squares + at, square)
    const size = f32x4.pmax(f32x4.sqrt(square), f32x4.abs(mean))
    v128.store(gradient + at, scaled(f32x4.div(mean, size), -rate))
  }
}
