/**
 * A table of numbers, row after row. Points packed three numbers each are `{ values, width: dimension, stride: 3 }`.
 */
export interface Rows {
  values: Float32Array | Float64Array
  width: number
  /** The distance from one row to the next, where it is more than the width. */
  stride?: number
}

export const strideOf = ({ width, stride }: Rows): number => stride ?? width
export const rowCount = (rows: Rows): number => Math.floor(rows.values.length / strideOf(rows))

export const zeroRows = (count: number, width: number) => ({ values: new Float64Array(count * width), width })

export function rowAt(rows: Rows, index: number): Rows['values'] {
  const start = index * strideOf(rows)
  return rows.values.subarray(start, start + rows.width)
}

export function rowsOf(matrix: readonly ArrayLike<number>[]): Rows {
  const rows = zeroRows(matrix.length, matrix[0].length)
  matrix.forEach((row, i) => rows.values.set(row, i * rows.width))
  return rows
}

export function nested(rows: Rows): number[][] {
  const { values, width } = rows
  const stride = strideOf(rows)
  return Array.from({ length: rowCount(rows) }, (_, i) => {
    const row = new Array<number>(width)
    for (let j = 0; j < width; j++) row[j] = values[i * stride + j]
    return row
  })
}

/** So few rows are read side by side that they stay in the cache. */
const TRANSPOSED_AT_ONCE = 8

export function transposed(rows: Rows) {
  const { values, width } = rows
  const [count, stride] = [rowCount(rows), strideOf(rows)]
  const result = new Float64Array(width * count)
  for (let first = 0; first < count; first += TRANSPOSED_AT_ONCE) {
    const end = Math.min(count, first + TRANSPOSED_AT_ONCE)
    for (let j = 0; j < width; j++) for (let i = first; i < end; i++) result[j * count + i] = values[i * stride + j]
  }
  return { values: result, width: count }
}

/**
 * The means are summed as offsets from the first row, so that a constant column's mean is exact and its variance
 * exactly 0.
 */
export function columnMeans(rows: Rows): number[] {
  const { values, width } = rows
  const [count, stride] = [rowCount(rows), strideOf(rows)]
  const sums = new Float64Array(width)
  for (let i = 0; i < count; i++) for (let j = 0; j < width; j++) sums[j] += values[i * stride + j] - values[j]
  return Array.from(sums, (total, j) => values[j] + total / count)
}
