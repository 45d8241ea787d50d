import { add, flattened, scale, type Vector } from '@shared/math/points'

/** One draw of η, of a typical length. It is fixed, so that the example pair moves smoothly with z and ρ. */
const NOISE: Vector = [1.1, -0.9, 0.8]

/** A point and its partner z′ = ρz + √(1−ρ²)·η. */
export const pairFrom = (z: Vector, rho: number, dimension: number): Vector[] =>
  [z, add(scale(z, rho), scale(NOISE, Math.sqrt(1 - rho * rho)))].map((view) => flattened(view, dimension))
