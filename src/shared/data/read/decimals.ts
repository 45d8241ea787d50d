import { parseNumber } from '../../base/numbers'
import { problemIn } from '../common/limits'

export type ReadNumber = (cell: string) => number

const COMMA_GROUPS = /^[+-]?[1-9]\d{0,2}(,\d{3})+$/
const POINT_GROUPS = /^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/
const SPACE_IN_GROUPS = /(?<=\d)['’\u00a0\u202f](?=\d{3}(?!\d))/g

/** Parses what `Number` cannot: typographic signs, full-width digits, groups of thousands. */
const parseLenient = (cell: string) => parseNumber(cell.replace(SPACE_IN_GROUPS, '')) ?? NaN

export const parseDecimalPoint: ReadNumber = (cell) => {
  const value = Number(cell)
  // Number('') is 0, so a zero counts only if the cell has that digit.
  return value || (value === 0 && cell.includes('0') ? value : parseLenient(cell))
}

const parseDecimalComma: ReadNumber = (cell) => {
  if (!cell.includes('.')) return parseDecimalPoint(cell.replace(',', '.'))
  if (!POINT_GROUPS.test(cell.trim())) return parseDecimalPoint(cell)
  // Among decimal commas, the point in 1.234 could mark decimals or thousands, so such a cell is refused.
  return cell.includes(',') ? parseDecimalComma(cell.replaceAll('.', '')) : NaN
}

export const isNumber = (cell: string): boolean =>
  !Number.isNaN(parseDecimalPoint(cell)) || !Number.isNaN(parseDecimalComma(cell))

/** Chooses the decimal mark that most of these cells use. */
export function numberReader(place: string, cells: string[]): ReadNumber {
  const numbers = cells.filter(isNumber)
  const marked = (mark: string) => numbers.filter((cell) => cell.match(/[.,]/g)?.at(-1) === mark)
  const [points, commas] = [marked('.'), marked(',')]
  if (points.length >= commas.length) return parseDecimalPoint
  if (commas.some((cell) => !COMMA_GROUPS.test(cell))) return parseDecimalComma
  throw problemIn(place, {
    en: `the comma in "${commas[0]}" could mark decimals or thousands. Save the numbers with a decimal point.`,
    zh: `“${commas[0]}”中的逗号既可能是小数点，也可能是千位分隔符。请改用小数点保存。`,
  })
}
