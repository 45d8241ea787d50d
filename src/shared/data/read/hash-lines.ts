import { isFraction, isMissing, isValue } from './cell-kinds'
import { filledLength } from './delimiters'

/** Whether a line above the known rows begins with "#" and yet looks like one of them, as "#3,0.5,0.2" does. */
export function mayBeRow([first = '', ...rest]: string[]): boolean {
  const isSetting = rest.length === 1 && /^#+\p{L}/u.test(first)
  return /^#\S+$/.test(first) && !isSetting && rest.some(isFraction) && rest.filter(isValue).length > rest.length / 2
}

/** Tells what a line among the rows is, when it begins with "#". `numeric` says which columns hold numbers. */
export function hashLineKind(line: string[], numeric: boolean[], delimiter: string): 'comment' | 'row' | 'damaged' {
  const [first, ...rest] = line.slice(0, filledLength(line)).map((cell) => cell.trim())
  const markStandsAlone = delimiter === ' ' && /^#+$/.test(first)
  const isSpaced = markStandsAlone || /^#+\s/.test(first)
  const cells = markStandsAlone ? rest : [first.replace(/^#+\s*/, ''), ...rest]
  const paddedLength = markStandsAlone ? rest.length : line.length
  const isFull = paddedLength >= numeric.length && cells.length <= numeric.length
  const values = cells.filter((cell, j) => numeric[j] && isValue(cell))

  // A label may begin with "#", as a colour does.
  if (!numeric[0] && !isSpaced && isFull && values.length > 0) return 'row'
  if (isMissing(first)) return 'damaged'

  // A comment has words where a row has numbers. Only a first cell that runs into the mark may be anything.
  const isWords = (cell: string, j: number) => cell !== '' && !isValue(cell) && numeric[j] !== false
  if (cells.some((cell, j) => isWords(cell, j) && (j > 0 || isSpaced))) return 'comment'
  if (isFull && values.length > 0 && (cells.length > 1 || numeric.length === 1)) return 'damaged'
  const isPartOfRow = !isSpaced && cells.length > 1 && cells.some(isFraction) && !/^\p{L}/u.test(cells[0])
  return isPartOfRow ? 'damaged' : 'comment'
}
