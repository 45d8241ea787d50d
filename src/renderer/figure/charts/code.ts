import type { Box } from '../geometry'
import { type Marks, rect, text, type TextMark } from '../marks'
import type { BlockStyle } from '../typeset/typesetter'

/** Every character of the code typeface is this many ems wide. */
const ADVANCE = 0.6
/** Lines spread out this far, in ems, to use the height that they are given. */
const LINE_HEIGHT = { least: 1.4, most: 1.9 }
const PADDING = 16

/** Lines of code on a tinted ground, from the top of the box and as large as fits it. */
export function codeBlock(lines: string[], box: Box, largest = 32): Marks {
  const longest = Math.max(...lines.map((line) => line.length))
  const [width, height] = [box.width - 2 * PADDING, box.height - 2 * PADDING]
  const size = Math.floor(Math.min(largest, width / (ADVANCE * longest), height / (LINE_HEIGHT.least * lines.length)))
  const pitch = Math.min(LINE_HEIGHT.most * size, height / lines.length)
  const lineMark = (line: string, row: number): TextMark & Pick<BlockStyle, 'typeface'> => ({
    ...text(
      line.trimStart(),
      [box.x + PADDING + ADVANCE * size * line.search(/\S/), box.y + PADDING + pitch * (row + 0.5)],
      { size, literal: true },
    ),
    typeface: 'code',
  })
  return [
    rect({ ...box, height: 2 * PADDING + pitch * lines.length }, { fill: 'panel' }, 12),
    lines.map((line, row) => !!line && lineMark(line, row)),
  ]
}
