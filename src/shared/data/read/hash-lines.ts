import { isFraction, isValue } from './cell-kinds'
import { isNumber } from './decimals'
import { filledLength } from './delimiters'

/** #N/A, #DIV/0! and #NAME?, also as spreadsheets in other languages write them. */
const SPREADSHEET_ERROR = /^#(N\/?[ABDV]|[¡¿]?[\p{Lu}\p{Lo}][\p{Lu}\p{Lo}\d/_]*[!?])$/u
const WORDS = /^#+\s*\p{L}/u

/** Whether a line above the known rows begins with "#" and yet looks like one of them, as "#3,0.5,0.2" does. */
export const mayBeRow = ([first = '', ...rest]: string[]): boolean =>
  /^#\S+$/.test(first) &&
  rest.some(isFraction) &&
  (rest.length > 1 || !WORDS.test(first)) &&
  rest.filter(isValue).length > rest.length / 2

/** Tells what a line among the rows is, when it begins with "#". `numeric` says which columns hold numbers. */
export function hashLineKind(line: string[], numeric: boolean[], delimiter: string): 'comment' | 'row' | 'damaged' {
  const trimmed = line.slice(0, filledLength(line)).map((cell) => cell.trim())
  const [first] = trimmed
  const isSpaced = /^#+(\s|$)/.test(first) && (delimiter === ' ' || /\s/.test(first))
  const cells = isSpaced && delimiter === ' ' ? trimmed.slice(1) : trimmed.with(0, first.replace(/^#+\s*/, ''))
  const rest = cells.slice(1)
  const fillsRow =
    (delimiter === ' '
      ? cells.length === numeric.length
      : line.length >= numeric.length && cells.length <= numeric.length) &&
    cells.some((cell, j) => numeric[j] && isValue(cell))

  if (fillsRow && !isSpaced && !numeric[0]) return 'row'
  if (SPREADSHEET_ERROR.test(first)) return 'damaged'
  // Words after the mark make a comment, unless they only spoil the first cell of a full row.
  if (/^\p{L}/u.test(cells[0] ?? '') && !isValue(cells[0]))
    return fillsRow && !isSpaced && rest.every(isValue) ? 'damaged' : 'comment'
  if (
    !cells.every(
      (cell, j) =>
        cell === '' || isValue(cell) || numeric[j] === false || (j === 0 && !isSpaced && rest.some(isNumber)),
    )
  )
    return 'comment'
  return fillsRow || (rest.length > 0 && cells.some(isFraction) && !isSpaced) ? 'damaged' : 'comment'
}
