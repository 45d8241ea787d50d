import { memoize } from '../base/memoize'
import type { Points } from './points'

/** The exponent β of a density ∝ exp(−|z/α|^β): 1 is Laplace, 2 is Gaussian, and large values approach uniform. */
export const worldShapes = { min: 0.5, max: 32 }

/** A generalised-normal latent of zero mean and unit variance, tied to a standard normal u by z = F⁻¹(Φ(u)). */
export interface World {
  /** z ← F⁻¹(Φ(u)) for every number; in place unless `z` is given. */
  fromGaussian<P extends Points>(u: P, z?: P): P
  /** u ← Φ⁻¹(F(z)) for every number; in place unless `u` is given. */
  toGaussian<P extends Points>(z: P, u?: P): P
  density(z: number): number
}

const CELLS = 8192
/** The table of quantiles ends at this |u|, which is further out than any sample. */
const MAX_U = 8
/** The density is integrated until it has fallen by e to this power. */
const MAX_LOG_DROP = 60

/** The fractional index at which an ascending table reaches a value. */
function indexOf(table: Float64Array, value: number): number {
  let [low, high] = [0, table.length - 1]
  while (high - low > 1) {
    const middle = (low + high) >> 1
    if (table[middle] <= value) low = middle
    else high = middle
  }
  return low + (value - table[low]) / (table[high] - table[low])
}

function valueAt(table: Float64Array, index: number): number {
  const low = Math.min(Math.floor(index), table.length - 2)
  return table[low] + (index - low) * (table[low + 1] - table[low])
}

/** The law of |z|, tabulated by Simpson's rule from the far end, which keeps the tail's relative accuracy. */
function foldedDistribution(shape: number) {
  const crowding = Math.max(1, 2 / shape)
  const nodes = Float64Array.from(
    { length: CELLS + 1 },
    (_, i) => MAX_LOG_DROP ** (1 / shape) * (i / CELLS) ** crowding,
  )
  const bell = (s: number) => Math.exp(-(s ** shape))
  const tails = new Float64Array(CELLS)
  let [mass, squares] = [0, 0]
  for (let i = CELLS - 1; i >= 0; i--) {
    const [from, to] = [nodes[i], nodes[i + 1]]
    const [a, b, c] = [bell(from), bell((from + to) / 2), bell(to)]
    tails[i] = mass += ((to - from) * (a + 4 * b + c)) / 6
    squares += ((to - from) * (a * from ** 2 + b * (from + to) ** 2 + c * to ** 2)) / 6
  }
  const alpha = Math.sqrt(mass / squares)
  return {
    nodes: nodes.map((s) => alpha * s),
    /** −log P(|z| > node). */
    negLogTail: tails.map((tail) => Math.log(mass / tail)),
    density: (z: number) => bell(Math.abs(z) / alpha) / (2 * alpha * mass),
  }
}

function buildWorld(shape: number): World {
  const [folded, gaussian] = [foldedDistribution(shape), foldedDistribution(2)]
  const quantiles = Float64Array.from({ length: CELLS + 1 }, (_, i) => {
    const negLogTail = valueAt(gaussian.negLogTail, indexOf(gaussian.nodes, (i * MAX_U) / CELLS))
    return valueAt(folded.nodes, indexOf(folded.negLogTail, negLogTail))
  })
  return {
    fromGaussian(u, z = u) {
      for (let i = 0; i < u.length; i++) z[i] = Math.sign(u[i]) * valueAt(quantiles, (Math.abs(u[i]) * CELLS) / MAX_U)
      return z
    },
    toGaussian(z, u = z) {
      for (let i = 0; i < z.length; i++)
        u[i] = (Math.sign(z[i]) * Math.min(CELLS, indexOf(quantiles, Math.abs(z[i]))) * MAX_U) / CELLS
      return u
    },
    density: folded.density,
  }
}

/** Returns the world of a shape. Building its tables takes milliseconds, so recent ones are cached. */
export const world = memoize(buildWorld)
