import { type Block, block, kernel, withBlocks } from './blocks'

/** The sides of a packed product are multiples of eight. */
export const packedSide = (length: number): number => 8 * Math.ceil(length / 8)

/** A matrix has four lines in each panel, and two entries in the room of a float, after the lines' units. */
export const packedRoom = (lines: number, depth: number): Block => block(lines / 4, 4 + 2 * depth)

export const packRows = (room: Block, { address, rows, columns }: Block): void =>
  kernel().packRows(room.address, address, rows, columns)

export const packColumns = (room: Block, { address, rows, columns }: Block): void =>
  withBlocks(() => kernel().packColumns(room.address, address, rows, columns, block(1, columns).address))

/**
 * Sets each entry of C to the product of a line of A with a line of B, or adds that to it. It takes half the time of
 * `multiply`, and rounds each line to 16 bits of its length.
 */
export const multiplyPacked = (c: Block, a: Block, b: Block, adds = false): void =>
  kernel().multiplyPacked(c.address, a.address, b.address, c.rows, (a.columns - 4) / 2, c.columns, Number(adds))
