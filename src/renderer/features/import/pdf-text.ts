/** A piece of a page's text, as pdf.js gives it. */
export interface TextPiece {
  str: string
  /** Its third and fourth numbers are the upward direction, as long as the type is high. */
  transform: number[]
  hasEOL: boolean
}

const sizeOf = ({ transform }: TextPiece) => Math.hypot(transform[2], transform[3])

/** Some fonts map a Chinese character to the radical that looks like it, which a search or a screen reader misses. */
const RADICALS = /[\u2f00-\u2fdf]/g

export const textOf = (pieces: TextPiece[]): string =>
  pieces
    .map(({ str, hasEOL }) => (hasEOL ? `${str} ` : str))
    .join('')
    .replace(RADICALS, (radical) => radical.normalize('NFKC'))
    .replace(/[\s\p{C}]+/gu, ' ')
    .trim()

/** The first run of the largest words. A lone large sign, such as ∑ or a page number, is passed over. */
export function largestText(pieces: TextPiece[]): string {
  const words = pieces.filter(({ str }) => /\p{L}{2}|\p{Script=Han}/u.test(str))
  const size = words.reduce((most, piece) => Math.max(most, sizeOf(piece)), 0)
  const isLarge = (piece: TextPiece) => Math.abs(sizeOf(piece) - size) <= 0.05 * size
  const start = pieces.findIndex((piece) => isLarge(piece) && /[\p{L}\p{N}]/u.test(piece.str))
  if (start < 0) return ''
  // A small piece that has no word in it is a subscript.
  const end = pieces.findIndex((piece, i) => i > start && !isLarge(piece) && words.includes(piece))
  const run = pieces.slice(start, end < 0 ? undefined : end)
  return textOf(run.slice(0, run.findLastIndex(isLarge) + 1))
}
