import { memoize } from '@shared/base/memoize'
import type { Picture } from '@shared/document/picture'
import type { Box } from '../geometry'
import type { Marks } from '../marks'
import type { TextSetting } from '../place'
import type { Ink } from '../theme'
import type { TextMetrics } from '../typeset/metrics'
import { setBlocks } from './blocks'
import type { MarkdownFault } from './faults'
import { blocksOf, loadParser } from './parser'
import { type Column, Sheet } from './sheet'
import { Ruler } from './words'

export type { MarkdownFault }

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

export interface SetMarkdown {
  /** The height of all of it, whatever is revealed. */
  height: number
  /** Whether a formula, a table or a line of code is wider than the room, even after shrinking. */
  isTooWide: boolean
  faults: MarkdownFault[]
  /** The marks, from the top left of `box`. What begins at or after `untilLine`, or would end below the box, is left out. */
  marks(box: Box, untilLine?: number): Marks
}

/** All that a layout depends on. A picture counts only by its size. */
interface Request {
  source: string
  column: Column
  pictureSizes: [name: string, size: [width: number, height: number]][]
  tallestPicture: number
}

/** A slide tries ten sizes for each of up to ten texts, in the window and in a thumbnail. */
const KEPT_LAYOUTS = 300

const layoutsFor = memoize((metrics: TextMetrics) => {
  const ruler = new Ruler(metrics)
  return memoize((key: string) => {
    const { source, column, pictureSizes, tallestPicture }: Request = JSON.parse(key)
    const blocks = source ? blocksOf(source) : []
    if (!blocks) return void metrics.waitFor(loadParser())
    const [sheet, misses] = [new Sheet(ruler, new Map(pictureSizes), tallestPicture), ruler.misses]
    setBlocks(sheet, blocks, column)
    return ruler.misses === misses ? sheet : undefined
  }, KEPT_LAYOUTS)
})

/** Sets Markdown with TeX. It returns nothing while the parser, MathJax or a font is still loading. */
export function setMarkdown(
  source: string,
  { size, width, align = 'left', ink, bold, pictures = {}, tallestPicture = 12 * size }: MarkdownStyle,
  { typesetter: { metrics } }: TextSetting,
): SetMarkdown | undefined {
  if (!metrics) return undefined
  const request: Request = {
    source,
    column: { left: 0, width: Math.max(width, 2 * size), size, align, ink, bold, depth: 0 },
    pictureSizes: Object.entries(pictures).map(([name, picture]) => [name, [picture.width, picture.height]]),
    tallestPicture: Math.min(tallestPicture, Number.MAX_SAFE_INTEGER),
  }
  const sheet = layoutsFor(metrics)(JSON.stringify(request))
  return (
    sheet && {
      height: sheet.y,
      isTooWide: sheet.isTooWide,
      faults: sheet.faults,
      marks: ({ x, y, height }, untilLine = Infinity) => sheet.marks([x, y], height, untilLine, pictures),
    }
  )
}
