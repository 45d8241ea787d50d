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
