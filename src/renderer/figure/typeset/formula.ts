import { memoize } from '@shared/base/memoize'

export interface Glyph {
  path: string
  transform: readonly [scaleX: number, scaleY: number, x: number, y: number]
  /** Whether the glyph is a digit of a decimal number. */
  isDigit?: boolean
}

/** Typeset mathematics as outlines, in ems, with y running down from the baseline. */
export interface Formula {
  glyphs: Glyph[]
  width: number
}

const DECIMAL = /\d+\.\d+/g

/**
 * Makes a typesetter quick enough for sliders. TeX's digits are all one width, so a formula whose decimals change is
 * typeset once with zeros, and then only has its digits swapped.
 */
export function withDigitCache(typesetAfresh: (tex: string) => Formula): (tex: string) => Formula {
  const typeset = memoize(typesetAfresh, 1000)
  return (tex) => {
    const digits = (tex.match(DECIMAL) ?? []).join('').replaceAll('.', '')
    const blank = typeset(tex.replace(DECIMAL, (decimal) => decimal.replace(/\d/g, '0')))
    if (blank.glyphs.filter((glyph) => glyph.isDigit).length !== digits.length) return typeset(tex)
    const figures = typeset('0123456789').glyphs
    let next = 0
    const glyphs = blank.glyphs.map((glyph) =>
      glyph.isDigit ? { ...glyph, path: figures[+digits[next++]].path } : glyph,
    )
    return { ...blank, glyphs }
  }
}
