import type { Points } from '../../math/points'
import type { Block } from '../common/blocks'

/** h = f(x), as gradient descent needs it. A model works on a fixed number of points at a time, in blocks. */
export interface Model {
  /** All that defines f, as one array. */
  readonly parameters: Float32Array
  /** The parameters that are learned, layer by layer. */
  readonly weights: Block[]
  /** A row of `lanesFor(n)` numbers for each point, whose spare lanes are 0. */
  readonly output: Block
  /** Draws random weights. `sample` gives observations to take a scale from. */
  initialise(seed: number, sample: () => Points): void
  /** Puts x into the input rows from `row` on, and ignores the points that do not fit. */
  setInput(x: Points, row?: number): void
  forward(): void
  /**
   * Turns the gradient at the output into one for each layer's weights. It may overwrite the forward pass, and may skip
   * the layers before `firstLayer`.
   */
  backward(outputGradient: Block, gradients: Block[], firstLayer?: number): void
}

/** In a model's output a point fills whole SIMD vectors, with at least one lane to spare. */
export const lanesFor = (dimension: number): number => 4 * Math.ceil((dimension + 1) / 4)
