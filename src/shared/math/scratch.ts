import { Arena } from '../kernels/arena'
import binary from '../kernels/data/data.as.ts?wasm'
import fusedBinary from '../kernels/data/data.as.ts?relaxed-wasm'
import { lazyKernel } from '../kernels/instantiate'
import { type Rows, strideOf } from './rows'

/** The arguments that name a vector or a matrix are positions in `heap()`. */
export const kernel = lazyKernel<{
  heapStart(): number
  pack(panels: number, from: number, rows: number, columns: number, rowStep: number, columnStep: number): void
  addPanelProducts(
    sums: number,
    rows: number,
    columns: number,
    rowStep: number,
    factor: number,
    a: number,
    b: number,
    depth: number,
    isLower: boolean,
  ): void
  substitute(
    x: number,
    rows: number,
    rowStep: number,
    step: number,
    l: number,
    size: number,
    down: number,
    across: number,
  ): void
  dot(a: number, b: number, length: number): number
  scaleAndAdd(sums: number, factor: number, x: number, length: number): void
  updateRow(
    row: number,
    a: number,
    x: number,
    b: number,
    y: number,
    sums: number,
    weight: number,
    other: number,
    probe: number,
    length: number,
  ): number
  rotateStrip(strip: number, first: number, last: number, turns: number): void
  addWaves(sums: number, rowStep: number, values: number, factors: number, width: number): void
}>(binary, fusedBinary)
const arena = new Arena(kernel)

/** Runs `work`, then frees all that it allocated in the kernel's memory. */
export const withScratch = <T>(work: () => T): T => arena.scope(work)

let view = new Float64Array(0)

/** The kernel's memory. Any allocation may detach it, so take it afresh after one. */
export const heap = (): Float64Array => (view.length > 0 ? view : (view = new Float64Array(arena.buffer)))

/** The doubles in a cache line. */
const LINE = 8
/** From this many columns, a view of a row pays for itself by being copied natively. */
const WIDE = 64
const wholeLines = (length: number) => LINE * Math.ceil(length / LINE)

/** Allocates room for `length` numbers, and returns its position. It is not cleared. */
export const reserve = (length: number): number => arena.allocate([8 * wholeLines(length)])[0] / 8

/** A matrix in the kernel's memory, or a part of one. */
export class Block {
  constructor(
    readonly start: number,
    readonly rows: number,
    readonly columns: number,
    readonly rowStep: number,
    readonly columnStep = 1,
  ) {}

  /** Rows are padded to an odd number of cache lines, so that a column is spread over the whole cache. */
  static zeros(rows: number, columns: number): Block {
    const rowStep = columns < LINE ? columns + (columns % 2) : wholeLines(columns) | LINE
    const start = reserve(rows * rowStep)
    heap().fill(0, start, start + rows * rowStep)
    return new Block(start, rows, columns, rowStep)
  }

  static of(matrix: readonly ArrayLike<number>[], columns = matrix[0].length): Block {
    const block = Block.zeros(matrix.length, columns)
    matrix.forEach((row, i) => heap().set(row, block.at(i, 0)))
    return block
  }

  /** The position of an entry in `heap()`. */
  at(row: number, column: number): number {
    return this.start + row * this.rowStep + column * this.columnStep
  }

  /** The part from this entry on. It is cut short at the edges. */
  part(row: number, column: number, rows = this.rows, columns = this.columns): Block {
    const [height, width] = [Math.min(rows, this.rows - row), Math.min(columns, this.columns - column)]
    return new Block(this.at(row, column), height, width, this.rowStep, this.columnStep)
  }

  get transposed(): Block {
    return new Block(this.start, this.columns, this.rows, this.columnStep, this.rowStep)
  }

  /** A view of a row, valid until the next allocation. The block must not be a transposed one. */
  row(index: number): Float64Array {
    return heap().subarray(this.at(index, 0), this.at(index, this.columns))
  }

  /** Fills the block with the table's rows from `first` on, less `origin`. */
  load(table: Rows, first = 0, origin?: Float64Array): this {
    const { start, rows, columns, rowStep } = this
    const [memory, values, stride] = [heap(), table.values, strideOf(table)]
    for (let i = 0, to = start, from = first * stride; i < rows; i++, to += rowStep, from += stride)
      if (origin) for (let j = 0; j < columns; j++) memory[to + j] = values[from + j] - origin[j]
      else if (columns >= WIDE) memory.set(values.subarray(from, from + columns), to)
      else for (let j = 0; j < columns; j++) memory[to + j] = values[from + j]
    return this
  }

  /** Copies the entries into `values`, row after row. */
  copyTo(values: Float64Array, start = 0, stride = this.columns): void {
    const { rows, columns, rowStep, columnStep } = this
    const memory = heap()
    for (let i = 0, to = start, from = this.start; i < rows; i++, to += stride, from += rowStep)
      if (columns >= WIDE && columnStep === 1) values.set(memory.subarray(from, from + columns), to)
      else for (let j = 0; j < columns; j++) values[to + j] = memory[from + j * columnStep]
  }

  toRows(): Rows {
    const values = new Float64Array(this.rows * this.columns)
    this.copyTo(values)
    return { values, width: this.columns }
  }

  toNested(): number[][] {
    const { columns, columnStep } = this
    const memory = heap()
    return Array.from({ length: this.rows }, (_, i) => {
      const [row, from] = [new Array<number>(columns), this.at(i, 0)]
      for (let j = 0; j < columns; j++) row[j] = memory[from + j * columnStep]
      return row
    })
  }
}
