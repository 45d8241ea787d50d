import { range } from '../../base/numbers'
import type { Points } from '../../math/points'
import { type Block, block, contiguous, kernel, multiply, multiplyTransposed, transpose } from '../common/blocks'
import type { Model } from './model'

export interface NetworkSize {
  /** The number of units in a hidden layer, one of which is the constant that carries the biases. */
  width: number
  /** The number of hidden layers. */
  depth: number
}

export type Shape = [rows: number, columns: number]

export const layerShapes = ({ width, depth }: NetworkSize, inputs: number, outputs: number): Shape[] =>
  range(0, depth).map((layer) => [layer === 0 ? inputs : width, layer === depth ? outputs : width])

/** A layer of sines, soft ramps, then a linear layer, on a fixed number of points at a time. */
export abstract class Perceptron implements Model {
  /** The constants, then the weights, as one array. */
  readonly parameters: Float32Array
  readonly weights: Block[]
  readonly output: Block
  /** Rows of parameters, as wide as the input, that are not learned. */
  protected readonly constants: Block
  /** The input of each layer, followed by the network's output. */
  protected readonly activations: Block[]
  private readonly derivatives: Block[]
  private readonly transposedWeights: Block[]

  constructor(shapes: Shape[], points: number, constantRows = 0) {
    const [[inputs]] = shapes
    const [blocks, parameters] = contiguous(() => [[constantRows, inputs], ...shapes].map(([m, n]) => block(m, n)))
    this.parameters = parameters
    this.constants = blocks[0]
    this.weights = blocks.slice(1)
    this.activations = [block(points, inputs), ...shapes.map(([, columns]) => block(points, columns))]
    this.derivatives = shapes.slice(1).map(([rows]) => block(points, rows))
    this.transposedWeights = shapes.map(([rows, columns]) => block(columns, rows))
    this.output = this.activations[shapes.length]
  }

  abstract initialise(seed: number, sample: () => Points): void
  abstract setInput(x: Points, row?: number): void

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
  backward(outputGradient: Block, gradients: Block[], firstLayer = 0): void {
    let upstream = outputGradient
    for (let layer = this.weights.length - 1; layer >= 0; layer--) {
      const activation = this.activations[layer]
      multiplyTransposed(gradients[layer], activation, upstream)
      if (layer === firstLayer) break
      transpose(this.transposedWeights[layer], this.weights[layer])
      multiply(activation, upstream, this.transposedWeights[layer])
      kernel().multiplyEntries(activation.address, this.derivatives[layer - 1].address, activation.values.length)
      upstream = activation
    }
  }

  /** Writes f(x) for any number of points, which lie `inputStride` numbers apart in x and `stride` apart in h. */
  protected applyInBatches(x: Points, inputStride: number, h: Points, stride: number): void {
    const { values: output, rows, columns: lanes } = this.output
    for (let first = 0; first * inputStride < x.length; first += rows) {
      this.setInput(x.subarray(first * inputStride))
      this.forward()
      for (let i = first * stride, at = 0; i < h.length && at < output.length; i += stride, at += lanes)
        for (let axis = 0; axis < stride; axis++) h[i + axis] = output[at + axis]
    }
  }
}
