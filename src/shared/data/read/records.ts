import Papa from 'papaparse'
import { problemIn } from '../common/limits'
import { excerpt } from './cells'
import { dropPadding, filledLength } from './delimiters'
import { hashLineKind } from './hash-lines'
import type { Layout } from './layout'
import { listIn, type TextWithLists } from './lists'

/** A table's text, with what is known of it before its rows are read. */
export interface TableText extends TextWithLists {
  place: string
  /** There are no more rows than this. */
  lineCount: number
  layout: Layout
}

const lineBreaksIn = (cell: string) => (cell.includes('\n') ? cell.split('\n').length - 1 : 0)

/** Calls `take` with the cells of each row and the number of its line. Blank lines and comments are not rows. */
export function eachRow(
  { place, text, lists, layout }: TableText,
  take: (cells: string[], line: number) => void,
): void {
  const { delimiter, start, numeric } = layout
  let offset = 0
  for (let i = 0; i < start; i++) offset = text.indexOf('\n', offset) + 1
  const mayWrap = lists.length > 0 || text.includes('"', offset)
  let next = start + 1
  Papa.parse<string[]>(text.slice(offset), {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, errors }) {
      const line = next++
      if (mayWrap) for (const cell of data) next += lineBreaksIn(listIn(cell.trim(), lists) ?? cell)
      const cells = dropPadding(data, delimiter)
      const count = filledLength(cells)
      if (errors.length > 0)
        throw problemIn(place, {
          en: `line ${line} has a quotation mark that is not closed properly.`,
          zh: `第 ${line} 行的引号没有正确闭合。`,
        })
      if (count === 0) return
      const kind = cells[0].trimStart().startsWith('#') ? hashLineKind(cells, numeric, delimiter) : 'row'
      if (kind === 'comment') return
      if (kind === 'damaged')
        throw problemIn(place, {
          en: `line ${line} begins with "${excerpt(cells[0])}" but looks like a damaged row, not a comment. Mend it or delete it.`,
          zh: `第 ${line} 行以“${excerpt(cells[0])}”开头，但像是损坏的数据行，而不是注释。请修正或删除该行。`,
        })
      if (cells.length < numeric.length || count > numeric.length)
        throw problemIn(place, {
          en: `line ${line} has ${count} ${count === 1 ? 'cell' : 'cells'} against ${numeric.length} in the other rows.`,
          zh: `第 ${line} 行有 ${count} 个单元格，而其他行有 ${numeric.length} 个。`,
        })
      take(cells, line)
    },
  })
}
