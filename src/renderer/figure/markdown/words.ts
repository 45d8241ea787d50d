import { LineBreaker } from 'linebreak'
import type { Typeface } from '@shared/base/font-faces'
import { memoize } from '@shared/base/memoize'
import { sum } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import type { Ink } from '../theme'
import type { Formula } from '../typeset/formula'
import type { FontStyle, TextMetrics } from '../typeset/metrics'
import { formulaOrSource, pictureFaults, pictureStandIn } from './faults'
import type { Inline } from './tree'

/** How a stretch is drawn. The pieces of one stretch share the object, and so are joined again on a line. */
export interface Look {
  font: FontStyle
  /** Its size, as a share of the line's. */
  scale: number
  ink?: Ink
  ground?: Ink
  /** The formula that the stretch is, with its TeX. */
  formula?: Formula
  tex?: string
}

/** `width` is in the ems of the line. */
export interface Piece {
  text: string
  look: Look
  width: number
}

/** What lies between two places where a line may break. `space` is the width of any spaces at its end. */
export interface Word {
  pieces: Piece[]
  width: number
  space: number
}

export interface Measured {
  words: Word[]
  faults: Phrase[]
}

export interface Voice {
  bold?: boolean
  /** Type that is small already keeps its size for code. */
  isSmall?: boolean
  /** A block of code has one ground for all its lines. */
  isCode?: boolean
  /** What is wrong with a picture here. */
  pictureFault?: Phrase
}

const CODE_SCALE = 0.9
/** Code and faults have this much of their ground on either side, in ems. */
export const GROUND_PADDING = 0.16

/** Cuts text into words and measures them, in ems, so that one measurement serves every size. */
export class Ruler {
  /** How many measures have been missing because something was still loading. */
  misses = 0
  private readonly widthsIn = memoize((key: string) => {
    const font: FontStyle = { bold: key[0] === 'b', typeface: key.slice(1) as Typeface }
    return memoize((text: string) => this.metrics.width(text, font), 10_000)
  })
  /** By content, so that a keystroke has only its own line measured. */
  private readonly measured = memoize((key: string) => {
    const [inlines, voice]: [Inline[], Voice] = JSON.parse(key)
    const misses = this.misses
    const measured = this.measureAfresh(inlines, voice)
    return this.misses === misses ? measured : undefined
  }, 3000)

  constructor(private readonly metrics: TextMetrics) {}

  piece(text: string, look: Look): Piece {
    const { bold, typeface = 'upright' } = look.font
    const width = look.formula?.width ?? this.widthsIn((bold ? 'b' : 'r') + typeface)(text)
    if (width === undefined) this.misses++
    return { text, look, width: look.scale * (width ?? 0) }
  }

  /** Gives no words while something is still loading. */
  measure(inlines: Inline[], voice: Voice): Measured {
    return this.measured(JSON.stringify([inlines, voice])) ?? { words: [], faults: [] }
  }

  private stretchOf(inline: Inline, voice: Voice): { text: string; look: Look; message?: Phrase } {
    const scale = voice.isSmall ? 1 : CODE_SCALE
    const bad: Look = { font: { typeface: 'code' }, scale, ink: 'bad', ground: 'badSoft' }
    if (inline.type === 'picture')
      return { text: pictureStandIn(inline), look: bad, message: voice.pictureFault ?? pictureFaults.misplaced }
    if (inline.type === 'text') {
      const font = { ...inline.font, bold: inline.font.bold || voice.bold }
      const look: Look = { font, scale: 1, ink: inline.isLink ? 'accent' : undefined }
      const text = inline.text.replaceAll('\t', voice.isCode ? '    ' : ' ').replace(/[\p{Cc}\u2028\u2029]/gu, ' ')
      return { text, look: font.typeface === 'code' && !voice.isCode ? { ...look, scale, ground: 'panel' } : look }
    }
    const set = formulaOrSource(this.metrics, inline)
    if (!set) this.misses++
    if (set && 'message' in set) return { ...set, look: bad }
    // For the line breaker a formula is one letter, so punctuation stays with it.
    return { text: 'x', look: { font: {}, scale: 1, formula: set, tex: inline.tex } }
  }

  private measureAfresh(inlines: Inline[], voice: Voice): Measured {
    const stretches = inlines.map((inline) => this.stretchOf(inline, voice)).filter(({ text }) => text)
    // Asking for a whole stretch first has its fonts loaded in one go.
    for (const { text, look } of stretches) this.piece(text, look)
    let [index, offset] = [0, 0]
    const words = [...new LineBreaker(stretches.map(({ text }) => text).join(''))].map(({ substring }): Word => {
      const pieces: Piece[] = []
      for (let left = substring.length; left > 0;) {
        const { text, look } = stretches[index]
        const part = text.slice(offset, offset + left)
        const padding = { text: '', look, width: GROUND_PADDING }
        if (look.ground && offset === 0) pieces.push(padding)
        pieces.push(this.piece(part, look))
        left -= part.length
        offset += part.length
        if (offset < text.length) continue
        if (look.ground) pieces.push(padding)
        ;[index, offset] = [index + 1, 0]
      }
      const last = pieces.at(-1)
      const spaces = last?.text.slice(last.text.trimEnd().length)
      return { pieces, width: widthOf(pieces), space: last && spaces ? this.piece(spaces, last.look).width : 0 }
    })
    return { words, faults: stretches.flatMap(({ message }) => message ?? []) }
  }
}

export const widthOf = (parts: { width: number }[]): number => sum(parts.map(({ width }) => width))
