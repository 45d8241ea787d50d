import Papa from 'papaparse'
import { isNumber } from './decimals'
import { isList } from './lists'

const DELIMITERS = ['\t', ';', ',', '|', ' ']
const SAMPLE_LINES = 200
/** The sample is also capped in characters, since a few wide rows show the layout as well as many narrow ones. */
const SAMPLE_CHARS = 600_000

/** The first lines of a text, from which its layout is judged. */
export function sampleLines(text: string): string[] {
  const lines = text.slice(0, SAMPLE_CHARS).split('\n', SAMPLE_LINES)
  if (text.length > SAMPLE_CHARS && lines.length > 1) lines.pop()
  return lines
}

/** Drops the empty cells of a space-delimited row, where repeated spaces only line up the columns. */
export const dropPadding = (cells: string[], delimiter: string): string[] =>
  delimiter === ' ' ? cells.filter((cell) => cell !== '') : cells

/** How many cells there are, up to the last that holds anything. */
export const filledLength = (cells: string[]): number => cells.findLastIndex((cell) => cell.trim() !== '') + 1

export function split(line: string, delimiter: string): string[] {
  const cells = line.includes('"')
    ? Papa.parse<string[]>(line, { delimiter, newline: '\n' }).data[0]
    : line.split(delimiter)
  return dropPadding(cells, delimiter).map((cell) => cell.trim())
}

/** Chooses the delimiter under which most of the text reads as numbers. Counting cells would split decimal commas. */
export function findDelimiter(lines: string[]): string {
  const pairsOfDigits = lines.filter((line) => /^\s*-?\d+,\d+\s*$/.test(line))
  const oneColumn = pairsOfDigits.length > lines.length / 2 && pairsOfDigits.some((line) => /^-0,|,0\d/.test(line))
  if (oneColumn) return ';'
  const starts = lines
    .filter((line) => /\d/.test(line))
    .slice(-20)
    .map((line) => line.slice(0, 4000))
  const scores = DELIMITERS.map((delimiter) => {
    const rows = starts.map((line) => split(line, delimiter)).filter((cells) => cells.length > 1)
    return rows
      .flat()
      .filter((cell) => isNumber(cell) || isList(cell))
      .join('').length
  })
  return DELIMITERS[scores.indexOf(Math.max(...scores))]
}
