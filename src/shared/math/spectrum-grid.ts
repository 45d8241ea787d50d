import { sum } from '../base/numbers'
import { identity, type Matrix3, times, transformPoints } from './matrix'
import { PLANE_AXIS, rotationAbout } from './orthogonal'
import { type Dimension, flatten, type Points } from './points'
import { inner } from './products'
import { axisTransform, type QuadratureRule } from './quadrature'
import { componentSpectrum, type Spectrum } from './spectrum'

/** A function of `dimension` variables with up to three outputs, on packed points. A `LatentMap` is one. */
export interface BatchFunction {
  dimension: Dimension
  /** The number of outputs, which defaults to the dimension. */
  outputs?: number
  apply(z: Points, h: Points): void
}

/**
 * One plane of the grid. Each point has its coordinates, its index in the full square, and the square root of its
 * weight.
 */
interface Plane {
  z: Float64Array
  indices: Int32Array
  sqrtWeights: Float64Array
}

/**
 * A jump along a grid's own planes is misplaced by half a cell everywhere at once; across a tilted grid the errors
 * cancel. Turning z leaves every w_d as it is.
 */
function tilt(dimension: Dimension, count: number): Matrix3 {
  if (dimension === 1) return identity
  return rotationAbout(dimension === 2 ? PLANE_AXIS : [0.53, 0.31, 0.79], 49.3 + 9 * Math.sin(count))
}

const UNUSED_AXIS: QuadratureRule = { nodes: Float64Array.of(0), weights: Float64Array.of(1) }
const unchanged = (values: Float64Array) => values

/** Fills in one plane of the grid, as far as it lies in the ball that the grid spans. Returns the number of points. */
function fillPlane(
  { nodes, weights }: QuadratureRule,
  across: QuadratureRule,
  height: number,
  { z, indices, sqrtWeights }: Plane,
): number {
  let filled = 0
  for (let j = 0; j < across.nodes.length; j++) {
    const room = nodes[0] ** 2 - across.nodes[j] ** 2 - height ** 2
    for (let i = 0; i < nodes.length; i++) {
      if (nodes[i] * nodes[i] > room) continue
      z[3 * filled] = nodes[i]
      z[3 * filled + 1] = across.nodes[j]
      z[3 * filled + 2] = height
      sqrtWeights[filled] = Math.sqrt(weights[i] * across.weights[j])
      indices[filled++] = j * nodes.length + i
    }
  }
  return filled
}

function unpack(
  h: Points,
  output: number,
  centre: number,
  { indices, sqrtWeights }: Plane,
  values: Points,
  scaled: Points,
) {
  values.fill(0)
  for (let i = 0, at = output; at < h.length; i++, at += 3)
    scaled[i] = sqrtWeights[i] * (values[indices[i]] = h[at] - centre)
}

/**
 * The Hermite coefficients and second moments of f − centre. It goes plane by plane, to stay in the processor's cache.
 */
function integrate(f: BatchFunction, rules: QuadratureRule[], terms: number, turn: Matrix3, centre: number[]) {
  const [rule, across = UNUSED_AXIS, up = UNUSED_AXIS] = rules
  const [alongX, alongY = unchanged, alongZ = unchanged] = rules.map((axis) => axisTransform(axis, terms))
  const size = rule.nodes.length * across.nodes.length
  const plane = { z: new Float64Array(3 * size), indices: new Int32Array(size), sqrtWeights: new Float64Array(size) }
  const [images, values] = [new Float64Array(3 * size), new Float64Array(size)]
  const scaled = centre.map(() => new Float64Array(size))
  const planeTerms = terms ** Math.min(2, f.dimension)
  const stacks = centre.map(() => new Float64Array(up.nodes.length * planeTerms))
  const moments = centre.map(() => centre.map(() => 0))

  for (const [k, height] of up.nodes.entries()) {
    const filled = fillPlane(rule, across, height, plane)
    if (filled === 0) continue
    const [z, h] = [plane.z.subarray(0, 3 * filled), images.subarray(0, 3 * filled)]
    transformPoints(turn, z, z)
    f.apply(z, h)
    for (const [c, stack] of stacks.entries()) {
      unpack(h, c, centre[c], plane, values, scaled[c])
      stack.set(alongX(alongY(values)), k * planeTerms)
      for (let other = 0; other <= c; other++)
        moments[other][c] = moments[c][other] += up.weights[k] * inner(scaled[c], scaled[other], filled)
    }
  }
  return { coefficients: stacks.map((stack) => alongZ(stack).slice()), moments }
}

/** Σ c_α² over |α| = d, for each d from 1 to below `terms`. */
function energies(coefficients: Points, terms: number): number[] {
  const energy = new Array<number>(terms).fill(0)
  for (let row = 0; row * terms < coefficients.length; row++) {
    const before = (row % terms) + Math.floor(row / terms)
    for (let d = before; d < terms; d++) energy[d] += coefficients[row * terms + d - before] ** 2
  }
  return energy.with(0, 0)
}

/** Computes the spectrum for degrees below `terms`, on the tensor-product grid of one rule for each axis. */
export function gridSpectrum(f: BatchFunction, rules: QuadratureRule[], terms: number): Spectrum {
  const outputs = f.outputs ?? f.dimension
  // Taking out a typical value keeps a large mean from swamping the variance.
  const typical = new Float64Array(3)
  f.apply(flatten(Float64Array.of(0.5377, -0.4336, 0.3426), f.dimension), typical)
  const centre = [...typical.subarray(0, outputs)]

  const turn = tilt(f.dimension, rules[0].nodes.length)
  const { coefficients, moments } = integrate(f, rules, terms, turn, centre)
  const covariance = moments.map((row, i) => row.map((moment, j) => moment - coefficients[i][0] * coefficients[j][0]))
  return {
    covariance,
    linear: coefficients.map((c) => {
      // The height was transformed last, which made it the innermost of three axes.
      const [x, y, z] = (f.dimension === 3 ? [1, 2, 0] : [0, 1]).map((power) => c[terms ** power] ?? 0)
      return times(turn, [x, y, z ?? 0]).slice(0, f.dimension)
    }),
    components: coefficients.map((c, i) => {
      const energy = energies(c, terms)
      const variance = Math.max(0, covariance[i][i])
      // Aliasing can count a little energy twice; the weights must still not add up to more than 1.
      const total = Math.max(variance, sum(energy))
      const shares = energy.map((part) => part / total)
      return componentSpectrum(shares, { mean: centre[i] + c[0], variance })
    }),
  }
}
