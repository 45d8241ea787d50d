import { clamp, range, sum } from '../base/numbers'

/** Weights are shown up to this degree; the rest is the remainder. */
export const SHOWN_DEGREE = 32

export interface ComponentSpectrum {
  mean: number
  /** The variance is 0 for a constant, whose weights and remainder are then all 0. */
  variance: number
  /** w_d for d from 0 to 32, with 0 at index 0. */
  weights: number[]
  /** The share of the variance above degree 32. */
  remainder: number
  /** The part of the remainder whose degrees are known: w₃₃, w₃₄, … */
  higher: number[]
  /** The estimated error of a weight or a correlation. It is 0 for a closed form. */
  error: number
}

/** All that is known exactly about h(z) for z ~ N(0, I). It does not depend on ρ. */
export interface Spectrum {
  components: ComponentSpectrum[]
  covariance: number[][]
  /** The degree-1 part, A = E[h zᵀ]. */
  linear: number[][]
}

/** A value that lies between two bounds. They differ when weight lies at unknown degrees and ρ is close to 1. */
export interface BoundedValue {
  value: number
  low: number
  high: number
}

/** Builds a component's spectrum from `shares`, which holds w_d from degree 0 to the last degree that is known. */
export function componentSpectrum(shares: number[], { mean = 0, variance = 1, error = 0 } = {}): ComponentSpectrum {
  const known = variance > 0 ? shares : []
  const weights = range(0, SHOWN_DEGREE).map((degree) => known[degree] ?? 0)
  const remainder = variance > 0 ? Math.max(0, 1 - sum(weights)) : 0
  return { mean, variance, weights, remainder, higher: known.slice(SHOWN_DEGREE + 1), error }
}

/**
 * The mean of ρ^d over the degrees above `last`, if the weight above d keeps falling like d^(−exponent). Jumps
 * (exponent ½) and kinks (3/2) do just that.
 */
function tailSurvival(last: number, exponent: number, rho: number): number {
  const slices = 256
  const degree = (slice: number) => (last + 0.5) * ((slice - 0.5) / slices) ** (-1 / exponent)
  return sum(range(1, slices).map((slice) => rho ** Math.max(last + 1, degree(slice)))) / slices
}

/** The correlation of h(z) with h(z′), by Mehler's Σ w_d·ρ^d. It is null for a constant. */
export function exactCorrelation(component: ComponentSpectrum, rho: number): BoundedValue | null {
  if (component.variance === 0) return null
  if (rho === 1) return { value: 1, low: 1, high: 1 }
  const shares = [...component.weights, ...component.higher]
  const last = shares.length - 1
  const known = shares.reduceRight((total, share) => total * rho + share, 0)
  const unknown = Math.max(0, 1 - sum(shares))
  const half = Math.floor(last / 2)
  const exponent = Math.log(1 + sum(shares.slice(half + 1)) / unknown) / Math.log((last + 0.5) / (half + 0.5))
  const tail = unknown > 1e-12 ? unknown * tailSurvival(last, Math.max(exponent, 0.01), rho) : 0
  const possible = (correlation: number) => clamp(correlation, 0, rho)
  return {
    value: possible(known + tail),
    low: possible(known - component.error),
    high: possible(known + unknown * rho ** (last + 1) + component.error),
  }
}

/** The spectrum of a whole map: each degree's share of the variance of all its components together. */
export function pooledSpectrum({ components }: Pick<Spectrum, 'components'>): ComponentSpectrum {
  const variance = sum(components.map((component) => component.variance))
  const varying = components.filter((component) => component.variance > 0)
  const known = varying.map(({ weights, higher }) => [...weights, ...higher])
  const shares = range(0, Math.max(0, ...known.map(({ length }) => length)) - 1).map(
    (degree) => sum(varying.map((component, i) => component.variance * (known[i][degree] ?? 0))) / variance,
  )
  return componentSpectrum(shares, { variance, error: Math.max(...components.map(({ error }) => error)) })
}

/** The alignment loss L = Σ 2·Var(h_i)·(1 − corr_i). */
export function exactLoss({ components }: Pick<Spectrum, 'components'>, rho: number): BoundedValue {
  const correlations = components.map((component) => exactCorrelation(component, rho))
  const loss = (bound: keyof BoundedValue) =>
    sum(components.map(({ variance }, i) => 2 * variance * (1 - (correlations[i]?.[bound] ?? 1))))
  return { value: loss('value'), low: loss('high'), high: loss('low') }
}

export const diagonal = (entries: number[]): number[][] =>
  entries.map((entry, i) => entries.map((_, j) => (i === j ? entry : 0)))
