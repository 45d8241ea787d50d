import { zeroRows } from '../math/rows'
import { dataLimits } from './common/limits'
import type { Progress } from './common/progress'
import { type RowSource, sourceOf } from './common/row-source'
import { isUsable } from './read/cells'
import type { Column } from './read/parsed-file'

/** A value of smaller magnitude counts as 0, so that no ratio of variances overflows. */
const NEGLIGIBLE = 1e-30
const ROWS_PER_REPORT = 1024

function gather(columns: Column[]): RowSource {
  const [{ rows }] = columns
  const { values, width } = zeroRows(rows, columns.length)
  for (let i = 0; i < rows; i++) for (let j = 0; j < width; j++) values[i * width + j] = columns[j].at(i)
  return sourceOf({ values, width })
}

/** Reads the columns from the arrays that they belong to, if each belongs to one. */
function viewOf(columns: Column[]): RowSource | undefined {
  const [{ rows, array: first }] = columns
  if (!columns.every(({ array, kind }) => array?.rows === rows && kind === 'numbers')) return undefined
  const { length: width } = columns
  if (first?.width === width && columns.every(({ array, place }, j) => array === first && place === j))
    return { rows, width, readRow: (row, into, at) => first.readRow(row, into, at) }

  // A row of each array is laid end to end in `whole`, and the columns are picked from there.
  const starts = new Map<RowSource | undefined, number>()
  let length = 0
  const picks = columns.map(({ array, place = 0 }) => {
    const start = starts.get(array) ?? length
    if (start === length) length += array?.width ?? 0
    starts.set(array, start)
    return start + place
  })
  const whole = new Float64Array(length)
  return {
    rows,
    width,
    readRow(row, into, at) {
      for (const [array, start] of starts) array?.readRow(row, whole, start)
      for (let j = 0; j < width; j++) into[at + j] = whole[picks[j]]
    },
  }
}

const withoutNegligible = ({ rows, width, readRow }: RowSource): RowSource => ({
  rows,
  width,
  readRow(row, into, at) {
    readRow(row, into, at)
    for (let j = at; j < at + width; j++) if (Math.abs(into[j]) <= NEGLIGIBLE) into[j] = 0
  },
})

/** Checks every value of the columns once. Those of a binary file are then read from it, and are not copied. */
export function checkedSource(columns: Column[], report: Progress): RowSource {
  const source = viewOf(columns) ?? gather(columns)
  const values = new Float64Array(source.width)
  const { magnitude } = dataLimits
  let hasNegligible = false
  for (let row = 0; row < source.rows; row++) {
    source.readRow(row, values, 0)
    for (let j = 0; j < values.length; j++) {
      const size = Math.abs(values[j])
      if (size === 0 || (size > NEGLIGIBLE && size <= magnitude)) continue
      if (!isUsable(size)) throw columns[j].fault(row)
      hasNegligible = true
    }
    if (row % ROWS_PER_REPORT === 0) report(row / source.rows)
  }
  return hasNegligible ? withoutNegligible(source) : source
}
