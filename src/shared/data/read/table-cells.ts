import { sum } from '../../base/numbers'
import type { Problem } from '../../base/problem'
import { checkLimit, dataLimits, units } from '../common/limits'
import type { Progress } from '../common/progress'
import { cellError, excerpt, invalidCellError, isUsable, lineLabel, mode } from './cells'
import { parseDecimalPoint } from './decimals'
import { itemsOf, listFault, listIn } from './lists'
import { eachRow, type TableText } from './records'
import { countSamples, isSummaryWord, type SuspectRow } from './summary-rows'

/** A text column with this many different values cannot be a label, so its texts are not kept. */
export const MAX_DISTINCT_TEXTS = 1000

/** One cell of every row. It fills `length` columns from `first` on, which is more than one only for a list. */
export interface Field {
  name: string
  kind: 'numbers' | 'text' | 'list'
  first: number
  length: number
  /** A text is stored as its place among the different texts. */
  texts: Map<string, number>
}

export interface TableCells {
  fields: Field[]
  values: Float64Array
  rows: number
  width: number
  /** For each column, makes the error about its first value that is not a usable number. */
  faults: (() => Problem)[]
  /** The lines that were left out as totals and the like. */
  summaryLines: number[]
}

export const columnName = ({ name, kind }: Field, k: number): string => (kind === 'list' ? `${name}[${k + 1}]` : name)

function fieldsOf({ layout: { numeric, headings, sample }, lists }: TableText): Field[] {
  let first = 0
  return numeric.map((isNumeric, j) => {
    const lengths = sample.flatMap((cells) => listIn(cells[j], lists) ?? []).map((list) => itemsOf(list).length)
    const kind = lengths.length > sample.length / 2 ? 'list' : isNumeric ? 'numbers' : 'text'
    const length = kind === 'list' ? Math.max(1, mode(lengths)) : 1
    first += length
    const name = excerpt(headings?.[j] ?? '', 100) || String(j + 1)
    return { name, kind, first: first - length, length, texts: new Map() }
  })
}

function indexIn(texts: Map<string, number>, text: string): number {
  if (texts.size < MAX_DISTINCT_TEXTS && !texts.has(text)) texts.set(text, texts.size)
  return texts.get(text) ?? NaN
}

/** Reads every row. A faulty cell is only recorded, since it matters only if its column is wanted. */
export function readCells(table: TableText, report: Progress): TableCells {
  const { place, lists, lineCount, layout } = table
  const fields = fieldsOf(table)
  const width = sum(fields.map(({ length }) => length))
  checkLimit(place, width, dataLimits.columns, units.columns)
  checkLimit(place, lineCount * width, dataLimits.cells, units.numbers)

  const values = new Float64Array(lineCount * width)
  const lines = new Uint32Array(lineCount)
  const faults: TableCells['faults'] = []
  const suspects: SuspectRow[] = []
  const summaryLines: number[] = []
  let rows = 0

  function recordFault(field: Field, k: number, cell: string, line: number): void {
    const text = listIn(cell.trim(), lists) ?? cell
    faults[field.first + k] ??= () => invalidCellError(place, lineLabel(line), columnName(field, k), text)
  }

  function storeList(field: Field, cell: string, line: number): void {
    const { name, first, length } = field
    const list = listIn(cell.trim(), lists)
    const items = list ? itemsOf(list) : []
    const fits = items.length === length
    for (let k = 0; k < length; k++) {
      const value = fits ? parseDecimalPoint(items[k]) : NaN
      values[rows * width + first + k] = value
      if (!fits) faults[first + k] ??= () => cellError(place, lineLabel(line), name, listFault(list, cell, length))
      else if (!isUsable(value)) recordFault(field, k, items[k], line)
    }
  }

  const reportEvery = Math.ceil(lineCount / 50)
  eachRow(table, (cells, line) => {
    // Such a word where the other rows have a number leaves no doubt.
    if (fields[0].kind !== 'text' && isSummaryWord(cells[0])) return void summaryLines.push(line)
    for (let j = 0; j < fields.length; j++) {
      const field = fields[j]
      if (field.kind === 'list') {
        storeList(field, cells[j], line)
        continue
      }
      const isText = field.kind === 'text'
      const value = isText ? indexIn(field.texts, cells[j].trim()) : layout.readNumber(cells[j])
      values[rows * width + field.first] = value
      if (!isText && isUsable(value)) continue
      if (!faults[field.first]) recordFault(field, 0, cells[j], line)
      if (suspects.at(-1)?.row !== rows && isSummaryWord(cells[j])) suspects.push({ row: rows, word: cells[j].trim() })
    }
    lines[rows] = line
    if (++rows % reportEvery === 0) report(rows / lineCount)
  })

  const numeric = fields.flatMap(({ kind, length }) => Array<boolean>(length).fill(kind !== 'text'))
  const samples = countSamples(place, { values, width }, numeric, lines.subarray(0, rows), suspects)
  const leftOut = [...summaryLines, ...lines.subarray(samples, rows)].sort((a, b) => a - b)
  return { fields, values, rows: samples, width, faults, summaryLines: leftOut }
}
