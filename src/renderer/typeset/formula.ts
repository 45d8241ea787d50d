import { remembering } from '@shared/remembering'
import { awaitAsset } from './readiness'

export interface Glyph {
  path: string
  transform: readonly [scaleX: number, scaleY: number, x: number, y: number]
  /** A digit of a decimal number. */
  isDigit?: boolean
}

/** Typeset mathematics as outlines, in ems, with y running down from the baseline. */
export interface Formula {
  glyphs: Glyph[]
  width: number
}

const DECIMAL = /\d+\.\d+/g

let typeset: ((tex: string) => Formula) | undefined
let loading = false

/** MathJax is most of the app's code, so it loads after the first picture. */
export function loadTypesetter(): void {
  if (loading) return
  loading = true
  awaitAsset(import('./mathjax').then(({ typesetWithMathJax }) => (typeset = remembering(typesetWithMathJax, 1000))))
}

/**
 * Nothing until MathJax has loaded. TeX's digits are all one width, so a formula whose decimals change with a slider is
 * typeset once with zeros, and then only has its digits swapped.
 */
export function formulaOf(tex: string): Formula | undefined {
  if (!typeset) return undefined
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
