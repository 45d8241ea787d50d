import { EigenvalueDecomposition, Matrix } from 'ml-matrix'
import { range, sum } from '../base/numbers'
import { normals } from '../math/random'
import { type Block, block, kernel, multiply, multiplyTransposed, rowsOf } from './common/blocks'
import { Grid, gridSide, LOCATION_SIZE, nodeCount } from './models/grid'
import { type Observations, sortedAxis } from './common/observations'

/**
 * More functions are sought than are shown, so that the last ones shown converge faster. The kernel's `scatter` assumes
 * 16.
 */
const FUNCTIONS = 16
export const SHOWN_FUNCTIONS = 10

const CHUNK_PAIRS = 512
const CHUNKS = 1000
/** The knots span the quantiles that lie this many standard deviations from the mean of a Gaussian. */
const REACH = 4
/** The strengths of the two penalties in `applyPenalty`, counted in sample points for each node. */
const [RIDGE, SMOOTHING] = [0.01, 0.6]
const [RATE, MOMENTUM] = [2.2, 0.5]
const TOLERANCE = 1e-3
const KNOT_POINTS = 65_536
/** Most rounds see this share of the pairs, until the eigenvalues settle. A few more, on more pairs, then finish. */
const FIRST_SHARE = 1 / 8
const MAX_ROUNDS = 100
const LAST_SHARES = [1 / 4, 1 / 4, 1 / 4, 1 / 2, 1 / 2, 1 / 2, 1, 1, 1, 1]

/**
 * The knots are spaced like the quantiles of a Gaussian, so that the features do not depend on the units or skew of x.
 */
function knotsFor({ dimension, pairs }: Observations, seed: number): Float32Array {
  const side = gridSide(dimension)
  const { x } = pairs([seed, 'knots'], KNOT_POINTS)
  const gaussianQuantiles = normals([seed, 'ruler'], KNOT_POINTS).sort()
  const ranks = [0]
  for (let knot = 1, rank = 0; knot < side; knot++) {
    const mark = REACH * ((2 * knot) / (side - 1) - 1)
    while (rank < KNOT_POINTS - 1 && gaussianQuantiles[rank] < mark) rank++
    ranks.push(rank)
  }
  return Float32Array.from(
    range(0, dimension - 1).flatMap((axis) => {
      const sorted = sortedAxis(x, dimension, axis)
      return ranks.map((rank) => sorted[rank])
    }),
  )
}

/**
 * Initialises E φφᵀ·v with a ridge penalty on each node and a smoothness penalty between neighbouring nodes. Otherwise
 * a lone pair far out would be an eigenfunction of its own.
 */
function applyPenalty(own: Float32Array, table: Float32Array, dimension: number): void {
  const side = gridSide(dimension)
  for (let i = 0; i < own.length; i++) own[i] = RIDGE * table[i]
  for (let step = FUNCTIONS; step < own.length; step *= side)
    for (let start = 0; start < own.length; start += step * side)
      for (let i = start, end = start + step * (side - 1); i < end; i++) {
        const pull = SMOOTHING * (table[i] - table[i + step])
        own[i] += pull
        own[i + step] -= pull
      }
}

/** Solves a·c = μ·b·c in the span of the functions so far. The columns of `mix` descend in μ, and mixᵀ·b·mix = I. */
function solveGeneralisedEigenproblem(a: Block, b: Block): { mu: number[]; mix: number[] } {
  const symmetric = (m: Matrix) =>
    new EigenvalueDecomposition(Matrix.add(m, m.transpose()).div(2), { assumeSymmetric: true })
  const [cross, own] = [a, b].map(({ values }) => Matrix.from1DArray(FUNCTIONS, FUNCTIONS, values))
  const { eigenvectorMatrix: axes, realEigenvalues: variances } = symmetric(own)
  const white = axes.divRowVector(
    variances.map((variance) => Math.sqrt(Math.max(variance, 1e-6 * Math.max(...variances)))),
  )
  const { eigenvectorMatrix, realEigenvalues } = symmetric(white.transpose().mmul(cross).mmul(white))
  return { mu: realEigenvalues.toReversed(), mix: white.mmul(eigenvectorMatrix).flipRows().to1DArray() }
}

/**
 * The top eigenfunctions of the transition, from observed pairs: sym(E φ(x)φ(x′)ᵀ)·v = μ·E φφᵀ·v, for the features φ of
 * a grid. The matrices are never formed; each round applies them with one pass over the pairs. It must be called within
 * `withBlocks`, and the table has a column for each function, from the constant on.
 */
