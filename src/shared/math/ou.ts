import { type Dimension, flatten } from './points'
import { mixNormals, normals, type Stream } from './random'

/** One OU step in place: z ← ρz + √(1−ρ²)·η. */
export function ouStep(z: Float32Array, rho: number, stream: Stream): void {
  mixNormals(stream, z, rho, Math.sqrt(1 - rho * rho))
}

/** Independent positive pairs, packed as points. `next` is z′. */
export function ouPairs(stream: Stream, count: number, dimension: Dimension, rho: number) {
  const z = normals([...stream, 0], 3 * count)
  const next = z.slice()
  ouStep(next, rho, [...stream, 1])
  return { z: flatten(z, dimension), next: flatten(next, dimension) }
}

/** The least alignment loss of any map with zero mean and unit covariance. */
export const lossFloor = (rho: number, dimension: number): number => 2 * (1 - rho) * dimension

/** Each step has a noise vector of its own. This maps a step to the weight of its vector in a sum. */
export type NoiseWeights = Map<number, number>

function combine(...terms: [NoiseWeights, number][]): NoiseWeights {
  const total: NoiseWeights = new Map()
  for (const [weights, factor] of terms)
    for (const [owner, weight] of weights) total.set(owner, (total.get(owner) ?? 0) + factor * weight)
  return total
}

const ownNoise = (step: number): NoiseWeights => new Map([[step, 1]])

/**
 * Writes z at a whole step as a sum of about log₂(step) independent noises, so that no step needs the one before it.
 * Steps 1, 2, 4, 8… follow each other by long OU steps; OU bridges then fill in midpoints. The law of the whole path
 * is exactly that of stepping one by one.
 */
function weightsAtStep(step: number, rho: number): NoiseWeights {
  let [from, to] = [0, 0]
  let [atFrom, atTo] = [ownNoise(0), ownNoise(0)]
  while (to < step) {
    ;[from, atFrom, to] = [to, atTo, Math.max(1, 2 * to)]
    const r = rho ** (to - from)
    atTo = combine([atFrom, r], [ownNoise(to), Math.sqrt(1 - r * r)])
  }
  while (to !== step) {
    const middle = (from + to) / 2
    const r = rho ** (middle - from)
    const pull = r / (1 + r * r)
    const atMiddle = combine([atFrom, pull], [atTo, pull], [ownNoise(middle), Math.sqrt((1 - r * r) / (1 + r * r))])
    if (step <= middle) [to, atTo] = [middle, atMiddle]
    else [from, atFrom] = [middle, atMiddle]
  }
  return atTo
}

/**
 * Weights for gliding between two Gaussian clouds of the given correlation. A plain blend would shrink the cloud in
 * mid-step; these keep it exactly N(0, I).
 */
export function interpolationWeights(fraction: number, correlation: number): [number, number] {
  const deviation = Math.sqrt(1 - 2 * fraction * (1 - fraction) * (1 - correlation))
  return [(1 - fraction) / deviation, fraction / deviation]
}

/** A weight below this is lost in single precision, so its noise is not drawn. */
const NEGLIGIBLE = 1e-7

/** The noises that make up z at any step; a fractional step glides between its neighbours. */
export function pathWeights(step: number, rho: number): NoiseWeights {
  const whole = Math.floor(step)
  const [before, after] = interpolationWeights(step - whole, rho)
  const weights = combine([weightsAtStep(whole, rho), before], [weightsAtStep(whole + 1, rho), after])
  return new Map([...weights].filter(([, weight]) => Math.abs(weight) > NEGLIGIBLE))
}

/** Each chunk of this many points has its own random streams, whichever worker computes it. */
export const CHUNK_POINTS = 16_384

/** The first `count` points of one chunk of the cloud. */
export function pathChunk(
  seed: number,
  chunk: number,
  count: number,
  weights: NoiseWeights,
): Float32Array<ArrayBuffer> {
  const z = new Float32Array(3 * count)
  for (const [owner, weight] of weights) mixNormals([seed, 'path', chunk, owner], z, 1, weight)
  return z
}
