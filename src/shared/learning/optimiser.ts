import { type Block, block, kernel, multiply, multiplyTransposed, transpose, withBlocks } from './blocks'

/** How much of each running mean is kept when it is updated. */
const KEEP = { means: 0.8, squares: 0.92, covariance: 0.95 }
/** In steps. */
const EVERY = { covariance: 2, axes: 20 }
const RIDGE = 1e-6

/** The running covariance of one side of a gradient, and its principal axes as rows. */
interface Side {
  covariance: Block
  axes: Block
}

/** All that is remembered about one layer from step to step. */
export interface Memory {
  left: Side
  right: Side
  /** The right axes as columns. */
  rightColumns: Block
  means: Block
  squares: Block
}

function identityBlock(size: number): Block {
  const made = block(size, size)
  for (let i = 0; i < size; i++) made.values[i * (size + 1)] = 1
  return made
}

const sideOf = (size: number): Side => ({ covariance: block(size, size), axes: identityBlock(size) })

export const blankMemory = ({ rows, columns }: Block): Memory => ({
  left: sideOf(rows),
  right: sideOf(columns),
  rightColumns: identityBlock(columns),
  means: block(rows, columns),
  squares: block(rows, columns),
})

/** One round of orthogonal iteration. */
function refineAxes({ covariance, axes }: Side): void {
  const size = axes.rows
  const [scaled, product] = [block(size, size), block(size, size)]
  let trace = 1e-20
  for (let i = 0; i < size; i++) trace += covariance.values[i * (size + 1)]
  for (let i = 0; i < size * size; i++) scaled.values[i] = covariance.values[i] / trace
  // The ridge keeps the axes independent where the gradient is always zero.
  product.values.set(axes.values)
  multiply(product, axes, scaled, RIDGE)
  // In single precision, one pass leaves the weakest axes askew.
  for (let pass = 0; pass < 2; pass++) kernel().orthonormalise(product.address, size)
  axes.values.set(product.values)
}

/** SOAP for one layer: Adam along the principal axes of the rows and the columns of its gradient. */
export class Optimiser {
  private readonly halfway: Block
  private readonly flipped: Block

  constructor(
    private readonly weights: Block,
    private readonly memory: Memory,
  ) {
    this.halfway = block(weights.rows, weights.columns)
    this.flipped = block(weights.columns, weights.rows)
  }

  /** Moves the weights, and uses up the gradient. Steps count from 0. */
  update(gradient: Block, step: number, rate: number): void {
    const { left, right, means, squares } = this.memory
    if (step % EVERY.covariance === 0) {
      transpose(this.flipped, gradient)
      multiply(left.covariance, gradient, this.flipped, KEEP.covariance)
      multiply(right.covariance, this.flipped, gradient, KEEP.covariance)
    }
    if (step % EVERY.axes === 0) withBlocks(() => this.turnAxes())
    this.ontoAxes(gradient, gradient)
    // Plain averages at first, so that neither running mean is biased towards its start at 0.
    const keep = (most: number) => Math.min(most, step / (step + 1))
    kernel().adam(
      gradient.address,
      means.address,
      squares.address,
      means.values.length,
      keep(KEEP.means),
      keep(KEEP.squares),
      rate,
    )
    this.offAxes(this.weights, gradient, 1)
  }

  private turnAxes(): void {
    const { left, right, rightColumns, means } = this.memory
    this.offAxes(means, means, 0)
    refineAxes(left)
    refineAxes(right)
    transpose(rightColumns, right.axes)
    this.ontoAxes(means, means)
  }

  private ontoAxes(to: Block, from: Block): void {
    multiply(this.halfway, this.memory.left.axes, from)
    multiply(to, this.halfway, this.memory.rightColumns)
  }

  private offAxes(to: Block, from: Block, keep: number): void {
    multiplyTransposed(this.halfway, this.memory.left.axes, from)
    multiply(to, this.halfway, this.memory.right.axes, keep)
  }
}
