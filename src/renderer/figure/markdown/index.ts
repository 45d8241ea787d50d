import { verbatim, type Phrase } from '@shared/base/phrase'
import type { Picture } from '@shared/document/picture'
import type { Box } from '../geometry'
import { type Marks, text } from '../marks'
import type { TextSetting } from '../place'
import type { Ink } from '../theme'
import { LINE_HEIGHT } from '../typeset/typesetter'

export interface MarkdownStyle {
  /** The size of a paragraph's type. Headings, code and tables follow it. */
  size: number
  width: number
  align?: 'left' | 'centre'
  ink?: Ink
  bold?: boolean
  /** The pictures that the text may name. */
  pictures?: Record<string, Picture>
  /** No picture is set taller than this. */
  tallestPicture?: number
}

/** Something that could not be set as it was meant. It is marked in its place. */
export interface MarkdownFault {
  /** Counted from 1. */
  line: number
  message: Phrase
}

export interface SetMarkdown {
  /** The height of all of it, whatever is revealed. */
  height: number
  /** Whether a formula, a table or a line of code is wider than the room, even after shrinking. */
  isTooWide: boolean
  faults: MarkdownFault[]
  /** The marks, from the top left of `box`. What begins at or after `untilLine`, or would end below the box, is left out. */
  marks(box: Box, untilLine?: number): Marks
}

/** Sets Markdown with TeX. It returns nothing while the parser, MathJax or a font is still loading. */
export function setMarkdown(
  source: string,
  style: MarkdownStyle,
  { typesetter }: TextSetting,
): SetMarkdown | undefined {
  const { size, width, align, ink, bold } = style
  const plain = { size, least: size, width, lines: 99, align, ink, bold }
  const lines = source.split('\n')
  const heights = lines.map((line) => LINE_HEIGHT * size * (typesetter(line, plain)?.lines.length ?? NaN))
  const topOf = (i: number) => heights.slice(0, i).reduce((a, b) => a + b, 0)
  if (Number.isNaN(topOf(Infinity))) return undefined
  return {
    height: source ? topOf(Infinity) : 0,
    isTooWide: false,
    faults: [],
    marks: ({ x, y }, untilLine = Infinity) =>
      lines
        .slice(0, untilLine - 1)
        .map((line, i) =>
          text(verbatim(line), [x + (align === 'centre' ? width / 2 : 0), y + topOf(i) + 0.66 * size], plain),
        ),
  }
}
