import { rowAt, rowCount, type Rows, zeroRows } from '../../math/rows'

/** A table of numbers that is decoded a row at a time, so that a large file is never copied whole. */
export interface RowSource {
  rows: number
  width: number
  /** Writes the row's `width` values into `into`, from index `at` on. */
  readRow(row: number, into: Float64Array, at: number): void
}

export const sourceOf = (table: Rows): RowSource => ({
  rows: rowCount(table),
  width: table.width,
  readRow: (row, into, at) => into.set(rowAt(table, row), at),
})

/** The rows with these numbers, in this order. Nothing is copied. */
export const selectRows = (source: RowSource, rows: ArrayLike<number>): RowSource => ({
  rows: rows.length,
  width: source.width,
  readRow: (row, into, at) => source.readRow(rows[row], into, at),
})

/** Copies out the rows from `first` up to `end`, which is not included. */
export function readRows(source: RowSource, first = 0, end = source.rows) {
  const table = zeroRows(end - first, source.width)
  for (let row = first; row < end; row++) source.readRow(row, table.values, (row - first) * source.width)
  return table
}
