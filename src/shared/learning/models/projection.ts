// Linear maps from wide observations to a few numbers, found without labels.
import { range } from '../../base/numbers'
import { eigenOf } from '../../math/eigen'
import { crossProducts, multiplyTransposed as timesTransposed } from '../../math/products'
import { normals, type Stream } from '../../math/random'
import { columnMeans, nested, type Rows, rowsOf as tableOf, transposed } from '../../math/rows'
import { type Block, block, kernel, multiply, multiplyTransposed, rowsOf, withBlocks } from '../common/blocks'

/** Rows of `inputs` numbers. Each is read as (x − mean)·scale, column by column. */
export interface Standardised {
  x: Float32Array
  inputs: number
  mean: Float32Array
  scale: Float32Array
}

export const wholeVectors = (count: number): number => 4 * Math.ceil(count / 4)

const BATCH_ROWS = 64

/** Passes the rows through one block, a batch at a time. The last batch is filled up with rows that count for nothing. */
function eachBatch({ x, inputs, mean, scale }: Standardised, visit: (batch: Block, first: number) => void): void {
  const rows = x.length / inputs
  const room = block(Math.min(BATCH_ROWS, wholeVectors(rows)), wholeVectors(inputs))
  const frame = block(2, room.columns)
  frame.values.set(mean)
  frame.values.set(scale, room.columns)
  for (let first = 0; first < rows; first += BATCH_ROWS) {
    const count = Math.min(BATCH_ROWS, rows - first)
    for (let row = 0; row < count; row++)
      room.values.set(x.subarray((first + row) * inputs, (first + row + 1) * inputs), row * room.columns)
    kernel().standardise(room.address, frame.address, count, room.columns)
    visit(rowsOf(room, 0, wholeVectors(count)), first)
  }
}

/** Multiplies the rows by a matrix with a row for each input, whose width is a multiple of four. */
export function project(table: Standardised, matrix: Rows): Float32Array<ArrayBuffer> {
  const { width } = matrix
  const result = new Float32Array((table.x.length / table.inputs) * width)
  withBlocks(() => {
    const [weights, product] = [block(wholeVectors(table.inputs), width), block(BATCH_ROWS, width)]
    weights.values.set(matrix.values)
    eachBatch(table, (batch, first) => {
      multiply(rowsOf(product, 0, batch.rows), batch, weights)
      result.set(product.values.subarray(0, result.length - first * width), first * width)
    })
  })
  return result
}

/** XᵀY, for a Y with a row for each row of X. */
function projectBack(table: Standardised, y: Float32Array, width: number): Rows {
  return withBlocks(() => {
    const [sums, room] = [block(wholeVectors(table.inputs), width), block(BATCH_ROWS, width)]
    eachBatch(table, (batch, first) => {
      room.values.fill(0).set(y.subarray(first * width, (first + BATCH_ROWS) * width))
      multiplyTransposed(sums, batch, rowsOf(room, 0, batch.rows), 1)
    })
    return { values: sums.values.slice(0, table.inputs * width), width }
  })
}

/** Rounding can flip an eigenvector, and differs between JavaScript engines. So its largest entry is made positive. */
function gramEigen(table: Rows) {
  const { values, vectors } = eigenOf(nested(crossProducts(table, table)), { withVectors: true })
  const signed = vectors.map((vector) =>
    Math.max(...vector) < -Math.min(...vector) ? vector.map((entry) => -entry) : vector,
  )
  return { values, vectors: signed }
}

/** A direction that is this much shorter than the longest, in squares, is only rounding error. */
const NEGLIGIBLE = 1e-12

/** Orthonormal columns with the same span, followed by columns of zeros where that has fewer dimensions. */
function orthonormalColumns(table: Rows): Rows {
  const { values, vectors } = gramEigen(table)
  const sizes = values.map((value) => (value > NEGLIGIBLE * values[0] ? 1 / Math.sqrt(value) : 0))
  return timesTransposed(table, tableOf(vectors.map((vector, k) => vector.map((entry) => entry * sizes[k]))))
}

export interface Search {
  /** How many directions to follow: a multiple of four. */
  width: number
  iterations: number
  stream: Stream
  /** A linear map, its own transpose, that each row is taken to have passed through. It is applied to the axes. */
  filter?: (basis: Rows) => Rows
}

/**
 * Finds a leading subspace by randomised subspace iteration, and the principal axes of the rows within it. `axes` has a
 * row for each input and a column for each axis, and `scores` has the rows' coordinates along them.
 */
export function leadingAxes(table: Standardised, { width, iterations, stream, filter = (basis) => basis }: Search) {
  const { inputs } = table
  const complete = inputs <= width
  const start = complete ? new Float32Array(inputs * width) : normals(stream, inputs * width)
  if (complete) for (let i = 0; i < inputs; i++) start[i * (width + 1)] = 1
  let basis: Rows = { values: start, width }
  for (let round = 0; round < iterations && !complete; round++) {
    const y = project(table, filter(basis))
    basis = orthonormalColumns(filter(projectBack(table, y, width)))
  }
  basis = filter(basis)
  const y = { values: project(table, basis), width }
  const { values, vectors } = gramEigen(y)
  const [turn, rows] = [tableOf(vectors), table.x.length / inputs]
  return {
    axes: timesTransposed(basis, turn),
    scores: timesTransposed(y, turn),
    variances: values.map((value) => value / rows),
  }
}

/** Following spare directions makes the wanted ones converge sooner. */
const SPARE_DIRECTIONS = 12

/** The mean of some rows, their first `count` principal axes as rows, and the variance along each. */
export function principalAxes(x: Float32Array, inputs: number, count: number, stream: Stream) {
  const mean = Float32Array.from(columnMeans({ values: x, width: inputs }))
  const table = { x, inputs, mean, scale: new Float32Array(inputs).fill(1) }
  const { axes, variances } = leadingAxes(table, {
    width: wholeVectors(count + SPARE_DIRECTIONS),
    iterations: 6,
    stream,
  })
  return {
    mean,
    axes: Float32Array.from(transposed(axes).values.subarray(0, count * inputs)),
    variances: range(0, count - 1).map((k) => variances[k]),
  }
}
