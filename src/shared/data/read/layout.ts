import { sum } from '../../base/numbers'
import { problemIn } from '../common/limits'
import { roleOf } from '../common/roles'
import { isFraction, isMissing, isValue } from './cell-kinds'
import { mode } from './cells'
import { numberReader, type ReadNumber } from './decimals'
import { filledLength, split } from './delimiters'
import { mayBeRow } from './hash-lines'
import { findStackedHeader, type Header } from './stacked-header'

/** How a text table is written, as judged from its first lines. */
export interface Layout {
  delimiter: string
  /** How many lines come before the first row, and how many of those were neither blank nor the header. */
  start: number
  titleLines: number
  headings?: string[]
  /** Under a header of two rows, the group of each column whose name alone would not join it to the others. */
  groupNames?: (string | undefined)[]
  /** The first rows below the header. */
  sample: string[][]
  /** Whether each column holds numbers. */
  numeric: boolean[]
  readNumber: ReadNumber
}

const COMMENT = /^\s*(#+|%|\/\/)\s*/

/** Detects the header 0, 1, 2, … that pandas writes for a frame without column names. */
const countsFromZero = (cells: string[]) =>
  cells.length > 0 && (cells[0] === '' ? cells.slice(1) : cells).every((cell, i) => cell === String(i))

export function findLayout(place: string, lines: string[], delimiter: string): Layout {
  const rows = lines.map((line) => split(line, delimiter))
  const isCommentLine = (i: number) => COMMENT.test(lines[i]) && !isMissing(rows[i][0]) && !mayBeRow(rows[i])
  const withValues = rows.filter((cells, i) => !isCommentLine(i) && cells.some(isValue))
  if (withValues.length === 0)
    throw problemIn(place, {
      en: 'no rows of numbers were found. Use .npy, .npz, .safetensors, or a table in UTF-8 text.',
      zh: '没有找到由数字组成的行。请使用 .npy、.npz、.safetensors 或 UTF-8 文本表格。',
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
    if (mayBeRow(cells)) return cells.length === widest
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

  function findPlainHeader(above: string[]): Header | undefined {
    const headers = above.map(headingsOn)
    const scores = headers.map((headings) => headings?.filter(roleOf).length ?? -1)
    const best = Math.max(0, ...scores)
    const first = best > 0 ? scores.indexOf(best) : scores.lastIndexOf(0)
    const headings = headers[first]
    return headings && { first, end: first + 1, headings }
  }

  const firstRow = Math.max(0, rows.findIndex(isRow))
  const header = findStackedHeader(rows, firstRow, numeric, withFractions) ?? findPlainHeader(lines.slice(0, firstRow))
  const start = header?.end ?? firstRow
  return {
    delimiter,
    start,
    titleLines: rows.slice(0, header?.first ?? start).filter(filledLength).length,
    headings: header?.headings,
    groupNames: header?.groupNames,
    sample: rows.slice(start).filter((cells) => cells.length === widest),
    numeric: numeric.slice(0, header?.headings.length ?? Math.max(...body.map(filledLength))),
    readNumber: numberReader(place, body.flat()),
  }
}

/** A spreadsheet may head its row numbers with a lone "#". */
const startsWithHashHeading = (line: string, delimiter: string) => delimiter !== ' ' && line.startsWith(`#${delimiter}`)
