import { range, sum } from '../../base/numbers'
import type { Points } from '../../math/points'
import { normals } from '../../math/random'
import { type Block, block, contiguous, kernel, multiply, multiplyTransposed, transpose } from '../common/blocks'
import { sortedAxis, strideFor } from '../common/observations'
import { lanesFor, type Model } from './model'

export interface NetworkSize {
  /** The number of units in a hidden layer, one of which is the constant that carries the biases. */
  width: number
  /** The number of hidden layers. */
  depth: number
}

function layerShapes({ width, depth }: NetworkSize, dimension: number): [rows: number, columns: number][] {
  const lanes = lanesFor(dimension)
  return range(0, depth).map((layer) => [layer === 0 ? lanes : width, layer === depth ? lanes : width])
}

export const parameterCount = (size: NetworkSize, dimension: number): number =>
  2 * lanesFor(dimension) + sum(layerShapes(size, dimension).map(([rows, columns]) => rows * columns))

/** The scale of the random initial weights in the sine layer, the middle layers and the last layer. */
const INITIAL_SCALE = { frequencies: 0.32, middle: 0.9, last: 2.5 }

/** A perceptron on a fixed number of points at a time: a layer of sines, soft ramps, then a linear layer. */
export class Network implements Model {
  /** The standardiser and the weights, as one array. */
  readonly parameters: Float32Array
  readonly weights: Block[]
  readonly output: Block
  /** The standardiser's first row is subtracted from x, and the difference is multiplied by its second row. */
  private readonly standardiser: Block
  /** The input of each layer, followed by the network's output. */
  private readonly activations: Block[]
  private readonly derivatives: Block[]
  private readonly transposedWeights: Block[]

  constructor(
    size: NetworkSize,
    private readonly dimension: number,
    points: number,
  ) {
    const [lanes, shapes] = [lanesFor(dimension), layerShapes(size, dimension)]
    const [blocks, parameters] = contiguous(() => [block(2, lanes), ...shapes.map((shape) => block(...shape))])
    this.parameters = parameters
    this.standardiser = blocks[0]
    this.weights = blocks.slice(1)
    this.activations = [block(points, lanes), ...shapes.map(([, columns]) => block(points, columns))]
    this.derivatives = shapes.slice(1).map(([rows]) => block(points, rows))
    this.transposedWeights = shapes.map(([rows, columns]) => block(columns, rows))
    this.output = this.activations[shapes.length]
  }

  /**
   * Draws random weights, and fits the standardiser to these observations. Unused lanes get 0, which no gradient ever
   * moves.
   */
  initialise(seed: number, sample: () => Points): void {
    const { dimension, standardiser } = this
    const x = sample()
    for (const [layer, { rows, columns, values }] of this.weights.entries()) {
      const [first, last] = [layer === 0, layer === this.weights.length - 1]
      const spread = first
        ? INITIAL_SCALE.frequencies * Math.sqrt(2 / dimension)
        : (last ? INITIAL_SCALE.last : INITIAL_SCALE.middle) / Math.sqrt(rows)
      const noise = normals([seed, 'weights', layer], values.length)
      for (let i = 0; i < values.length; i++) {
        const [row, column] = [Math.floor(i / columns), i % columns]
        const isBias = row === rows - 1
        const unused = last ? column >= dimension : column === columns - 1 || (first && !isBias && row >= dimension)
        values[i] = unused ? 0 : noise[i] * (first && isBias ? 1 : spread)
      }
    }
    for (let axis = 0; axis < dimension; axis++) {
      // The scale comes from quantiles, which heavy tails cannot sway. These two are ±2σ for a Gaussian.
      const sorted = sortedAxis(x, dimension, axis)
      const [low, high] = [0.023, 0.977].map((share) => sorted[Math.floor(share * sorted.length)])
      standardiser.values[axis] = (low + high) / 2
      standardiser.values[standardiser.columns + axis] = high > low ? 4 / (high - low) : 1
    }
  }

  /** Standardises x into the input rows from `row` on, and ignores the points that do not fit. */
  setInput(x: Points, row = 0): void {
    const { dimension } = this
    const { values: input, columns: lanes } = this.activations[0]
    const [stride, frame] = [strideFor(dimension), this.standardiser.values]
    for (let i = 0, at = lanes * row; i < x.length && at < input.length; i += stride, at += lanes) {
      for (let axis = 0; axis < dimension; axis++) input[at + axis] = (x[i + axis] - frame[axis]) * frame[lanes + axis]
      input[at + lanes - 1] = 1
    }
  }

  forward(): void {
    const { sine, softRamp } = kernel()
    for (const [layer, weights] of this.weights.entries()) {
      const [activation, derivatives] = [this.activations[layer + 1], this.derivatives[layer]]
      multiply(activation, this.activations[layer], weights)
      if (derivatives)
        (layer === 0 ? sine : softRamp)(activation.address, derivatives.address, activation.rows, activation.columns)
    }
  }

  /**
   * Turns the gradient at the output into one for each layer's weights. It overwrites the activations of the forward
   * pass.
   */
  backward(outputGradient: Block, gradients: Block[]): void {
    let upstream = outputGradient
    for (let layer = this.weights.length - 1; layer >= 0; layer--) {
      const activation = this.activations[layer]
      multiplyTransposed(gradients[layer], activation, upstream)
      if (layer === 0) break
      transpose(this.transposedWeights[layer], this.weights[layer])
      multiply(activation, upstream, this.transposedWeights[layer])
      kernel().multiplyEntries(activation.address, this.derivatives[layer - 1].address, activation.values.length)
      upstream = activation
    }
  }

  /** Writes f(x) for any number of points. */
  apply(x: Points, h: Points): void {
    const { values: output, rows, columns: lanes } = this.output
    const stride = strideFor(this.dimension)
    for (let start = 0; start < x.length; start += stride * rows) {
      this.setInput(x.subarray(start))
      this.forward()
      for (let i = start, at = 0; i < x.length && at < output.length; i += stride, at += lanes)
        for (let axis = 0; axis < stride; axis++) h[i + axis] = output[at + axis]
    }
  }
}
