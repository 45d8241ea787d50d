import type { Language } from '@shared/base/phrase'
import { inLanguage } from '@shared/document/wording'
import { type LegendMark, type Mark, type Marks, type PlacedRun, type RunsMark, text, type TextMark } from './marks'
import { sizes } from './theme'
import { LINE_HEIGHT, type Typesetter } from './typeset/typesetter'

/** Text with every run in its place. */
export type PlacedText = Pick<TextMark, 'type' | 'ink' | 'bold' | 'halo'> & Omit<RunsMark, 'type'>

export type Placed = (Exclude<Mark, TextMark | RunsMark | LegendMark> | PlacedText) & {
  /** The mark's opacity while its panel comes or goes. */
  fade?: number
}

/** All that it takes to set a figure's words. */
export interface TextSetting {
  language: Language
  typesetter: Typesetter
}

const shareBefore = { left: 0, centre: 0.5, right: 1 }
/** The distance from the middle of a line down to its baseline, in ems. */
const BASELINE = 0.33
const SWATCH_ROOM = 34
const ENTRY_GAP = 30
const UNBOUNDED = 1e6

/** Gives the words in formulas runs of their own, and a bad formula its ink. */
const expandRuns = (runs: PlacedRun[], size: number): PlacedRun[] =>
  runs.flatMap((placed): PlacedRun[] => {
    const { run, x, y, scale = 1, ink } = placed
    if ('text' in run) return [run.isBad ? { ...placed, ink: 'bad' } : placed]
    const words = run.formula.texts.map((inner) => ({
      run: { text: inner.text, font: { bold: inner.bold }, x: 0, width: inner.width },
      x: x + inner.x * scale * size,
      y: y + inner.y * scale * size,
      scale: scale * inner.scale,
      ink,
    }))
    return [placed, ...words]
  })

function placeText(mark: TextMark, { language, typesetter }: TextSetting): PlacedText[] {
  const source = inLanguage(mark.words, language)
  const block = typesetter(source, { ...mark, size: mark.size ?? sizes.body, least: mark.least ?? sizes.least })
  if (!block) return []
  const { size, lines } = block
  const [x, y] = mark.at
  const start = (width: number) => x - shareBefore[mark.align ?? 'left'] * width * size
  const width = Math.max(...lines.map((line) => line.width))
  const box = {
    x: start(width),
    y: y - size / 2,
    width: width * size,
    height: size * (1 + LINE_HEIGHT * (lines.length - 1)),
  }
  const runs = lines.flatMap((line, i) =>
    line.runs.map((run) => ({ run, x: start(line.width) + run.x * size, y: y + size * (BASELINE + LINE_HEIGHT * i) })),
  )
  return [
    { type: 'text', source, size, box, runs: expandRuns(runs, size), ink: mark.ink, bold: mark.bold, halo: mark.halo },
  ]
}

function expandLegend(
  { entries, at, size = sizes.small, align = 'left', width = UNBOUNDED }: LegendMark,
  { language, typesetter }: TextSetting,
) {
  const lines: { marks: ((x: number, y: number) => Marks)[]; width: number }[] = []
  for (const { swatch, words, ink = 'muted', literal } of entries) {
    const style = { size, ink, literal, width: width - (swatch ? SWATCH_ROOM : 0) }
    const block = typesetter(inLanguage(words, language), { ...style, least: sizes.least })
    if (!block) return []
    const indent = swatch ? SWATCH_ROOM : 0
    const length = indent + block.lines[0].width * block.size
    let line = lines.at(-1)
    if (!line || line.width + ENTRY_GAP + length > width) lines.push((line = { marks: [], width: -ENTRY_GAP }))
    const offset = line.width + ENTRY_GAP
    line.marks.push((x, y) => [swatch?.([x + offset + 12, y]), text(words, [x + offset + indent, y], style)])
    line.width = offset + length
  }
  return lines.map((line, i) =>
    line.marks.map((mark) => mark(at[0] - shareBefore[align] * line.width, at[1] + 1.45 * size * i)),
  )
}

export const legendLines = (mark: LegendMark, setting: TextSetting): number => expandLegend(mark, setting).length

/** Flattens marks and sets their words. Text that still waits for a font is left out. */
export function place(marks: Marks, setting: TextSetting): Placed[] {
  if (!marks) return []
  if (!('type' in marks)) return marks.flatMap((inner) => place(inner, setting))
  switch (marks.type) {
    case 'legend':
      return place(expandLegend(marks, setting), setting)
    case 'text':
      return placeText(marks, setting)
    case 'runs':
      return [{ ...marks, type: 'text', runs: expandRuns(marks.runs, marks.size) }]
    case 'shape':
    case 'heat':
    case 'pixels':
    case 'image':
    case 'cloud':
    case 'grip':
      return [marks]
  }
}
