import { sum } from '../../base/numbers'
import type { Points } from '../../math/points'
import { normals } from '../../math/random'
import { strideFor } from '../common/observations'
import { lanesFor } from './model'
import { layerShapes, type NetworkSize, Perceptron } from './perceptron'

export interface FeatureNetworkSize extends NetworkSize {
  /** The numbers in a row of features: a multiple of four, of which the last is ignored. */
  features: number
  /** The number of coordinates of h. */
  dimension: number
}

const shapesOf = (size: FeatureNetworkSize) => layerShapes(size, size.features, lanesFor(size.dimension))

export const weightCount = (size: FeatureNetworkSize): number =>
  sum(shapesOf(size).map(([rows, columns]) => rows * columns))

/** The scale of the random initial weights in the sine layer, the middle layers and the last layer. */
const INITIAL_SCALE = { frequencies: 0.15, middle: 0.9, last: 2.5 }

/** A perceptron on rows of features that a projection has already centred and scaled. */
export class FeatureNetwork extends Perceptron {
  constructor(
    private readonly size: FeatureNetworkSize,
    points: number,
  ) {
    super(shapesOf(size), points)
  }

  /** Unused lanes get 0, which no gradient ever moves. */
  initialise(seed: number): void {
    const { depth, dimension } = this.size
    for (const [layer, { rows, columns, values }] of this.weights.entries()) {
      const used = layer === depth ? dimension : columns - 1
      const spread =
        layer === 0 ? INITIAL_SCALE.frequencies : INITIAL_SCALE[layer === depth ? 'last' : 'middle'] / Math.sqrt(rows)
      const firstPhase = layer === 0 ? values.length - columns : Infinity
      const noise = normals([seed, 'feature weights', layer], values.length)
      for (let i = 0; i < values.length; i++)
        values[i] = i % columns < used ? noise[i] * (i < firstPhase ? spread : 1) : 0
    }
  }

  setInput(features: Points, row = 0): void {
    const { values, columns } = this.activations[0]
    const fitting = features.subarray(0, values.length - row * columns)
    values.set(fitting, row * columns)
    for (let at = columns - 1; at < fitting.length; at += columns) values[row * columns + at] = 1
  }

  /** h for any number of rows. */
  encode(features: Points): Float32Array<ArrayBuffer> {
    const stride = strideFor(this.size.dimension)
    const h = new Float32Array((features.length / this.size.features) * stride)
    this.applyInBatches(features, this.size.features, h, stride)
    return h
  }
}
