import { hermiteValues } from './hermite'

export const gaussianDensity = (x: number): number => Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI)

/** The density p(z′ | z) of one OU step. It exists only for ρ < 1. */
export function transitionDensity(z: number, next: number, rho: number): number {
  const spread = Math.sqrt(1 - rho * rho)
  return gaussianDensity((next - rho * z) / spread) / spread
}

/** Mehler's series φ(z′)·Σ ρ^d·he_d(z)·he_d(z′), cut after `terms` terms: degrees 0 to terms − 1. */
export function mehlerSum(z: number, next: number, rho: number, terms: number): number {
  const [before, after] = [z, next].map((x) => hermiteValues(x, new Float64Array(terms)))
  return gaussianDensity(next) * before.reduceRight((total, value, d) => total * rho + value * after[d], 0)
}
