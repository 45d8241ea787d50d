import { normals, type Stream } from '../math/random'
import { type Block, block, kernel, multiply, multiplyTransposed, rowsOf, transpose } from './common/blocks'

/** A batch of embeddings: the first views, then their partners in the same order. */
export interface Batch {
  h: Block
  gradient: Block
  dimension: number
}

/** Returns the value of one term of the objective, and adds `weight` times its gradient to the batch's. */
export type LossTerm = (weight: number, stream: Stream) => number

const views = (whole: Block) => [0, 1].map((view) => rowsOf(whole, (view * whole.rows) / 2, whole.rows / 2))

/** Adds factor·(h − h′) to the gradient of each h and takes it from that of h′. Returns Σ‖h − h′‖². */
function attract({ h: { values: h }, gradient: { values: gradient } }: Batch, factor: number): number {
  const half = h.length / 2
  let total = 0
  for (let i = 0; i < half; i++) {
    const gap = h[i] - h[half + i]
    total += gap * gap
    gradient[i] += factor * gap
    gradient[half + i] -= factor * gap
  }
  return total
}

export function columnMean({ values, rows, columns }: Block, column: number): number {
  let total = 0
  for (let at = column; at < values.length; at += columns) total += values[at]
  return total / rows
}

/** The alignment term: the loss L, divided by 4n. */
export function alignment(batch: Batch): LossTerm {
  const share = 1 / (2 * batch.h.rows * batch.dimension)
  return (weight) => share * attract(batch, 2 * share * weight)
}

/** Past eight dimensions the number is fixed, so that SIGReg stays a small part of a step. */
export const directionCount = (dimension: number): number => Math.min(16, 4 * Math.ceil(dimension / 2))

/**
 * Draws unit vectors, each uniformly distributed. They come in orthonormal frames, which cover the sphere more evenly.
 */
export function randomDirections(
  stream: Stream,
  dimension: number,
  lanes: number,
  count = directionCount(dimension),
): Float32Array {
  const directions = normals(stream, count * lanes)
  function dot(a: number, b: number): number {
    let total = 0
    for (let axis = 0; axis < dimension; axis++) total += directions[a + axis] * directions[b + axis]
    return total
  }
  for (let at = 0; at < directions.length; at += lanes) {
    directions.fill(0, at + dimension, at + lanes)
    for (let earlier = at - (at % (dimension * lanes)); earlier < at; earlier += lanes) {
      const overlap = dot(at, earlier)
      for (let axis = 0; axis < dimension; axis++) directions[at + axis] -= overlap * directions[earlier + axis]
    }
    const length = Math.sqrt(dot(at, at)) || 1
    for (let axis = 0; axis < dimension; axis++) directions[at + axis] /= length
  }
  return directions
}

/**
 * The Epps–Pulley distance from N(0, 1), averaged over random projections. Each view is tested alone: in one batch
 * with its partner, a point would be pushed away from it.
 */
function sigreg({ h, gradient, dimension }: Batch, count = directionCount(dimension)): LossTerm {
  const pairs = h.rows / 2
  const [directions, axes, projections] = [block(count, h.columns), block(h.columns, h.rows), block(count, h.rows)]
  return (weight, stream) => {
    directions.values.set(randomDirections(stream, dimension, h.columns, count))
    transpose(axes, h)
    multiply(projections, directions, axes)
    let total = 0
    for (let test = 0; test < 2 * count; test++)
      total += kernel().eppsPulley(projections.address + 4 * test * pairs, pairs, weight / (2 * count))
    multiplyTransposed(gradient, projections, directions, 1)
    return total / (2 * count)
  }
}

/** The whitening term: the mean squared entry of Cov h − I. */
function whitening({ h, gradient, dimension }: Batch): LossTerm {
  const { rows, columns: lanes } = h
  const [centred, excess] = [block(rows, lanes), block(lanes, lanes)]
  return (weight) => {
    for (let axis = 0; axis < dimension; axis++) {
      const mean = columnMean(h, axis)
      for (let at = axis; at < h.values.length; at += lanes) centred.values[at] = h.values[at] - mean
    }
    multiplyTransposed(excess, centred, centred)
    let total = 0
    for (let i = 0; i < lanes * dimension; i++) {
      const entry = excess.values[i] / (rows - 1) - (i % (lanes + 1) === 0 ? 1 : 0)
      total += entry * entry
      excess.values[i] = (4 * weight * entry) / ((rows - 1) * dimension ** 2)
    }
    multiply(gradient, centred, excess, 1)
    return total / dimension ** 2
  }
}

/** The symmetric InfoNCE loss, with similarity −‖u − v‖²/2. */
function infonce(batch: Batch): LossTerm {
  const { h, gradient, dimension } = batch
  const [pairs, lanes] = [h.rows / 2, h.columns]
  const [homogeneous, pulls] = [block(h.rows, lanes), block(h.rows, lanes)]
  const [uAxes, vAxes, softmaxes, sums] = [
    block(lanes, pairs),
    block(lanes, pairs),
    block(pairs, pairs),
    block(2, pairs),
  ]
  const [[u, v], [uPulls, vPulls]] = [views(homogeneous), views(pulls)]
  return (weight) => {
    // With 1 in each point's last lane, one product gives both Σ share·point and Σ share.
    homogeneous.values.set(h.values)
    for (let at = lanes - 1; at < homogeneous.values.length; at += lanes) homogeneous.values[at] = 1
    transpose(uAxes, u)
    transpose(vAxes, v)
    const each = weight / pairs
    const logSums = kernel().repulsion(
      uAxes.address,
      vAxes.address,
      pairs,
      dimension,
      softmaxes.address,
      sums.address,
      each,
    )
    multiply(uPulls, softmaxes, v)
    multiplyTransposed(vPulls, softmaxes, u)
    for (let at = 0; at < h.values.length; at += lanes)
      for (let i = at; i < at + dimension; i++)
        gradient.values[i] += pulls.values[i] - pulls.values[at + lanes - 1] * h.values[i]
    return logSums + attract(batch, each) / (2 * pairs)
  }
}

export const regularisers = { sigreg, whitening, infonce, alignment: (): LossTerm => () => 0 }