export function eigenfunctions(observations: Observations, seed: number, report: (progress: number) => void) {
  const { dimension } = observations
  const { gather, scatter } = kernel()
  const knots = knotsFor(observations, seed)
  const grid = new Grid(dimension, knots)
  const chunks = range(1, CHUNKS).map((chunk) => {
    const { x, next } = observations.pairs([seed, 'spectral', chunk], CHUNK_PAIRS)
    const located = block(2 * CHUNK_PAIRS, LOCATION_SIZE)
    grid.locate(x, located)
    grid.locate(next, rowsOf(located, CHUNK_PAIRS, CHUNK_PAIRS))
    return located
  })

  const [table, cross, own, move, spare] = range(1, 5).map(() => block(nodeCount(dimension), FUNCTIONS))
  const [a, b, mixing] = range(1, 3).map(() => block(FUNCTIONS, FUNCTIONS))
  const values = block(2 * CHUNK_PAIRS, FUNCTIONS)
  const partners = rowsOf(values, CHUNK_PAIRS, CHUNK_PAIRS)

  function applyMoments(used: Block[]): void {
    cross.values.fill(0)
    applyPenalty(own.values, table.values, dimension)
    for (const { address, rows, values: located } of used) {
      gather(values.address, address, rows, table.address, FUNCTIONS)
      scatter(own.address, address, rows, values.address, dimension + 1)
      scatter(cross.address, address, CHUNK_PAIRS, partners.address, dimension + 1)
      scatter(cross.address, address + located.byteLength / 2, CHUNK_PAIRS, values.address, dimension + 1)
    }
  }

  /** How much of the sample so far falls on each node, with the most that `applyPenalty` can add. */
  const masses = new Float32Array(table.rows).fill(RIDGE + 4 * dimension * SMOOTHING)
  let countedChunks = 0

  function addMasses({ values: weights }: Block): void {
    const nodes = new Int32Array(weights.buffer, weights.byteOffset, weights.length)
    for (let at = 0; at < weights.length; at += LOCATION_SIZE)
      for (let corner = at; corner < at + 4; corner++) masses[nodes[corner]] += weights[corner + 4]
  }

  /** Replaces the functions by the best of their combinations, and returns the eigenvalues of those. */
  function rayleighRitz(share: number): number[] {
    const used = chunks.slice(0, share * chunks.length)
    while (countedChunks < used.length) addMasses(used[countedChunks++])
    applyMoments(used)
    multiplyTransposed(a, table, cross)
    multiplyTransposed(b, table, own)
    const { mu, mix } = solveGeneralisedEigenproblem(a, b)
    mixing.values.set(mix.map((entry) => entry * Math.sqrt(2 * CHUNK_PAIRS * used.length)))
    for (const mixed of [table, cross, own, move]) {
      multiply(spare, mixed, mixing)
      mixed.values.set(spare.values)
    }
    return mu
  }

  /** One step with momentum along each function's residual, divided by each node's mass. */
  function descend(mu: number[]): void {
    const rates = Float32Array.from(mu, (value) => RATE / (1 + Math.abs(value)))
    const [v, av, bv, moves] = [table.values, cross.values, own.values, move.values]
    for (let node = 0, i = 0; node < masses.length; node++)
      for (let column = 0; column < FUNCTIONS; column++, i++)
        v[i] += moves[i] = MOMENTUM * moves[i] + (rates[column] * (av[i] - mu[column] * bv[i])) / masses[node]
  }

  table.values.set(normals([seed, 'start'], table.values.length).map((noise, i) => (i % FUNCTIONS ? noise : 1)))
  let mu = rayleighRitz(FIRST_SHARE)
  for (let round = 0, change = Infinity; round < MAX_ROUNDS && change > TOLERANCE; round++) {
    const before = mu
    descend(mu)
    mu = rayleighRitz(FIRST_SHARE)
    change = Math.abs(sum(mu.slice(0, SHOWN_FUNCTIONS)) - sum(before.slice(0, SHOWN_FUNCTIONS)))
  }
  for (const [round, share] of LAST_SHARES.entries()) {
    report((1 + round / LAST_SHARES.length) / 2)
    descend(mu)
    mu = rayleighRitz(share)
  }
  return { grid, knots, table }
}
