import { range, sum } from '../base/numbers'

const roots = Float64Array.from({ length: 1025 }, (_, d) => Math.sqrt(d))
const inverseRoots = roots.map((root) => 1 / root)

/** Fills `values` with the orthonormal Hermite polynomials he₀(x), he₁(x), …, up to degree 1,024. */
export function hermiteValues(x: number, values: Float64Array): Float64Array {
  let [previous, current] = [0, 1]
  values[0] = 1
  for (let d = 1; d < values.length; d++) {
    const next = (x * current - roots[d - 1] * previous) * inverseRoots[d]
    previous = current
    values[d] = current = next
  }
  return values
}

export const hermite = (degree: number, x: number): number => hermiteValues(x, new Float64Array(degree + 1))[degree]

export const factorial = (n: number): number => range(1, n).reduce((product, factor) => product * factor, 1)

/** He_d, the polynomial before it is normalised, whose leading coefficient is 1. */
export const plainHermite = (degree: number, x: number): number => Math.sqrt(factorial(degree)) * hermite(degree, x)

/** The coefficients of 1, x, x², … in He_d, by the rule He_(d+1) = x·He_d − d·He_(d−1). */
export function hermiteCoefficients(degree: number): number[] {
  let [previous, current]: number[][] = [[], [1]]
  for (let d = 0; d < degree; d++)
    [previous, current] = [current, [0, ...current].map((shifted, power) => shifted - d * (previous[power] ?? 0))]
  return current
}

const gaussianMoment = (power: number): number =>
  power % 2 ? 0 : power === 0 ? 1 : (power - 1) * gaussianMoment(power - 2)

/** E[He_j(z)·He_k(z)], by multiplying the polynomials out and averaging each power of z. */
export function hermiteProductMean(j: number, k: number): number {
  const [first, second] = [j, k].map(hermiteCoefficients)
  return sum(first.flatMap((a, m) => second.map((b, n) => a * b * gaussianMoment(m + n))))
}
