import { uniforms } from '../../math/random'
import { rowAt, rowCount, type Rows, transposed, zeroRows } from '../../math/rows'
import { readRows, type RowSource, selectRows, sourceOf } from '../common/row-source'

const MAX_NUMBERS = 12e6
const MAX_PRODUCTS = 2e9
const MIN_ROWS = 2000

/** How many rows of z and h may be copied out and multiplied, for the measures that sums cannot give. */
export const affordableRows = (n: number, m: number): number =>
  Math.floor(Math.max(MIN_ROWS, Math.min(MAX_NUMBERS / Math.max(n, m), MAX_PRODUCTS / (n * m))))

/**
 * Picks at most `most` rows, in order: a random one from each of equal ranges, since a fixed stride could alias with a
 * pattern in the file's order.
 */
export function pickRows(rows: number, most: number): Uint32Array {
  if (rows <= most) return new Uint32Array(rows).map((_, i) => i)
  const edge = (i: number) => Math.floor((i * rows) / most)
  const places = uniforms([0, 'display sample'], most)
  return new Uint32Array(most).map((_, i) => edge(i) + Math.floor(places[i] * (edge(i + 1) - edge(i))))
}

export const pickFrom = (rows: Uint32Array, most: number): Uint32Array =>
  pickRows(rows.length, most).map((i) => rows[i])

export const copyRows = (source: RowSource, rows: ArrayLike<number>) => readRows(selectRows(source, rows))

/** At most `most` of a table's rows. Tables with equally many rows keep the same ones. */
export const thinned = (table: Rows, most: number): Rows =>
  rowCount(table) <= most ? table : copyRows(sourceOf(table), pickRows(rowCount(table), most))

/** The columns with these numbers. Nothing is copied. */
export function selectColumns(source: RowSource, columns: ArrayLike<number>): RowSource {
  const whole = new Float64Array(source.width)
  return {
    rows: source.rows,
    width: columns.length,
    readRow(row, into, at) {
      source.readRow(row, whole, 0)
      for (let j = 0; j < columns.length; j++) into[at + j] = whole[columns[j]]
    },
  }
}

export function columnsOf(table: Rows): Float64Array[] {
  const columns = transposed(table)
  return Array.from({ length: table.width }, (_, j) => rowAt(columns, j) as Float64Array)
}

/** A copy of the table, with each column less its origin and divided by its scale. */
export function rescaled(table: Rows, origin: readonly number[], scale?: readonly number[]) {
  const { values, width } = table
  const result = zeroRows(rowCount(table), width)
  for (let at = 0; at < values.length; at += width)
    for (let j = 0; j < width; j++) result.values[at + j] = (values[at + j] - origin[j]) / (scale ? scale[j] : 1)
  return result
}
