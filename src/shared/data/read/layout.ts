import Papa from 'papaparse'
import { sum } from '../../base/numbers'
import { problemIn } from '../common/limits'
import { roleOf } from '../common/roles'
import { isNumber, numberReader, type ReadNumber } from './decimals'

/** How a text table is written, as judged from its first lines. */
export interface Layout {
  delimiter: string
  /** How many lines come before the first row, and how many of those were neither blank nor the header. */
  start: number
  titleLines: number
  headings?: string[]
  /** Whether each column holds numbers. */
  numeric: boolean[]
  readNumber: ReadNumber
}

const DELIMITERS = ['\t', ';', ',', '|', ' ']
const SAMPLE_LINES = 200
/** The sample is also capped in characters, since a few wide rows show the layout as well as many narrow ones. */
const SAMPLE_CHARS = 600_000
const MISSING = /^([+-]?(nan|inf|infinity)|na|n\/a|null|none|#[\w/]+[!?]?)$/i
const COMMENT = /^\s*(#+|%|\/\/)\s*/

/** Drops the empty cells of a space-delimited row, where repeated spaces only line up the columns. */
export const dropPadding = (cells: string[], delimiter: string): string[] =>
  delimiter === ' ' ? cells.filter((cell) => cell !== '') : cells

/** How many cells there are, up to the last that holds anything. */
export const filledLength = (cells: string[]): number => cells.findLastIndex((cell) => cell.trim() !== '') + 1

const split = (line: string, delimiter: string) =>
  dropPadding(Papa.parse<string[]>(line, { delimiter, newline: '\n' }).data[0] ?? [], delimiter).map((cell) =>
    cell.trim(),
  )

const isValue = (cell: string) => isNumber(cell) || MISSING.test(cell)
const isFraction = (cell: string) => /\d[.,]\d/.test(cell) && isNumber(cell)

function mode(values: number[]): number {
  const counts = new Map<number, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  return [...counts].reduce((best, next) => (next[1] >= best[1] ? next : best))[0]
}

/** Chooses the delimiter under which most of the text reads as numbers. Counting cells would split decimal commas. */
function findDelimiter(lines: string[]): string {
  const pairsOfDigits = lines.filter((line) => /^\s*-?\d+,\d+\s*$/.test(line))
  const oneColumn = pairsOfDigits.length > lines.length / 2 && pairsOfDigits.some((line) => /^-0,|,0\d/.test(line))
  if (oneColumn) return ';'
  const starts = lines
    .filter((line) => /\d/.test(line))
    .slice(-20)
    .map((line) => line.slice(0, 4000))
  const scores = DELIMITERS.map((delimiter) => {
    const rows = starts.map((line) => split(line, delimiter)).filter((cells) => cells.length > 1)
    return rows.flat().filter(isNumber).join('').length
  })
  return DELIMITERS[scores.indexOf(Math.max(...scores))]
}

/** Detects the header 0, 1, 2, … that pandas writes for a frame without column names. */
const countsFromZero = (cells: string[]) =>
  cells.length > 0 && (cells[0] === '' ? cells.slice(1) : cells).every((cell, i) => cell === String(i))

export function findLayout(place: string, text: string): Layout {
  const lines = text.slice(0, SAMPLE_CHARS).split('\n', SAMPLE_LINES)
  if (text.length > SAMPLE_CHARS && lines.length > 1) lines.pop()
  const delimiter = findDelimiter(lines)
  const rows = lines.map((line) => split(line, delimiter))
  const isCommentLine = (i: number) => COMMENT.test(lines[i]) && !MISSING.test(rows[i][0])
  const withValues = rows.filter((cells, i) => !isCommentLine(i) && cells.some(isValue))
  if (withValues.length === 0)
    throw problemIn(place, {
      en: 'no rows of numbers were found. Use .npy, .npz, or a table in UTF-8 text.',
      zh: '没有找到由数字组成的行。请使用 .npy、.npz 或 UTF-8 文本表格。',
    })

  const [widest, narrowest] = [mode(withValues.map((cells) => cells.length)), mode(withValues.map(filledLength))]
  const body = withValues.filter((cells) => cells.length === widest)
  const withFractions = body[0].map((_, j) => body.some((cells) => isFraction(cells[j])))
  const numeric = withFractions.map(
    (found, j) => found || sum(body.map((cells) => (isValue(cells[j]) ? 1 : cells[j] === '' ? 0 : -1))) > 0,
  )
  const hasFractions = withFractions.includes(true)

  // A faulty first row must count as a row, and be refused, not pass for a title.
  function isRow(cells: string[], i: number): boolean {
    if (isCommentLine(i) || (countsFromZero(cells) && (hasFractions || cells[0] === ''))) return false
    const wanted = cells.filter((cell, j) => numeric[j] && cell !== '')
    if (wanted.filter(isValue).length > wanted.length / 2) return true
    return cells.length === widest && delimiter !== ' ' && filledLength(cells) >= narrowest && wanted.some(isFraction)
  }

  function headingsOn(line: string): string[] | undefined {
    const bare = line.replace(COMMENT, (mark) => (startsWithHashHeading(line, delimiter) ? mark : ''))
    // np.savetxt writes its header as given, often with another delimiter.
    const words = bare.trim().split(/[\s,;]+/)
    for (const cells of [split(bare, delimiter), words.every(roleOf) ? words : []]) {
      const count = filledLength(cells)
      if (count >= narrowest && count <= widest && (cells.length === widest || cells.some(roleOf)))
        return cells.slice(0, count)
      // pandas and R leave out the heading of the row names.
      if (count === widest - 1 && cells.some(roleOf)) {
        if (cells.length === widest && !withFractions[count]) return cells
        if (!withFractions[0]) return ['', ...cells.slice(0, count)]
      }
    }
    return undefined
  }

  const above = lines.slice(0, Math.max(0, rows.findIndex(isRow)))
  const headers = above.map(headingsOn)
  const scores = headers.map((headings) => headings?.filter(roleOf).length ?? -1)
  const best = Math.max(0, ...scores)
  const headerLine = best > 0 ? scores.indexOf(best) : scores.lastIndexOf(0)
  const headings = headers[headerLine]
  const start = headings ? headerLine + 1 : above.length
  return {
    delimiter,
    start,
    titleLines: rows.slice(0, headings ? headerLine : start).filter(filledLength).length,
    headings,
    numeric: numeric.slice(0, headings?.length ?? Math.max(...body.map(filledLength))),
    readNumber: numberReader(place, body.flat()),
  }
}

/** A spreadsheet may head its row numbers with a lone "#". */
const startsWithHashHeading = (line: string, delimiter: string) => delimiter !== ' ' && line.startsWith(`#${delimiter}`)
