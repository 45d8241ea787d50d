import { range, sum } from '../base/numbers'
import type { Dimension, Points } from './points'

// With z′ = rz + √(1−r²)·η, E[h(z′) | z] multiplies h's part of degree d by r^d. Divided by r about the mean, it keeps
// degree 1 whole and damps the rest. The expectation is a Gaussian blur of h, which on a grid is done an axis at a time.

type Apply = (z: Points, h: Points) => void

/** Nodes along an axis: where h is sampled, and where the result is kept. No sample lies on 0, where jumps often are. */
const NODES = { 1: [2640, 721], 2: [264, 145], 3: [66, 37] }
const [SAMPLED_REACH, RESULT_REACH] = [6.6, 4.5]
/** Above this r the blur is narrower than a cell in 3D, so the result is interpolated in r from here to h itself. */
export const MAX_GRID_FACTOR = 0.98
/** The limit r → 0 is taken here, since the result is divided by r. */
const MIN_FACTOR = 1e-5
/** Weights under this share of the largest are left out of a blur. */
const NEGLIGIBLE = 1e-13

const nodesOver = (reach: number, count: number) => range(0, count - 1).map((i) => reach * ((2 * i) / (count - 1) - 1))

/** h on the sampling grid, one array for each component. A place with no value counts as 0. */
export function sampleOnGrid(apply: Apply, dimension: Dimension): Float64Array[] {
  const nodes = nodesOver(SAMPLED_REACH, NODES[dimension][0])
  const z = new Float64Array(3 * nodes.length ** dimension)
  for (let axis = 0, stride = 1; axis < dimension; axis++, stride *= nodes.length)
    for (let i = 0; 3 * i < z.length; i++) z[3 * i + axis] = nodes[Math.floor(i / stride) % nodes.length]
  const h = new Float64Array(z.length)
  apply(z, h)
  return range(0, dimension - 1).map((component) => {
    const values = new Float64Array(z.length / 3)
    for (let i = 0; i < values.length; i++) if (Number.isFinite(h[3 * i + component])) values[i] = h[3 * i + component]
    return values
  })
}

/** The law of one coordinate of z′ over the nodes, given that of z. */
function kernelAt(z: number, r: number, nodes: number[]) {
  const density = nodes.map((x) => Math.exp(-((x - r * z) ** 2) / (2 * (1 - r * r))))
  const total = sum(density)
  const counts = (weight: number) => weight > NEGLIGIBLE
  const first = density.findIndex(counts)
  return {
    first,
    weights: Float64Array.from(density.slice(first, density.findLastIndex(counts) + 1), (w) => w / total),
  }
}

/** Blurs the innermost axis and makes it the outermost, so that one pass for each axis restores their order. */
function blurAxis(values: Float64Array, count: number, kernels: ReturnType<typeof kernelAt>[]): Float64Array {
  const lines = values.length / count
  const blurred = new Float64Array(lines * kernels.length)
  for (let line = 0; line < lines; line++)
    for (let k = 0; k < kernels.length; k++) {
      const { first, weights } = kernels[k]
      let total = 0
      for (let i = 0, at = line * count + first; i < weights.length; i++) total += weights[i] * values[at + i]
      blurred[k * lines + line] = total
    }
  return blurred
}

/** The damped map on the result's grid, from what `sampleOnGrid` gave. */
export function dampedGrid(samples: Float64Array[], factor: number): Float32Array[] {
  const [sampled, kept] = NODES[samples.length as Dimension]
  const nodes = nodesOver(SAMPLED_REACH, sampled)
  const r = Math.max(MIN_FACTOR, Math.min(factor, MAX_GRID_FACTOR))
  const blur = (values: Float64Array, kernels: ReturnType<typeof kernelAt>[]) =>
    samples.reduce((blurred) => blurAxis(blurred, sampled, kernels), values)
  const kernels = nodesOver(RESULT_REACH, kept).map((z) => kernelAt(z, r, nodes))
  return samples.map((values) => {
    const [mean] = blur(values, [kernelAt(0, 0, nodes)])
    return new Float32Array(blur(values, kernels).map((value) => mean + (value - mean) / r))
  })
}

/** Writes the weights of the cubic through the four nodes around x, and returns the first of those nodes. */
function cubicAround(x: number, count: number, weights: Float64Array): number {
  const place = ((x / RESULT_REACH + 1) * (count - 1)) / 2
  const first = Math.max(0, Math.min(count - 4, Math.floor(place) - 1))
  const t = place - first
  weights[0] = (-(t - 1) * (t - 2) * (t - 3)) / 6
  weights[1] = (t * (t - 2) * (t - 3)) / 2
  weights[2] = (-t * (t - 1) * (t - 3)) / 2
  weights[3] = (t * (t - 1) * (t - 2)) / 6
  return first
}

function interpolate(grid: Float32Array[], z: Points, h: Points): void {
  const count = NODES[grid.length as Dimension][1]
  const [across, up, deep] = [0, 1, 2].map((axis) => new Float64Array(axis < grid.length ? 4 : 1).fill(1))
  h.fill(0)
  for (let at = 0; at < z.length; at += 3) {
    let corner = cubicAround(z[at], count, across)
    if (grid.length > 1) corner += count * cubicAround(z[at + 1], count, up)
    if (grid.length > 2) corner += count * count * cubicAround(z[at + 2], count, deep)
    for (let component = 0; component < grid.length; component++) {
      const values = grid[component]
      let total = 0
      for (let k = 0; k < deep.length; k++)
        for (let j = 0; j < up.length; j++)
          for (let i = 0, row = corner + count * (j + count * k); i < 4; i++)
            total += deep[k] * up[j] * across[i] * values[row + i]
      h[at + component] = total
    }
  }
}

/** The damped map at any point, from its grid for this `factor` and from h itself. */
export const dampedByGrid =
  (apply: Apply, grid: Float32Array[], factor: number): Apply =>
  (z, h) => {
    interpolate(grid, z, h)
    if (factor <= MAX_GRID_FACTOR) return
    const [whole, share] = [new Float64Array(z.length), (factor - MAX_GRID_FACTOR) / (1 - MAX_GRID_FACTOR)]
    apply(z, whole)
    for (let i = 0; i < h.length; i++) h[i] += share * (whole[i] - h[i])
  }
