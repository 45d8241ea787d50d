import { Block, heap, kernel, withScratch } from './scratch'

// The polar factor of B is (2/π)∫ B(BᵀB + σ²)⁻¹ dσ over σ > 0. For a bidiagonal B, each entry of the integrand is a
// product of ratios that are found without a subtraction, so the sum is accurate however near B is to singular. It
// takes n² steps for each σ, where singular vectors would take n³.

/** The quadrature's error is about 4·exp(−π²/STEP). */
const STEP = 0.28
/** The series below is exact to rounding only where log(4/least) is at least this. */
const MIN_SPAN = 12
/** Smaller diagonal entries, relative to the norm, are rounding error. They are raised so that B has an inverse. */
const MIN_DIAGONAL = 1e-18

/**
 * Zolotarev's nodes, for which Σ weight·x/(x² + σ²) = 1 on least ≤ x ≤ 1. They are the midpoint rule's after σ is
 * replaced by Jacobi's elliptic function sc, of whose product formula the first factors are enough.
 */
function quadrature(least: number): { sigma: number; weight: number }[] {
  const pairs = Math.ceil(Math.max(MIN_SPAN, Math.log(4 / least)) / (2 * STEP))
  const span = 2 * pairs * STEP
  const low = 4 * Math.exp(-span)
  return Array.from({ length: pairs }, (_, j) => (j + 0.5) * STEP).flatMap((t) => {
    const [a, b] = [Math.exp(2 * (t - span)), Math.exp(-2 * (t + span))]
    const lower = (low * Math.sinh(t)) / ((1 - a) * (1 - b))
    const rate = 1 / Math.tanh(t) + (2 * a) / (1 - a) - (2 * b) / (1 - b)
    return [lower, low / lower].map((sigma) => ({ sigma, weight: (2 / Math.PI) * STEP * rate * sigma }))
  })
}

/** Scales B so that its singular values lie between `least` and 1. The bound is 1/‖B⁻¹‖_F. */
function normalised(chain: Float64Array) {
  const norm = 2 * chain.reduce((most, entry) => Math.max(most, Math.abs(entry)), 0)
  const b = chain.map((entry) => entry / norm)
  let [column, squares] = [0, 0]
  for (let k = 0; k < b.length; k += 2) {
    if (Math.abs(b[k]) < MIN_DIAGONAL) b[k] = MIN_DIAGONAL
    squares += column = (1 + column * (k && b[k - 1] ** 2)) / b[k] ** 2
  }
  return { b, least: 1 / Math.sqrt(squares) }
}

/**
 * Describes G, the real part of weight·(T − iσ)⁻¹, where T has the chain on both sides of a zero diagonal:
 * G[k][k + 1] = starts[k], and G[k][l + 1] = ratios[l]·G[k][l − 1] for l > k.
 */
function resolvent(b: Float64Array, sigma: number, weight: number) {
  const [starts, ratios, backward] = [b.length, b.length, b.length + 1].map((length) => new Float64Array(length))
  backward[b.length] = sigma
  for (let k = b.length - 1; k >= 0; k--) backward[k] = sigma + (b[k] * b[k]) / backward[k + 1]
  for (let k = 0, forward = sigma, previous = 0; k < b.length; k++) {
    const step = b[k] / backward[k + 1]
    starts[k] = (weight * step) / (forward + b[k] * step)
    ratios[k] = -previous * step
    forward = sigma + (b[k] * b[k]) / forward
    previous = step
  }
  // An entry can grow by at most 1/σ² further from the diagonal. Dropping those that cannot matter avoids subnormals.
  return { starts, ratios, negligible: 1e-18 * Math.min(1, sigma * sigma) }
}

/** Adds the entries that start at even places in the chain (parity 0), or odd ones (1), to a lower triangle. */
function addTriangle(triangle: Block, parity: 0 | 1, terms: ReturnType<typeof resolvent>[]): void {
  const latest = Block.zeros(terms.length, triangle.rows)
  const [memory, { scaleAndAdd }, firsts] = [heap(), kernel(), new Int32Array(terms.length)]
  for (let i = 0; i < triangle.rows; i++)
    terms.forEach(({ starts, ratios, negligible }, term) => {
      const entries = latest.at(term, 0)
      while (firsts[term] < i && Math.abs(memory[entries + firsts[term]]) < negligible) firsts[term]++
      scaleAndAdd(triangle.at(i, firsts[term]), ratios[2 * i + parity], entries + firsts[term], i - firsts[term])
      memory[triangle.at(i, i)] += memory[entries + i] = starts[2 * i + parity]
    })
}

/** The polar factor of the upper bidiagonal matrix whose entries, in reading order, are `chain`. */
export function bidiagonalPolar(chain: Float64Array): Block {
  const size = (chain.length + 1) / 2
  const { b, least } = normalised(chain)
  const terms = quadrature(least).map(({ sigma, weight }) => resolvent(b, sigma, weight))
  const polar = Block.zeros(size, size)
  withScratch(() => {
    const upper = Block.zeros(size, size)
    addTriangle(upper.part(1, 0), 1, terms)
    upper.transposed.copyTo(heap(), polar.start, polar.rowStep)
    addTriangle(polar, 0, terms)
  })
  return polar
}
