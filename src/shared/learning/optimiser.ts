import {
  type Block,
  block,
  contiguous,
  kernel,
  multiply,
  multiplyTransposed,
  transpose,
  withBlocks,
} from './common/blocks'

/** Moves one layer's weights. */
export interface Optimiser {
  /** All that it keeps from step to step, for saving and restoring. */
  readonly memory: Float32Array
  /** Moves the weights, and overwrites the gradient. Steps count from 0. */
  update(gradient: Block, step: number, rate: number): void
}

/** How much of each running mean is kept when it is updated. */
const DECAY = { means: 0.8, squares: 0.92, covariance: 0.95 }
/** The number of steps between updates of the covariances, and of their principal axes. */
const UPDATE_INTERVAL = { covariance: 2, axes: 20 }
const RIDGE = 1e-6

/** The running covariance of one side of a gradient, and its principal axes as rows. */
interface Preconditioner {
  covariance: Block
  axes: Block
}

/** All that the optimiser keeps about one layer from step to step. */
interface SoapState {
  left: Preconditioner
  right: Preconditioner
  /** The transpose of `right.axes`. */
  rightColumns: Block
  means: Block
  squares: Block
}

function identityBlock(size: number): Block {
  const made = block(size, size)
  for (let i = 0; i < size; i++) made.values[i * (size + 1)] = 1
  return made
}

const initialPreconditioner = (size: number): Preconditioner => ({
  covariance: block(size, size),
  axes: identityBlock(size),
})

const initialState = ({ rows, columns }: Block): SoapState => ({
  left: initialPreconditioner(rows),
  right: initialPreconditioner(columns),
  rightColumns: identityBlock(columns),
  means: block(rows, columns),
  squares: block(rows, columns),
})

/** Moves the axes towards the covariance's eigenvectors by one round of orthogonal iteration. */
function refineAxes({ covariance, axes }: Preconditioner): void {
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
export class Soap implements Optimiser {
  readonly memory: Float32Array
  private readonly state: SoapState
  private readonly intermediate: Block
  private readonly transposed: Block

  constructor(
    private readonly weights: Block,
    private readonly decay = DECAY,
  ) {
    ;[this.state, this.memory] = contiguous(() => initialState(weights))
    this.intermediate = block(weights.rows, weights.columns)
    this.transposed = block(weights.columns, weights.rows)
  }

  update(gradient: Block, step: number, rate: number): void {
    const { left, right, means, squares } = this.state
    if (step % UPDATE_INTERVAL.covariance === 0) {
      transpose(this.transposed, gradient)
      multiply(left.covariance, gradient, this.transposed, this.decay.covariance)
      multiply(right.covariance, this.transposed, gradient, this.decay.covariance)
    }
    if (step % UPDATE_INTERVAL.axes === 0) withBlocks(() => this.updateAxes())
    this.project(gradient, gradient)
    // The running means begin as plain averages, so that neither is biased towards its start at 0.
    const keep = (most: number) => Math.min(most, step / (step + 1))
    kernel().adam(
      gradient.address,
      means.address,
      squares.address,
      means.values.length,
      keep(this.decay.means),
      keep(this.decay.squares),
      rate,
    )
    this.projectBack(this.weights, gradient, 1)
  }

  private updateAxes(): void {
    const { left, right, rightColumns, means } = this.state
    this.projectBack(means, means, 0)
    refineAxes(left)
    refineAxes(right)
    transpose(rightColumns, right.axes)
    this.project(means, means)
  }

  private project(to: Block, from: Block): void {
    multiply(this.intermediate, this.state.left.axes, from)
    multiply(to, this.intermediate, this.state.rightColumns)
  }

  private projectBack(to: Block, from: Block, keep: number): void {
    multiplyTransposed(this.intermediate, this.state.left.axes, from)
    multiply(to, this.intermediate, this.state.right.axes, keep)
  }
}

/** Decay is applied on one step in this many, which is as good and cheaper. */
const DECAY_INTERVAL = 4

/** Adds decoupled weight decay to a layer's optimiser. The last row, which holds the biases, is spared. */
export const withWeightDecay = (optimiser: Optimiser, { values, columns }: Block, strength: number): Optimiser => ({
  memory: optimiser.memory,
  update(gradient, step, rate) {
    optimiser.update(gradient, step, rate)
    if (step % DECAY_INTERVAL > 0) return
    const keep = Math.max(0, 1 - DECAY_INTERVAL * rate * strength)
    for (let i = 0; i < values.length - columns; i++) values[i] *= keep
  },
})
