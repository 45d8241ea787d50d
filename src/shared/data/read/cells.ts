import type { Phrase } from '../../base/phrase'
import { dataLimits, problemIn } from '../common/limits'

export const isUsable = (value: number): boolean => Math.abs(value) <= dataLimits.magnitude

/** Shortens a user's text to one line of at most `length` characters, for quoting in a message. */
export function excerpt(text: string, length = 32): string {
  const line = text
    .slice(0, 4 * length)
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim()
  return (line.length > length ? `${line.slice(0, length - 1)}…` : line).replace(/\p{Cs}/gu, '')
}

export const lineLabel = (line: number) => ({ en: `line ${line}`, zh: `第 ${line} 行` })

export function rowLabel(row: number, steps?: number): Phrase {
  if (!steps) return { en: `row ${row + 1}`, zh: `第 ${row + 1} 行` }
  const [episode, step] = [Math.floor(row / steps) + 1, (row % steps) + 1]
  return { en: `episode ${episode}, step ${step}`, zh: `第 ${episode} 条轨迹、第 ${step} 步` }
}

export const cellError = (place: string, row: Phrase, column: string, cause: Phrase) =>
  problemIn(place, { en: `${row.en}, column ${column} ${cause.en}.`, zh: `${row.zh}、${column} 列${cause.zh}。` })

export function invalidCellError(place: string, row: Phrase, column: string, text: string) {
  const limit = dataLimits.magnitude.toExponential()
  const cause =
    text.trim() === ''
      ? { en: 'is not a number: it is empty', zh: '不是数字：该单元格为空' }
      : Number.isFinite(Number(text)) && !isUsable(Number(text))
        ? { en: `is beyond the limit of ±${limit}`, zh: `超出了上限 ±${limit}` }
        : { en: `is not a number: "${excerpt(text)}"`, zh: `不是数字：“${excerpt(text)}”` }
  return cellError(place, row, column, cause)
}

/** The most frequent of the values. */
export function mode(values: number[]): number {
  const counts = new Map<number, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  return [...counts].reduce((best, next) => (next[1] >= best[1] ? next : best))[0]
}
