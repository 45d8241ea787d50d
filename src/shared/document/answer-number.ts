import type { Phrase } from '../base/phrase'
import { parseEntry } from '../formula/matrix-text'
import { quotable } from './scene-file'

export type TypedNumber = { value: number; problem?: undefined } | { value?: undefined; problem: Phrase }

/** Superscripts and fractions such as ½ are left, since their plain forms would join the digit before them. */
const narrowed = (typed: string) =>
  typed
    .replace(/[！-～\u00a0\u3000]/g, (wide) => wide.normalize('NFKC'))
    .replaceAll('。', '.')
    .replace(/\p{Cf}/gu, '')
    .trim()

/** A thousands separator or a decimal comma, as in 1,250. */
const EITHER_COMMA = /(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?![\d.,])/
/** A mixed number or a product, as in 1 1/2, 1½ and 2 3. */
const SIDE_BY_SIDE = /\d\s+\.?\d|\d\s*[¼-¾⅐-⅞]/
/** A factor above or below the line, as in 1/2pi. */
const LOOSE_FACTOR = /[/÷]\s*[\d.]+\s*(?!e[+−-]?\d)[a-zπ√(]/i
/** A power of ten that was left unfinished, or a multiple of e. */
const BARE_E = /\de$/i

function ambiguityIn(text: string): Phrase | undefined {
  const [found, whole, rest] = EITHER_COMMA.exec(text) ?? []
  if (found)
    return {
      en: `“${found}” can be read in two ways. Write ${whole}.${rest} or ${whole}${rest}.`,
      zh: `“${found}”有两种读法。请写成 ${whole}.${rest} 或 ${whole}${rest}。`,
    }
  if (SIDE_BY_SIDE.test(text))
    return {
      en: 'Two numbers stand side by side. Join them, or put + or * between them.',
      zh: '两个数并排写在一起。请把它们连起来，或在中间加上 + 或 *。',
    }
  if (BARE_E.test(text))
    return { en: 'Finish the power of ten, as in 1e-3, or write *e.', zh: '请把指数写完，例如 1e-3；或写成 *e。' }
  if (LOOSE_FACTOR.test(text))
    return {
      en: 'Use brackets to show what is divided, as in 1/(2pi) or (1/2)pi.',
      zh: '请用括号标明除数，例如 1/(2pi) 或 (1/2)pi。',
    }
}

/** Reads a student's number: a decimal, a percentage, an angle in degrees or a constant expression. */
export function readNumber(typed: string): TypedNumber {
  const [, text = '', unit] = /^[=≈]?\s*(.*?)\s*([%°]?)$/s.exec(narrowed(typed)) ?? []
  const problem = ambiguityIn(text)
  if (problem) return { problem }
  const value = parseEntry(text) ?? parseEntry(text.replace(/(?<=\d),(?=\d)/g, '.'))
  // A unit after a sum might belong to its last term alone.
  const isUnitClear = !unit || !/[^e(^*/\s]\s*[-+−]/i.test(text)
  if (value !== undefined && isUnitClear) return { value: unit === '%' ? value / 100 : value }
  const quoted = `“${quotable(typed.trim(), 40)}”`
  return {
    problem: {
      en: `${quoted} cannot be read as a number. Write it like 0.25, 25%, 1/4 or 0.5^2.`,
      zh: `无法把${quoted}读作数字。可以写成 0.25、25%、1/4 或 0.5^2 这样的形式。`,
    },
  }
}
