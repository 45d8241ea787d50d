import { range, sum } from '../../base/numbers'
import type { Phrase } from '../../base/phrase'
import type { Rows } from '../../math/rows'
import { dataLimits, problemIn } from '../common/limits'

const TOTALS =
  'totals?|subtotal|sum|summe|gesamt|gesamtergebnis|somme|totale|итого|合计|合計|总计|總計|小计|总和|求和|汇总'
const STATISTICS =
  'mean|average|avg|median|std|stdev|sd|variance|min|max|count|mittelwert|moyenne|平均值?|均值|中位数|标准差|方差|最[大小]值|计数'
const wordPattern = (words: string) => new RegExp(String.raw`^(\S+ )?(${words})\.?(\s*[:：(（].*)?$`, 'iu')
const TOTAL = wordPattern(TOTALS)
const SUMMARY = wordPattern(`${TOTALS}|${STATISTICS}`)

/** A total of rounded values misses their sum by less than this share. One column alone must match more closely. */
const TOLERANCE = { several: 0.01, one: 1e-4 }
/** A total with no label is looked for among this many last rows, since other statistics may follow it. */
const LAST_ROWS = 3

export const isSummaryWord = (cell: string): boolean => SUMMARY.test(cell.trim())

/** A row whose label is a word such as "Total" or "mean", which may also be the label of real samples. */
export interface SuspectRow {
  row: number
  word: string
}

/** Whether row `end` holds the sums of the rows from `first` up to it. Whole numbers may be an index, and come second. */
function holdsSums({ values, width }: Rows, numeric: boolean[], first: number, end: number): boolean {
  const count = end - first
  const [sums, squares] = [new Float64Array(width), new Float64Array(width)]
  const hasFractions = new Uint8Array(width)
  for (let row = first; row < end; row++)
    for (let j = 0; j < width; j++) {
      const value = values[row * width + j]
      sums[j] += value
      squares[j] += value * value
      if (!Number.isInteger(value)) hasFractions[j] = 1
    }
  const spreadOf = (j: number) => Math.sqrt(squares[j] / count)
  const usable = range(0, width - 1).filter(
    (j) => numeric[j] && spreadOf(j) > 0 && Number.isFinite(values[end * width + j]),
  )
  const columns = usable.some((j) => hasFractions[j]) ? usable.filter((j) => hasFractions[j]) : usable
  const norm = (part: (j: number) => number) => Math.sqrt(sum(columns.map((j) => (part(j) / spreadOf(j)) ** 2)))
  const tolerance = columns.length > 1 ? TOLERANCE.several : TOLERANCE.one
  return norm((j) => values[end * width + j] - sums[j]) < tolerance * norm((j) => sums[j])
}

/**
 * Counts the rows that are left without the summaries at the end of a table. A total anywhere else is refused.
 * `lines` gives the line of each row.
 */
export function countSamples(
  place: string,
  table: Rows,
  numeric: boolean[],
  lines: Uint32Array,
  suspects: SuspectRow[],
): number {
  const refuse = (row: number) =>
    problemIn(place, {
      en: `line ${lines[row]} is a total, not a sample. Delete it.`,
      zh: `第 ${lines[row]} 行是合计，不是样本。请删除该行。`,
    })
  const uses = new Map<string, number>()
  for (const { word } of suspects) uses.set(word, (uses.get(word) ?? 0) + 1)

  let rows = lines.length
  for (const { row, word } of suspects.toReversed()) if (row === rows - 1 && uses.get(word) === 1) rows--
  suspects.forEach(({ row, word }, i) => {
    if (row >= rows || !TOTAL.test(word)) return
    const first = i > 0 ? suspects[i - 1].row + 1 : 0
    if (uses.get(word) === 1 || (row - first > 1 && holdsSums(table, numeric, first, row))) throw refuse(row)
  })
  for (let row = rows - 1; row >= Math.max(rows - LAST_ROWS, dataLimits.minRows); row--) {
    if (!holdsSums(table, numeric, 0, row)) continue
    if (row < rows - 1) throw refuse(row)
    return row
  }
  return rows
}

export function summaryNote(place: string, lines: number[]): Phrase {
  const list = (lines.length > 4 ? [...lines.slice(0, 2), '…', lines.at(-1)] : lines).join(', ')
  return {
    en: `${place}: left out ${lines.length > 1 ? `lines ${list}, which are summaries and not samples` : `line ${list}, which is a summary and not a sample`}.`,
    zh: `${place}：第 ${list} 行是汇总而不是样本，已略过。`,
  }
}
