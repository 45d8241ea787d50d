import type { Picture } from '@shared/document/picture'
import type { Point } from '../geometry'
import type { Marks } from '../marks'
import type { Ink } from '../theme'
import type { MarkdownFault } from './faults'
import { lineMarks, type SetLine } from './lines'
import type { Align, Line } from './tree'
import type { Ruler, Voice, Word } from './words'

/** Code, tables and captions are this share of the size, and a formula that must shrink further is too wide. */
export const SMALL = 0.86

export const shareBefore = { left: 0, centre: 0.5, right: 1 }

/** The strip that blocks are set in, and their type. */
export interface Column {
  left: number
  width: number
  size: number
  align: Align
  ink?: Ink
  bold?: boolean
  /** How many lists it lies in. */
  depth: number
}

type Pictures = Record<string, Picture>

/** Something that is shown whole or not at all. */
export interface Row {
  line: number
  baseline: number
  bottom: number
  right: number
  draw(origin: Point, pictures: Pictures): Marks
}

/** What lies behind some rows, such as a quotation's bar. It ends with the last of them that is shown. */
interface Backdrop {
  rows: Row[]
  draw(origin: Point, bottom: number): Marks
}

/** Rows, set from the top down. Where they lie does not depend on which of them are shown. */
export class Sheet {
  y = 0
  isTooWide = false
  readonly rows: Row[] = []
  readonly backdrops: Backdrop[] = []
  readonly faults: MarkdownFault[] = []

  constructor(
    readonly ruler: Ruler,
    readonly pictureSizes: Map<string, readonly [width: number, height: number]>,
    readonly tallestPicture: number,
  ) {}

  wordsOf({ line, inlines }: Line, voice: Voice): Word[] {
    const { words, faults } = this.ruler.measure(inlines, voice)
    for (const message of faults) this.faults.push({ line, message })
    return words
  }

  /** Adds lines of text, each under the last. */
  write(line: number, lines: SetLine[], { left, width, size, align, ink }: Column): void {
    for (const set of lines) {
      const start = left + shareBefore[align] * (width - set.width * size)
      const baseline = this.y + set.ascent * size
      this.y = baseline + set.depth * size
      this.isTooWide ||= set.shrunk < SMALL
      const draw = ([x, y]: Point) => lineMarks(set, [x + start, y + baseline], size, ink)
      this.rows.push({ line, baseline, bottom: this.y, right: start + set.width * size, draw })
    }
  }

  marks(origin: Point, height: number, untilLine: number, pictures: Pictures): Marks {
    const isShown = ({ line, bottom }: Row) => line < untilLine && bottom <= height + 0.5
    return [
      this.backdrops.map(({ rows, draw }) => {
        const shown = rows.filter(isShown)
        return shown.length > 0 && draw(origin, Math.max(...shown.map(({ bottom }) => bottom)))
      }),
      this.rows.filter(isShown).map((row) => row.draw(origin, pictures)),
    ]
  }
}
