import { memoize } from '@shared/base/memoize'
import type { Point } from '../geometry'
import { type Marks, type PlacedRun, rect } from '../marks'
import type { Ink } from '../theme'
import { LINE_HEIGHT } from '../typeset/typesetter'
import { type Piece, type Ruler, widthOf, type Word } from './words'

/** Lengths are in ems. `ascent` and `depth` include the space between lines. */
export interface SetLine {
  pieces: Piece[]
  width: number
  ascent: number
  depth: number
  /** The least share of its size that a formula on it was shrunk to. */
  shrunk: number
}

/** A plain line reaches this far above its baseline, and its letters this far above and below. */
export const ASCENT = 0.99
const LETTERS = { ascent: 0.83, depth: 0.17 }
const FORMULA_CLEARANCE = 0.1
const ROUNDING = 1e-6

/** A word that is wider than the line, as words of one character. A formula shrinks instead. */
function broken({ pieces }: Word, room: number, ruler: Ruler): Word[] {
  const parts = pieces.flatMap((piece): Piece[] => {
    const { text, look, width } = piece
    if (look.formula) return [width > room ? { text, look: { ...look, scale: room / width }, width: room } : piece]
    return text ? (text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []).map((character) => ruler.piece(character, look)) : [piece]
  })
  return parts.map((piece) => ({ pieces: [piece], width: piece.width, space: piece.text === ' ' ? piece.width : 0 }))
}

function lineOf(words: Word[]): SetLine {
  const pieces: Piece[] = []
  for (const piece of words.flatMap((word) => word.pieces)) {
    const last = pieces.at(-1)
    if (last?.look !== piece.look || !last.text || !piece.text) pieces.push({ ...piece })
    else Object.assign(last, { text: last.text + piece.text, width: last.width + piece.width })
  }
  const [last, space] = [pieces.at(-1), words.at(-1)?.space]
  if (last && space) Object.assign(last, { text: last.text.trimEnd(), width: Math.max(0, last.width - space) })
  const line = { pieces, width: widthOf(pieces), ascent: ASCENT, depth: LINE_HEIGHT - ASCENT, shrunk: 1 }
  for (const { formula, scale } of pieces.map(({ look }) => look)) {
    if (!formula) continue
    line.ascent = Math.max(line.ascent, scale * formula.ascent + FORMULA_CLEARANCE)
    line.depth = Math.max(line.depth, scale * formula.depth + FORMULA_CLEARANCE)
    line.shrunk = Math.min(line.shrunk, scale)
  }
  return line
}

function wrapAfresh(words: Word[], room: number, ruler: Ruler): SetLine[] {
  const fits = (word: Word, used: number) => used + word.width - word.space <= room + ROUNDING
  const lines: Word[][] = [[]]
  let used = 0
  for (const word of words.flatMap((whole) => (fits(whole, 0) ? whole : broken(whole, room, ruler)))) {
    if (used > 0 && !fits(word, used)) {
      lines.push([])
      used = 0
    }
    lines[lines.length - 1].push(word)
    used += word.width
  }
  return lines.map(lineOf)
}

const wrapped = new WeakMap<Word[], (room: number) => SetLine[]>()

/** Breaks words into at least one line, none of which is wider than `room` ems. */
export function wrap(words: Word[], room: number, ruler: Ruler): SetLine[] {
  const linesIn = wrapped.get(words) ?? memoize((ems: number) => wrapAfresh(words, ems, ruler))
  wrapped.set(words, linesIn)
  return linesIn(room)
}

/** The marks of a line whose baseline starts at a point. */
export function lineMarks({ pieces, width, ascent, depth }: SetLine, [left, y]: Point, size: number, ink?: Ink): Marks {
  const runs: PlacedRun[] = []
  const grounds = new Map<Piece['look'], { x: number; width: number }>()
  let [x, source] = [left, '']
  for (const { text, look, width: ems } of pieces) {
    const { formula, font, scale, tex } = look
    const run = { x: 0, width: ems / scale, ...(formula ? { formula } : { text, font }) }
    if (text) runs.push({ run, x, y, scale, ink: look.ink ?? ink })
    const start = grounds.get(look)?.x ?? x
    x += ems * size
    if (look.ground) grounds.set(look, { x: start, width: x - start })
    source += formula ? `$${tex?.trim()}$` : text.replaceAll('$', '\\$')
  }
  const above = ascent - ASCENT + LETTERS.ascent
  const height = (ascent + depth - LINE_HEIGHT + LETTERS.ascent + LETTERS.depth) * size
  return [
    [...grounds].map(([{ ground }, across]) =>
      rect(
        { ...across, y: y - 0.88 * size, height: 1.18 * size },
        { fill: ground },
        Math.min(0.16 * size, across.width / 2),
      ),
    ),
    runs.length > 0 && {
      type: 'runs',
      source,
      size,
      runs,
      box: { x: left, y: y - above * size, width: width * size, height },
    },
  ]
}
