import { range } from '../../base/numbers'
import type { Points } from '../../math/points'
import { normals } from '../../math/random'
import { type Block, block, contiguous, kernel } from '../common/blocks'
import { couple, COUPLING_LAYERS, halvesFor, join, split } from '../common/halves'
import { strideFor } from '../common/observations'
import { multiplyPacked, packColumns, packedRoom, packedSide, packRows } from '../common/packed'
import { lanesFor, type Model } from './model'

const layers = range(0, COUPLING_LAYERS - 1)

/**
 * The authors' matched encoder: the form of the coupling mixing's inverse, with its matrices left to be learned. Each
 * layer takes tanh(2·u·W) of one half u of the coordinates from the other, so it keeps volume and cannot collapse. The
 * dimension is even, and the number of points a multiple of eight.
 */
export class MatchedEncoder implements Model {
  readonly parameters: Float32Array
  readonly weights: Block[]
  readonly output: Block
  private readonly input: Block
  /** The halves of x, then what each layer makes. Layer k reads entry k + 1, and turns entry k into entry k + 2. */
  private readonly stages: Block[]
  private readonly slopes: Block[]
  private readonly halfGradients: Block[]
  private readonly rooms: Record<'rows' | 'weights' | 'inputs' | 'errors', Block>

  constructor(
    private readonly dimension: number,
    points: number,
  ) {
    const side = packedSide(dimension / 2)
    ;[this.weights, this.parameters] = contiguous(() => layers.map(() => block(side, side)))
    this.input = block(points, strideFor(dimension))
    this.output = block(points, lanesFor(dimension))
    this.stages = [...halvesFor(points, dimension), ...layers.map(() => block(points, side))]
    this.slopes = layers.map(() => block(points, side))
    this.halfGradients = halvesFor(points, dimension)
    this.rooms = {
      rows: packedRoom(points, side),
      weights: packedRoom(side, side),
      inputs: packedRoom(side, points),
      errors: packedRoom(side, points),
    }
  }

  /** Draws each weight from N(0, 2/n), as the authors do. */
  initialise(seed: number): void {
    const half = this.dimension / 2
    for (const [layer, { values, columns }] of this.weights.entries()) {
      const drawn = normals([seed, 'matched weights', layer], half * half).map((entry) => entry / Math.sqrt(half))
      for (let i = 0; i < half; i++) values.set(drawn.subarray(i * half, (i + 1) * half), i * columns)
    }
  }

  setInput(x: Points, row = 0): void {
    const { values, rows, columns } = this.input
    values.set(x.subarray(0, (rows - row) * columns), row * columns)
  }

  forward(): void {
    const { stages, slopes, rooms, dimension } = this
    split(stages.slice(0, 2), this.input, dimension)
    for (const layer of layers) {
      packRows(rooms.rows, stages[layer + 1])
      packColumns(rooms.weights, this.weights[layer])
      multiplyPacked(slopes[layer], rooms.rows, rooms.weights)
      couple(stages[layer + 2], stages[layer], slopes[layer], -1)
    }
    join(this.output, stages.slice(-2), dimension)
  }

  backward(outputGradient: Block, gradients: Block[]): void {
    const { halfGradients, rooms } = this
    split(halfGradients, outputGradient, this.dimension)
    for (const layer of layers.toReversed()) {
      const errors = this.slopes[layer]
      kernel().multiplyEntries(errors.address, halfGradients[layer % 2].address, errors.values.length)
      packColumns(rooms.inputs, this.stages[layer + 1])
      packColumns(rooms.errors, errors)
      multiplyPacked(gradients[layer], rooms.inputs, rooms.errors)
      if (layer === 0) break
      packRows(rooms.rows, errors)
      packRows(rooms.weights, this.weights[layer])
      multiplyPacked(halfGradients[1 - (layer % 2)], rooms.rows, rooms.weights, true)
    }
  }
}
