import type { Points } from '../../math/points'
import { type Block, block, kernel, rowsOf, withBlocks } from '../common/blocks'

/** The number of nodes along each axis of the grid. */
export const gridSide = (dimension: number): number => (dimension === 2 ? 72 : 24)
export const nodeCount = (dimension: number): number => gridSide(dimension) ** dimension

/** A located point takes this many numbers: four nodes and four weights. */
export const LOCATION_SIZE = 8
const CHUNK = 1024

/**
 * Piecewise-linear features of x in two or three dimensions, one for each node. A grid is valid only within the
 * `withBlocks` that made it.
 */
export class Grid {
  /** A row of ascending coordinates for each axis. */
  private readonly knots: Block
  private readonly x = block(CHUNK, 3)

  constructor(
    private readonly dimension: number,
    knots: Float32Array,
  ) {
    this.knots = block(dimension, gridSide(dimension))
    this.knots.values.set(knots)
  }

  locate(x: Points, located: Block): void {
    const { knots, dimension } = this
    for (let first = 0; 3 * first < x.length; first += CHUNK) {
      const part = x.subarray(3 * first, 3 * (first + CHUNK))
      const count = part.length / 3
      this.x.values.set(part)
      kernel().locate(
        rowsOf(located, first, count).address,
        this.x.address,
        count,
        dimension,
        knots.address,
        knots.columns,
      )
    }
  }

  /** Writes the first `columns` of the table's functions at every point. */
  evaluate(table: Block, x: Points, out: Points, columns: number): void {
    withBlocks(() => {
      const [located, values] = [block(CHUNK, LOCATION_SIZE), block(CHUNK, table.columns)]
      for (let first = 0; 3 * first < x.length; first += CHUNK) {
        const count = Math.min(CHUNK, x.length / 3 - first)
        this.locate(x.subarray(3 * first, 3 * (first + count)), located)
        kernel().gather(values.address, located.address, count, table.address, table.columns)
        for (let i = 0; i < count; i++)
          for (let j = 0; j < columns; j++) out[(first + i) * columns + j] = values.values[i * table.columns + j]
      }
    })
  }
}
