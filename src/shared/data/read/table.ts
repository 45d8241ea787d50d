import Papa from 'papaparse'
import { grouped } from '../../base/numbers'
import { checkBytes, checkLimit, dataLimits, problemIn, units } from '../common/limits'
import { isIndexName } from '../common/roles'
import { decodeUtf8 } from './bytes'
import { excerpt, isUsable, lineLabel, invalidCellError } from './cells'
import { filledLength, findLayout, type Layout, dropPadding } from './layout'
import type { Column, DataFile, ParsedFile } from './parsed-file'

const CHUNK_CHARS = 2 ** 20
/** A text column with this many different values cannot be a label, so its texts are not kept. */
const MAX_DISTINCT_TEXTS = 1000
/** The limit on rows is first checked by counting lines, so this many more are allowed for a title and a header. */
const SPARE_LINES = 200
const [LF, CR] = [10, 13]

/** Counts the lines that are not empty, which bounds the number of rows before anything is allocated. */
function countLines({ name, bytes }: DataFile): number {
  const ending = bytes.subarray(0, CHUNK_CHARS).includes(LF) ? LF : CR
  let lines = 1
  for (let end = bytes.indexOf(ending), last = -1; end >= 0; last = end, end = bytes.indexOf(ending, end + 1)) {
    if (end - last > (bytes[end - 1] === CR ? 2 : 1) && ++lines > dataLimits.rows + SPARE_LINES)
      throw problemIn(name, {
        en: `its rows are over the limit of ${grouped(dataLimits.rows)}.`,
        zh: `行数超过了上限 ${grouped(dataLimits.rows)}。`,
      })
  }
  return lines
}

/** Calls `take` with the cells of each row and the number of its line. Blank lines and comments are not rows. */
function eachRow(place: string, text: string, layout: Layout, take: (cells: string[], line: number) => void): void {
  const { delimiter, start, numeric } = layout
  let offset = 0
  for (let i = 0; i < start; i++) offset = text.indexOf('\n', offset) + 1
  const quoted = text.includes('"', offset)
  let next = start + 1
  Papa.parse<string[]>(text.slice(offset), {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, errors }) {
      const line = next++
      if (quoted) for (const cell of data) if (cell.includes('\n')) next += cell.split('\n').length - 1
      const cells = dropPadding(data, delimiter)
      const count = filledLength(cells)
      if (errors.length > 0)
        throw problemIn(place, {
          en: `line ${line} has a quotation mark that is not closed properly.`,
          zh: `第 ${line} 行的引号没有正确闭合。`,
        })
      if (count === 0 || isComment(cells, layout)) return
      if (cells.length < numeric.length || count > numeric.length)
        throw problemIn(place, {
          en: `line ${line} has ${count} ${count === 1 ? 'cell' : 'cells'} against ${numeric.length} in the other rows.`,
          zh: `第 ${line} 行有 ${count} 个单元格，而其他行有 ${numeric.length} 个。`,
        })
      take(cells, line)
    },
  })
}

/** Whether a line is a comment. A leading "#" is not enough, because "#N/A" and the label "#3" begin rows. */
function isComment([first, ...rest]: string[], { numeric, delimiter }: Layout): boolean {
  if (!first.startsWith('#')) return false
  return (delimiter === ' ' && first === '#') || first.startsWith('# ') || rest.length + 1 < numeric.length
}

function isRowCounter(at: (row: number) => number, rows: number): boolean {
  for (let row = 0; row < rows; row++) if (at(row) !== row + (at(0) === 1 ? 1 : 0)) return false
  return true
}

export function readTable(file: DataFile, report: (progress: number) => void): ParsedFile {
  const place = file.name
  checkBytes(place, file.bytes.length, dataLimits.textBytes)
  const lines = countLines(file)
  const decode = (bytes: Uint8Array) => decodeUtf8(bytes).replace(/\r+\n?/g, '\n')
  const layout = findLayout(place, decode(file.bytes.subarray(0, 2 * CHUNK_CHARS)))
  const { numeric, headings, readNumber, titleLines } = layout
  const width = numeric.length
  checkLimit(place, width, dataLimits.columns, units.columns)
  checkLimit(place, lines * width, dataLimits.cells, units.numbers)

  // A text cell is kept as its place in the column's list of different texts.
  const values = new Float64Array(lines * width)
  const texts = numeric.map(() => new Map<string, number>())
  const faults: { line: number; text: string }[] = []
  const reportEvery = Math.ceil(lines / 50)
  let rows = 0
  eachRow(place, decode(file.bytes), layout, (cells, line) => {
    if (rows === lines)
      throw problemIn(place, {
        en: 'its lines end in different ways. Save it again.',
        zh: '换行符不一致，请重新保存。',
      })
    for (let j = 0; j < width; j++) {
      const value = numeric[j] ? readNumber(cells[j]) : indexIn(texts[j], cells[j].trim())
      if (!numeric[j] || !isUsable(value)) faults[j] ??= { line, text: cells[j] }
      values[rows * width + j] = value
    }
    if (++rows % reportEvery === 0) report(rows / lines)
  })

  const columns = numeric.map((isNumeric, j): Column => {
    const name = excerpt(headings?.[j] ?? '', 100) || String(j + 1)
    const stored = (row: number) => values[row * width + j]
    const known = texts[j].size < MAX_DISTINCT_TEXTS ? [...texts[j].keys()] : []
    const isIndex = headings
      ? isIndexName(headings[j]) && !(stored(0) % 1)
      : j === 0 && isNumeric && isRowCounter(stored, rows)
    return {
      name,
      rows,
      kind: isIndex && width > 1 ? 'index' : isNumeric ? 'numbers' : 'text',
      at: isNumeric ? stored : () => NaN,
      textAt: (row) => (isNumeric ? String(stored(row)) : known[stored(row)]),
      fault: () => invalidCellError(place, lineLabel(faults[j].line), name, faults[j].text),
    }
  })
  const title = {
    en: `${place}: ${titleLines} ${titleLines === 1 ? 'line' : 'lines'} above the table taken as a title.`,
    zh: `${place}：表格上方的 ${titleLines} 行被视为标题。`,
  }
  const groups = columns.map((column) => ({ name: column.name, columns: [column] }))
  return { name: place, groups, isTable: true, unreadable: [], notes: titleLines > 0 ? [title] : [] }
}

function indexIn(texts: Map<string, number>, text: string): number {
  if (texts.size < MAX_DISTINCT_TEXTS && !texts.has(text)) texts.set(text, texts.size)
  return texts.get(text) ?? NaN
}
