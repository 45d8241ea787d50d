import { range } from '../../base/numbers'
import { checkLimit, dataLimits, units } from '../common/limits'
import { isLabelName } from '../common/roles'
import { isFraction } from './cell-kinds'
import { excerpt, invalidCellError, rowLabel } from './cells'
import { isNumber } from './decimals'
import { filledLength, sampleLines, split } from './delimiters'
import type { Column, ColumnGroup, ParsedFile } from './parsed-file'

const DELIMITERS = ['\t', ',', ';']
/** No line holds this, so it leaves each line as one cell. */
const NO_DELIMITER = '\x1f'

/** A label may begin with "#", as a colour does, so only "# " begins a comment. */
const isRow = (line: string) => /[^\s,;]/.test(line) && !line.startsWith('# ')

/** Whether a text that begins with these lines is a file of labels. "class 3" is one label, and holds no number. */
export function holdsOnlyWords(lines: string[], delimiter: string): boolean {
  const rows = lines.filter(isRow).map((line) => split(line, delimiter))
  if (rows.length < dataLimits.minRows || rows.some((cells) => cells.some(isFraction))) return false
  const hasNumbers = (cells: string[]) => {
    const count = cells.filter(isNumber).length
    return count > (delimiter === ' ' && cells.length > 1 && !isNumber(cells[0]) ? 1 : 0)
  }
  return rows.filter(hasNumbers).length < rows.length / 2
}

/** Reads a file of words: one label a line, or several if every line has as many. */
export function readLabels(place: string, text: string): ParsedFile {
  const lines = text.split('\n').filter(isRow)
  const sample = sampleLines(text).filter(isRow)
  const delimiter =
    DELIMITERS.find((candidate) => {
      const [first, ...rest] = sample.map((line) => split(line, candidate).length)
      return first > 1 && rest.every((count) => count === first)
    }) ?? NO_DELIMITER
  const [top, ...below] = sample.map((line) => split(line, delimiter))
  const width = Math.max(...[top, ...below].map(filledLength))
  checkLimit(place, width, dataLimits.columns, units.columns)

  // A heading does not come again among the labels, and "class 3" names a label and not a column.
  const isUnique = !lines.includes(lines[0], 1)
  const namesLabels = (cell: string, j: number) => isLabelName(cell) && !below.some((cells) => isLabelName(cells[j]))
  const hasHeading = isUnique && top.some(namesLabels)
  const first = hasHeading ? 1 : 0
  const groups = range(0, width - 1).map((j): ColumnGroup => {
    const name = (hasHeading && excerpt(top[j], 100)) || String(j + 1)
    const textAt = (row: number) => split(lines[first + row], delimiter)[j] ?? ''
    const fault: Column['fault'] = (row) => invalidCellError(place, rowLabel(row), name, textAt(row))
    return { name, columns: [{ name, rows: lines.length - first, kind: 'text', at: () => NaN, textAt, fault }] }
  })
  return { name: place, groups, isTable: true, unreadable: [], notes: [], mayHaveHeading: isUnique && !hasHeading }
}
