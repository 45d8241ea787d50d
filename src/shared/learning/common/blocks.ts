import { Arena } from '../../kernels/arena'
import { lazyKernel } from '../../kernels/instantiate'
import binary from '../../kernels/learning/learning.as.ts?wasm'

type Routine<Name extends string, Result = void> = Record<Name, (...addressesAndSizes: number[]) => Result>

/** The learning kernel. Its routines are documented at their definitions, in kernels/learning. */
export const kernel = lazyKernel<
  Routine<'multiply' | 'transpose' | 'orthonormalise' | 'sine' | 'softRamp' | 'multiplyEntries' | 'adam'> &
    Routine<'standardise' | 'locate' | 'gather' | 'scatter'> &
    Routine<'packRows' | 'packColumns' | 'multiplyPacked' | 'couple' | 'copyColumns' | 'descend'> &
    Routine<'crossEntropies', number> &
    Routine<'heapStart' | 'eppsPulley' | 'repulsion', number>
>(binary)

/** A matrix in the kernel's memory. Its sides are multiples of four. */
export interface Block {
  address: number
  rows: number
  columns: number
  values: Float32Array
}

/**
 * Growing would detach every block's view, so the memory is reserved once. Pages cost nothing until they are touched.
 */
const arena = new Arena(kernel, { fixedBytes: 96 * 2 ** 20 })

/** Runs `work`, then frees every block that it allocated. */
export const withBlocks = <T>(work: () => T): T => arena.scope(work)

const blockAt = (address: number, rows: number, columns: number): Block => ({
  address,
  rows,
  columns,
  values: new Float32Array(arena.buffer, address, rows * columns),
})

/** A matrix of zeros, which lasts as long as the enclosing `withBlocks`. */
export function block(rows: number, columns: number): Block {
  const [address] = arena.allocate([4 * rows * columns])
  const made = blockAt(address, rows, columns)
  made.values.fill(0)
  return made
}

export const rowsOf = ({ address, columns }: Block, first: number, rows: number): Block =>
  blockAt(address + 4 * first * columns, rows, columns)

/** Returns the result of `make`, and one view over all the blocks that it allocated, for saving or restoring them. */
export function contiguous<T>(make: () => T): [T, Float32Array] {
  const start = arena.top
  return [make(), blockAt(start, (arena.top - start) / 4, 1).values]
}

/** C ← keep·C + AB. */
export const multiply = (c: Block, a: Block, b: Block, keep = 0): void =>
  kernel().multiply(c.address, a.address, b.address, c.rows, b.rows, c.columns, 0, keep)

/** C ← keep·C + AᵀB. */
export const multiplyTransposed = (c: Block, a: Block, b: Block, keep = 0): void =>
  kernel().multiply(c.address, a.address, b.address, c.rows, b.rows, c.columns, 1, keep)

export const transpose = (to: Block, from: Block): void =>
  kernel().transpose(to.address, from.address, from.rows, from.columns)
