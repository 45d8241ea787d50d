import { sum } from '../../base/numbers'
import type { Points } from '../../math/points'
import { normals } from '../../math/random'
import { sortedAxis, strideFor } from '../common/observations'
import { lanesFor } from './model'
import { layerShapes, type NetworkSize, Perceptron } from './perceptron'

export type { NetworkSize }

const shapesOf = (size: NetworkSize, dimension: number) => layerShapes(size, lanesFor(dimension), lanesFor(dimension))

export const parameterCount = (size: NetworkSize, dimension: number): number =>
  2 * lanesFor(dimension) + sum(shapesOf(size, dimension).map(([rows, columns]) => rows * columns))

/** The scale of the random initial weights in the sine layer, the middle layers and the last layer. */
const INITIAL_SCALE = { frequencies: 0.37, middle: 1.2, last: 1.4 }

/**
 * A perceptron for an x of the same shape as z. Its constants are a standardiser, whose first row is subtracted from x
 * and whose second row multiplies the difference.
 */
export class Network extends Perceptron {
  constructor(
    size: NetworkSize,
    private readonly dimension: number,
    points: number,
  ) {
    super(shapesOf(size, dimension), points, 2)
  }

  /**
   * Draws random weights, and fits the standardiser to these observations. Unused lanes get 0, which no gradient ever
   * moves.
   */
  initialise(seed: number, sample: () => Points): void {
    const { dimension, constants: standardiser } = this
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
    const [stride, frame] = [strideFor(dimension), this.constants.values]
    for (let i = 0, at = lanes * row; i < x.length && at < input.length; i += stride, at += lanes) {
      for (let axis = 0; axis < dimension; axis++) input[at + axis] = (x[i + axis] - frame[axis]) * frame[lanes + axis]
      input[at + lanes - 1] = 1
    }
  }

  /** Writes f(x) for any number of points. */
  apply(x: Points, h: Points): void {
    const stride = strideFor(this.dimension)
    this.applyInBatches(x, stride, h, stride)
  }
}
