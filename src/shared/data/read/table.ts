import { range } from '../../base/numbers'
import type { Phrase } from '../../base/phrase'
import type { Progress } from '../common/progress'
import { isIndexName } from '../common/roles'
import { excerpt } from './cells'
import type { Column, ColumnGroup, ParsedFile } from './parsed-file'
import type { TableText } from './records'
import { summaryNote } from './summary-rows'
import { columnName, type Field, MAX_DISTINCT_TEXTS, readCells, type TableCells } from './table-cells'

function isRowCounter(at: (row: number) => number, rows: number): boolean {
  for (let row = 0; row < rows; row++) if (at(row) !== row + (at(0) === 1 ? 1 : 0)) return false
  return true
}

function columnsOf({ values, rows, width, faults }: TableCells, field: Field, heading?: string): Column[] {
  const isText = field.kind === 'text'
  const known = field.texts.size < MAX_DISTINCT_TEXTS ? [...field.texts.keys()] : []
  return range(0, field.length - 1).map((k) => {
    const j = field.first + k
    const stored = (row: number) => values[row * width + j]
    const isIndex =
      width > 1 &&
      field.kind !== 'list' &&
      (heading === undefined
        ? j === 0 && !isText && isRowCounter(stored, rows)
        : isIndexName(heading) && !(stored(0) % 1))
    return {
      name: columnName(field, k),
      rows,
      kind: isIndex ? 'index' : isText ? 'text' : 'numbers',
      at: isText ? () => NaN : stored,
      textAt: (row) => (isText ? known[stored(row)] : String(stored(row))),
      fault: () => faults[j](),
    }
  })
}

const titleNote = (place: string, lines: number): Phrase => ({
  en: `${place}: ${lines} ${lines === 1 ? 'line' : 'lines'} above the table taken as a title.`,
  zh: `${place}：表格上方的 ${lines} 行被视为标题。`,
})

export function readTable(table: TableText, report: Progress): ParsedFile {
  const { place, layout } = table
  const cells = readCells(table, report)
  const groups = new Map<string | Field, ColumnGroup>()
  cells.fields.forEach((field, j) => {
    const shared = layout.groupNames?.[j]
    const group = groups.get(shared ?? field) ?? { name: shared ? excerpt(shared, 100) : field.name, columns: [] }
    groups.set(shared ?? field, group)
    group.columns.push(...columnsOf(cells, field, layout.headings?.[j]))
  })
  const notes = [
    ...(cells.summaryLines.length > 0 ? [summaryNote(place, cells.summaryLines)] : []),
    ...(layout.titleLines > 0 ? [titleNote(place, layout.titleLines)] : []),
  ]
  return { name: place, groups: [...groups.values()], isTable: true, unreadable: [], notes }
}
