import { sum } from '../base/numbers'
import { hermiteValues } from './hermite'
import { gaussianRule, type QuadratureRule } from './quadrature'
import { type BoundedValue, SHOWN_DEGREE } from './spectrum'

/** A function of one variable, evaluated at many places at once. */
export type Curve = (places: Float64Array) => Float64Array

/** A function of z ~ N(0, 1) as Σ c_d·he_d(z). */
export interface Expansion {
  /** c_d = E[f(z)·he_d(z)], from the mean c₀ up. One that cannot be told from 0 is 0. */
  coefficients: number[]
  variance: number
  /** How far a coarser grid's answer lies from this one, as a share of the standard deviation or of the variance. */
  error: number
}

/** Near ρ = 1, Mehler's sum for a function with a jump needs this many degrees. */
const LAST_DEGREE = 256
const NODES = { fine: 40_000, coarse: 16_000 }
/** The nodes crowd this close to 0, where most typed functions have their kink or their jump. */
const CORE = 0.01
/** The grid's end leaves out about this share of a coefficient. */
const LEAST_ERROR = 1e-6

export const fineRule = (reach: number): QuadratureRule => gaussianRule(NODES.fine, reach, CORE)

export const meanOn = ({ weights }: QuadratureRule, valueAt: (node: number) => number): number =>
  weights.reduce((total, weight, i) => total + weight * valueAt(i), 0) / weights.reduce((a, b) => a + b)

function expandOn(rule: QuadratureRule, f: Curve, lastDegree: number) {
  const values = f(rule.nodes)
  const mean = meanOn(rule, (i) => values[i])
  const [coefficients, polynomials] = [new Float64Array(lastDegree + 1), new Float64Array(lastDegree + 1)]
  for (const [i, node] of rule.nodes.entries()) {
    // A large mean would otherwise leak into the higher degrees.
    const weighted = rule.weights[i] * (values[i] - mean)
    hermiteValues(node, polynomials)
    for (let d = 1; d <= lastDegree; d++) coefficients[d] += weighted * polynomials[d]
  }
  coefficients[0] = mean
  return { coefficients: [...coefficients], variance: meanOn(rule, (i) => (values[i] - mean) ** 2) }
}

/** Expands a function that is not constant, by quadrature over ±reach. */
export function expand(f: Curve, reach: number): Expansion {
  const { coefficients, variance } = expandOn(fineRule(reach), f, LAST_DEGREE)
  const coarse = expandOn(gaussianRule(NODES.coarse, reach, CORE), f, SHOWN_DEGREE)
  const deviation = Math.sqrt(variance)
  const gap = Math.max(...coarse.coefficients.map((c, d) => Math.abs(c - coefficients[d]))) / deviation
  const least = Math.max(gap, LEAST_ERROR) * deviation
  return {
    coefficients: coefficients.map((c) => (Math.abs(c) > least ? c : 0)),
    variance,
    error: Math.max(gap, Math.abs(coarse.variance / variance - 1)),
  }
}

export const constantExpansion = (value: number): Expansion => ({
  coefficients: [value, ...Array<number>(LAST_DEGREE).fill(0)],
  variance: 0,
  error: 0,
})

/** The variance that the first `terms` terms, of degrees 0 to terms − 1, leave out. */
export const varianceLeft = ({ coefficients, variance }: Expansion, terms: number): number =>
  Math.max(0, variance - sum(coefficients.slice(1, terms).map((c) => c * c)))

export const partialSum = ({ coefficients }: Expansion, terms: number, z: number): number =>
  hermiteValues(z, new Float64Array(terms)).reduce((total, value, d) => total + coefficients[d] * value, 0)

/** Two functions of one z, with the covariance of f(z) and g(z). */
export interface ExpandedPair {
  f: Expansion
  g: Expansion
  covariance: number
}

/** The terms ρ^d·⟨f, He_d⟩·⟨g, He_d⟩/d! of Mehler's formula, for every degree that is known. */
export const mehlerTerms = ({ f, g }: ExpandedPair, rho: number): number[] =>
  f.coefficients.map((c, d) => rho ** d * c * g.coefficients[d])

/**
 * E[f(z)·g(z′)] by Mehler's formula. At ρ = 1 the unknown degrees add up to the rest of the covariance, and by
 * Cauchy–Schwarz their sizes add up to no more than `size`. That bounds their positive and their negative part.
 */
export function mehlerTotal(pair: ExpandedPair, rho: number): BoundedValue {
  const known = sum(mehlerTerms(pair, rho))
  const rest = pair.covariance - sum(mehlerTerms(pair, 1).slice(1))
  if (rho === 1) return { value: known + rest, low: known + rest, high: known + rest }
  const size = Math.sqrt(varianceLeft(pair.f, Infinity)) * Math.sqrt(varianceLeft(pair.g, Infinity))
  const [below, above] = [size - rest, size + rest].map((part) => (rho ** (LAST_DEGREE + 1) * Math.max(0, part)) / 2)
  return { value: known + (above - below) / 2, low: known - below, high: known + above }
}
