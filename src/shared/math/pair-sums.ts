import { range } from '../base/numbers'
import type { Dimension } from './points'
import { normals, type Stream, uniforms } from './random'
import { addRatio, type Measurement, RATIO_SUMS, ratioAt } from './statistics'

/** The factors by which importance sampling widens the standard deviation of one axis, or of all axes. */
const [ONE_AXIS_SCALE, ALL_AXES_SCALE] = [3, 2]

/**
 * Independent positive pairs with importance weights. A polynomial's variance lies at rare large z, where plain samples
 * seldom go, so their confidence intervals are too narrow. So a quarter of the pairs are drawn wide along one axis and
 * a quarter along all; as half are plain, no weight exceeds 2.
 */
export function weightedPairs(stream: Stream, count: number, dimension: Dimension, rho: number) {
  const noise = normals([...stream, 0], 6 * count)
  const choices = uniforms([...stream, 1], count)
  const [z, next, weights] = [new Float64Array(3 * count), new Float64Array(3 * count), new Float64Array(count)]
  const spread = Math.sqrt(1 - rho * rho)
  const densityRatio = (width: number, squares: number) => Math.exp((squares * (1 - 1 / (width * width))) / 2)
  const [oneShare, allShare] = [0.25 / dimension / ONE_AXIS_SCALE ** 2, 0.25 / ALL_AXES_SCALE ** (2 * dimension)]
  for (let i = 0; i < count; i++) {
    const wideAxis = Math.floor(4 * choices[i] * dimension)
    let density = 0.5
    let allSquares = 0
    for (let axis = 0, at = 3 * i; axis < dimension; axis++, at++) {
      const width = axis === wideAxis ? ONE_AXIS_SCALE : choices[i] > 0.75 ? ALL_AXES_SCALE : 1
      const eta = width * noise[2 * at + 1]
      z[at] = width * noise[2 * at]
      next[at] = rho * z[at] + spread * eta
      const squares = z[at] * z[at] + eta * eta
      density += oneShare * densityRatio(ONE_AXIS_SCALE, squares)
      allSquares += squares
    }
    weights[i] = 1 / (density + allShare * densityRatio(ALL_AXES_SCALE, allSquares))
  }
  return { z, next, weights }
}

const COMPONENT_SUMS = RATIO_SUMS + 1

export const pairSumCount = (dimension: number): number => RATIO_SUMS + COMPONENT_SUMS * dimension

/** Accumulates the sums for the loss and for each correlation. A rough mean must have been subtracted from h and h′. */
export function pairSums(h: Float64Array, hNext: Float64Array, weights: Float64Array, dimension: number): Float64Array {
  const sums = new Float64Array(pairSumCount(dimension))
  for (let i = 0; i < weights.length; i++) {
    const weight = weights[i]
    let loss = 0
    for (let at = 3 * i; at < 3 * i + dimension; at++) loss += (hNext[at] - h[at]) ** 2
    // A wide draw can land where a formula overflows; the true law all but never goes there.
    if (!Number.isFinite(loss)) continue
    addRatio(sums, 0, weight * loss, weight)
    for (let c = 0, at = RATIO_SUMS; c < dimension; c++, at += COMPONENT_SUMS) {
      const x = h[3 * i + c]
      const y = hNext[3 * i + c]
      addRatio(sums, at, weight * x * y, (weight * (x * x + y * y)) / 2)
      sums[at + RATIO_SUMS] += (weight * (x + y)) / 2
    }
  }
  return sums
}

/** Turns the result of `pairSums` into the loss and the correlations. A constant component's correlation is null. */
export function readPairSums(sums: Float64Array, dimension: number) {
  const totalWeight = sums[1]
  const correlations = range(0, dimension - 1).map((c): Measurement | null => {
    const at = RATIO_SUMS + COMPONENT_SUMS * c
    const offset = sums[at + RATIO_SUMS] ** 2 / totalWeight
    return sums[at + 1] > offset ? ratioAt(sums, at, offset) : null
  })
  return { loss: ratioAt(sums, 0), correlations }
}
