import { memoize } from '@shared/base/memoize'

export interface Glyph {
  path: string
  transform: readonly [scaleX: number, scaleY: number, x: number, y: number]
  /** Whether the glyph is a digit of a decimal number. */
  isDigit?: boolean
}

/** Characters that the mathematics font lacks, such as Chinese. They are set in the text's fonts. */
export interface FormulaText {
  text: string
  x: number
  y: number
  scale: number
  /** The room that they have, in their own ems. */
  width: number
  bold: boolean
}

/** A letter, a name, a number or an operator of a formula, such as `z′`, `corr` or `∑`. Its place is its middle. */
export interface FormulaSymbol {
  name: string
  x: number
  y: number
  width: number
}

/** Typeset mathematics as outlines, in ems, with y running down from the baseline. */
export interface Formula {
  glyphs: Glyph[]
  texts: FormulaText[]
  symbols: FormulaSymbol[]
  width: number
  ascent: number
  depth: number
}

/** Throws if the TeX is wrong. */
export type FormulaSetter = (tex: string, display?: boolean) => Formula

const DECIMAL = /\d+\.\d+/g

/**
 * Makes a typesetter quick enough for sliders and typing. TeX's digits are all one width, so a formula whose decimals
 * change is typeset once with stand-ins, and then only has its digits swapped.
 */
export function withDigitCache(typesetAfresh: FormulaSetter): FormulaSetter {
  const attempt = memoize((key: string) => {
    try {
      return typesetAfresh(key.slice(1), key[0] === 'd')
    } catch (error) {
      return error as Error
    }
  }, 1000)

  function bySwapping(tex: string, mode: string): Formula | undefined {
    const digits = (tex.match(DECIMAL) ?? []).join('').replaceAll('.', '')
    if (!digits) return undefined
    let [written, next] = [0, 0]
    const counting = tex.replace(DECIMAL, (decimal) => decimal.replace(/\d/g, () => String(written++ % 10)))
    const [pattern, figures] = [attempt(mode + counting), attempt('i0123456789')]
    if (pattern instanceof Error || figures instanceof Error) return undefined
    // The stand-ins count up, which shows up digits that are lengths, or bold, or drawn in another order than typed.
    const drawn = pattern.glyphs.filter((glyph) => glyph.isDigit)
    if (drawn.length !== written || drawn.some(({ path }, i) => path !== figures.glyphs[i % 10].path)) return undefined
    const glyphs = pattern.glyphs.map((glyph) =>
      glyph.isDigit ? { ...glyph, path: figures.glyphs[+digits[next++]].path } : glyph,
    )
    return { ...pattern, glyphs }
  }

  return (tex, display) => {
    const mode = display ? 'd' : 'i'
    const formula = bySwapping(tex, mode) ?? attempt(mode + tex)
    if (formula instanceof Error) throw formula
    return formula
  }
}
