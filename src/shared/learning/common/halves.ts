// Coupling layers work on the two halves of the coordinates, each in a block of its own whose spare columns are 0.
import { type Block, block, kernel } from './blocks'
import { packedSide } from './packed'

export const COUPLING_LAYERS = 4

export const halvesFor = (points: number, dimension: number): Block[] =>
  [0, 1].map(() => block(points, packedSide(dimension / 2)))

export function split(halves: Block[], whole: Block, dimension: number): void {
  for (const [i, { address, columns }] of halves.entries())
    kernel().copyColumns(address, columns, whole.address + 2 * i * dimension, whole.columns, whole.rows, dimension / 2)
}

export function join(whole: Block, halves: Block[], dimension: number): void {
  for (const [i, { address, columns }] of halves.entries())
    kernel().copyColumns(whole.address + 2 * i * dimension, whole.columns, address, columns, whole.rows, dimension / 2)
}

/** to ← from + sign·tanh(2·products). The products are replaced by the slopes of what was added. */
export const couple = (to: Block, from: Block, products: Block, sign: 1 | -1): void =>
  kernel().couple(to.address, from.address, products.address, to.values.length, sign)
