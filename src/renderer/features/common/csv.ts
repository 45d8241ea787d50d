import Papa from 'papaparse'
import type { Table } from '../../figure/panel'

/** Matches what a spreadsheet would run as a formula. A signed number is only a number. */
const FORMULA = /^(?![+-](\d+\.?\d*|\.\d+)(e[+-]?\d+)?$)\s*[=+\-@＝＋－＠]|^[\t\r]/i

/** Numbers keep every digit. */
export function tableToCsv({ columns, rows }: Table): string {
  const csv = `${Papa.unparse([columns, ...rows], { escapeFormulae: FORMULA })}\r\n`
  // Excel needs the mark to read UTF-8, but some programs trip over it, so plain ASCII goes without.
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv
}
