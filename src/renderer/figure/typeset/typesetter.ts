import { LineBreaker } from 'linebreak'
import type { Typeface } from '@shared/base/font-faces'
import { memoize } from '@shared/base/memoize'
import { sum } from '@shared/base/numbers'
import type { Formula } from './formula'
import { type FontStyle, readyFormula, type TextMetrics } from './metrics'

export interface PlainRun {
  text: string
  /** The font, where it is not that of the whole text. */
  font?: FontStyle
  /** Whether this is the source of a formula that cannot be set. */
  isBad?: boolean
}

/** A stretch of text or mathematics; `x` and `width` are in ems. */
export type TextRun = { x: number; width: number } & (PlainRun | { formula: Formula })

interface Line {
  runs: TextRun[]
  width: number
}

export interface TextBlock {
  size: number
  lines: Line[]
  /** Whether the text ends in an ellipsis, because it did not fit at the least size. */
  isCut?: boolean
  /** What is wrong with a formula, which is then set as it was typed. */
  texError?: string
}

export interface BlockStyle {
  size: number
  /** Text that does not fit in `width` and `lines` shrinks, as far as this size. */
  least: number
  width?: number
  lines?: number
  bold?: boolean
  /** The upright one, if this is absent. */
  typeface?: Typeface
  /** Whether `$` is only a dollar sign. */
  literal?: boolean
}

/** Sets text in which `$…$` is mathematics. It returns nothing while a font is still loading. */
export interface Typesetter {
  (source: string, style: BlockStyle): TextBlock | undefined
  /** A stand-in that sets nothing has none. */
  metrics?: TextMetrics
}

export const LINE_HEIGHT = 1.32

/** As in Pandoc, a formula has no space just inside its dollars and no digit after them, so "$5 or $6" is text. */
export const FORMULA = /(?<!\\)\$((?!\s)(?:\\.|[^\\$])*(?:\\.|[^\\\s$]))\$(?!\d)/
/** The bundled fonts have no subscript digits, so these are set as mathematics. */
const SUBSCRIPT = /[₀-₉]+/g
/** A line may be this many ems too wide before it shrinks. */
const SLACK = 0.3

/** What lies between two places where a line may break. `space` is the width of any spaces at its end. */
interface Word extends Line {
  space: number
}

function wordsOf(metrics: TextMetrics, source: string, { bold, typeface, literal }: BlockStyle) {
  const font: FontStyle = { bold, typeface }
  const spaced = source.replace(/[\t-\r]/g, ' ')
  const pieces = literal
    ? [spaced]
    : spaced.replace(SUBSCRIPT, (digits) => `$_{${digits.normalize('NFKC')}}$`).split(FORMULA)
  // For the line breaker a formula is one letter, so punctuation stays with it.
  const formulas = new Map<number, Formula | undefined>()
  const bad = new Set<number>()
  let [plain, texError] = ['', undefined as string | undefined]
  for (const [i, piece] of pieces.entries())
    try {
      if (i % 2 === 1) formulas.set(plain.length, readyFormula(metrics, piece))
      plain += i % 2 === 1 ? 'x' : literal ? piece : piece.replaceAll('\\$', '$')
    } catch (error) {
      texError = (error as Error).message
      for (let at = 0; at < piece.length + 2; at++) bad.add(plain.length + at)
      plain += `$${piece}$`
    }
  if (metrics.width(plain, font) === undefined || [...formulas.values()].includes(undefined)) return undefined

  const widthOf = (text: string) => metrics.width(text, font) ?? 0
  const words = [...new LineBreaker(plain)].map(({ substring, position }): Word => {
    const line: Line = { runs: [], width: 0 }
    let from = position - substring.length
    for (let at = from; at <= position; at++) {
      const formula = at < position ? formulas.get(at) : undefined
      if (!formula && at < position && bad.has(at) === bad.has(from)) continue
      const text = plain.slice(from, at)
      if (text)
        append(line, {
          text,
          x: 0,
          width: widthOf(text),
          ...(typeface && { font }),
          ...(bad.has(from) && { isBad: true }),
        })
      if (formula) append(line, { formula, x: 0, width: formula.width })
      from = formula ? at + 1 : at
    }
    return { ...line, space: widthOf(substring.slice(substring.trimEnd().length)) }
  })
  return { words, texError }
}

function append(line: Line, run: TextRun): void {
  const last = line.runs.at(-1)
  if (last && 'text' in last && 'text' in run && last.isBad === run.isBad)
    Object.assign(last, { text: last.text + run.text, width: last.width + run.width })
  else line.runs.push({ ...run, x: line.width })
  line.width += run.width
}

function wrap(words: Word[], maxWidth: number): Line[] {
  const lines: Word[] = [{ runs: [], width: 0, space: 0 }]
  for (const { runs, width, space } of words) {
    const used = lines[lines.length - 1].width
    if (used > 0 && used + width - space > maxWidth) lines.push({ runs: [], width: 0, space: 0 })
    const line = Object.assign(lines[lines.length - 1], { space })
    for (const run of runs) append(line, run)
  }
  return lines.map(({ runs, width, space }) => ({ runs, width: width - space }))
}

/** Cuts a line that is still too long at the least size. */
function truncate(metrics: TextMetrics, { runs }: Line, maxWidth: number, bold?: boolean): Line {
  const room = maxWidth - 1
  const kept = runs.flatMap((run): TextRun[] => {
    if (run.x + run.width <= room) return [run]
    if (run.x >= room || !('text' in run)) return []
    const text = [...run.text].slice(0, Math.floor(([...run.text].length * (room - run.x)) / run.width)).join('')
    return [{ ...run, text, width: metrics.width(text, run.font ?? { bold }) ?? 0 }]
  })
  const x = sum(kept.map((run) => run.width))
  return { runs: [...kept, { text: '…', x, width: 1 }], width: x + 1 }
}

function fit(
  metrics: TextMetrics,
  words: Word[],
  { size, least, width: given, lines: allowed = 1, bold }: BlockStyle,
): TextBlock {
  // An infinite width has become null in the cache's key.
  const width = given ?? Infinity
  for (; ; size--) {
    const lines = wrap(words, width / size)
    const tooWide = (line: Line) => line.width - SLACK > width / size
    if (lines.length <= allowed && !lines.some(tooWide)) return { size, lines }
    if (size > least) continue
    const isCut = (line: Line, i: number) => tooWide(line) || (i === allowed - 1 && lines.length > allowed)
    const kept = lines
      .slice(0, allowed)
      .map((line, i) => (isCut(line, i) ? truncate(metrics, line, width / size, bold) : line))
    return { size, lines: kept, isCut: true }
  }
}

export function createTypesetter(metrics: TextMetrics): Typesetter {
  const layOut = memoize((key: string) => {
    const [source, style]: [string, BlockStyle] = JSON.parse(key)
    const set = wordsOf(metrics, source, style)
    return set && { ...fit(metrics, set.words, style), texError: set.texError }
  }, 2000)
  const typesetter: Typesetter = (source, { size, least, width, lines, bold, typeface, literal }) =>
    layOut(JSON.stringify([source, { size, least, width, lines, bold, typeface, literal }]))
  return Object.assign(typesetter, { metrics })
}
