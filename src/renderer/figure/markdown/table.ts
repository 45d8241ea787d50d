import { sum } from '@shared/base/numbers'
import { line as stroke } from '../marks'
import { wrap } from './lines'
import { type Column, shareBefore, type Sheet, SMALL } from './sheet'
import type { BlockOf } from './tree'
import { widthOf, type Word } from './words'

/** Lengths in the table's ems. The padding beside a cell narrows before its text wraps. */
const EMS = { padding: 0.9, leastPadding: 0.4, above: 0.26 }

const longestWord = (words: Word[]) => Math.max(0, ...words.map(({ width, space }) => width - space))

/** As a browser does it: each column has its longest word, and what is left goes to those that would wrap. */
function shareOut(least: number[], most: number[], room: number): number[] {
  if (sum(most) <= room) return most
  if (sum(least) >= room) return least.map((width) => (width * room) / sum(least))
  const share = (room - sum(least)) / (sum(most) - sum(least))
  return least.map((width, i) => width + share * (most[i] - width))
}

/** A table with a bold head and thin rules, as wide as its cells need. */
export function setTable(sheet: Sheet, { aligns, rows }: BlockOf<'table'>, column: Column): void {
  const size = SMALL * column.size
  const cells = rows.map(({ line, cells: row }, i) =>
    row.map((inlines) => sheet.wordsOf({ line, inlines }, { bold: i === 0 || column.bold, isSmall: true })),
  )
  const widest = (measure: (words: Word[]) => number) =>
    aligns.map((_, j) => Math.max(0.5, ...cells.map((row) => measure(row[j]))))
  const [least, most, room] = [widest(longestWord), widest(widthOf), column.width / size]
  const spare = Math.max(EMS.leastPadding, (room - sum(most)) / (2 * aligns.length))
  const padding = Math.min(EMS.padding, spare, room / (4 * aligns.length))
  const widths = shareOut(least, most, room - 2 * padding * aligns.length)
  sheet.isTooWide ||= sum(widths) < sum(least) - 0.01

  const width = (sum(widths) + 2 * padding * aligns.length) * size
  const left = column.left + shareBefore[column.align] * (column.width - width)
  for (const [i, { line }] of rows.entries()) {
    const wrapped = cells[i].map((words, j) => wrap(words, widths[j], sheet.ruler))
    const baseline = sheet.y + (EMS.above + Math.max(...wrapped.map(([first]) => first.ascent))) * size
    const [from, bottoms] = [sheet.rows.length, [] as number[]]
    for (const [j, lines] of wrapped.entries()) {
      const start = left + (sum(widths.slice(0, j)) + padding * (2 * j + 1)) * size
      sheet.y = baseline - lines[0].ascent * size
      sheet.write(line, lines, { ...column, left: start, width: widths[j] * size, size, align: aligns[j] })
      bottoms.push(sheet.y)
    }
    const bottom = (sheet.y = Math.max(...bottoms) + EMS.above * size)
    const written = sheet.rows.splice(from)
    const pen = i === 0 ? ({ stroke: 'accent', width: 3 } as const) : ({ stroke: 'grid' } as const)
    sheet.rows.push({
      line,
      baseline,
      bottom,
      right: left + width,
      draw: ([x, y], pictures) => [
        written.map((row) => row.draw([x, y], pictures)),
        stroke(
          [left, left + width].map((end) => [x + end, y + bottom - 1.5] as const),
          pen,
        ),
      ],
    })
  }
}
