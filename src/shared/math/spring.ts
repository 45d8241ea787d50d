import { mixNormals, type Stream } from './random'

/** The coefficients of dz = −θz dt + σ dW. */
export interface Spring {
  theta: number
  sigma: number
}

/**
 * Moves particles on by `dt` in place, by the trapezoid rule. It uses only the equation, and none of the formulas below.
 * Euler's rule would overstate the variance at rest by θ·dt/2; this one has no such bias.
 */
export function springStep(z: Float32Array, { theta, sigma }: Spring, dt: number, stream: Stream): void {
  const half = (theta * dt) / 2
  mixNormals(stream, z, (1 - half) / (1 + half), (sigma * Math.sqrt(dt)) / (1 + half))
}

export const restVariance = ({ theta, sigma }: Spring): number => sigma ** 2 / (2 * theta)

/** The variance of particles that were released from one point this long ago. */
export const varianceAfter = (spring: Spring, time: number): number =>
  -restVariance(spring) * Math.expm1(-2 * spring.theta * time)
