import { verbatim } from '@shared/base/phrase'
import { inLanguage } from '@shared/document/wording'
import type { Box } from '../geometry'
import { legend, type Marks, text, type Words } from '../marks'
import { legendLines, type TextSetting } from '../place'
import { sizes } from '../theme'
import { LINE_HEIGHT, type TextBlock } from '../typeset/typesetter'
import type { Part } from './part'
import type { TextFit } from './text-column'

// The headline and the footer: the two parts of a figure that are not panels.

export const partNames = { headline: { en: 'Headline', zh: '标题' }, footer: { en: 'Footer', zh: '页脚' } }

const WRAPPED = { least: 26, lines: 6 }
/** The lecturer's text is larger than a figure's, and so is the headline over it. */
const HEADLINES = {
  figure: { size: sizes.title, least: 32, wrapped: 38, drop: 0 },
  text: { size: 56, least: sizes.title, wrapped: sizes.title, drop: 4 },
}
const FOOTER_LINE = 32

/** The text of a part, and how much of the page's height it takes, with its margins. */
export interface Band {
  marks?(y: number): Marks
  height: number
  fit?: TextFit
}

/** What is wrong with a headline as it has been set. */
export const headlineFit = (block: TextBlock | undefined): TextFit => ({
  overflows: !!block?.isCut,
  faults: block?.texError ? [{ part: 'headline', line: 1, message: verbatim(block.texError) }] : [],
})

export const noBand = (height: number): Band => ({ height })

/** A band as a part of the page, at the top of `room`. An empty one is no part. */
export const bandParts = (id: keyof typeof partNames, { marks, height }: Band, room: Box): Part[] =>
  marks ? [{ id, name: partNames[id], box: { ...room, height }, marks: marks(room.y), zoom: 1 }] : []

/** The headline shrinks a little to stay on one line, and beyond that wraps. */
export function headlineBand(
  words: Words,
  { x, width }: Box,
  { language, typesetter }: TextSetting,
  over: keyof typeof HEADLINES,
): Band {
  const source = inLanguage(words, language)
  const { size, least, wrapped, drop } = HEADLINES[over]
  const oneLine = { size, least, bold: true, width }
  const style = typesetter(source, oneLine)?.isCut ? { ...oneLine, ...WRAPPED, size: wrapped } : oneLine
  const block = typesetter(source, style)
  const further = block ? LINE_HEIGHT * block.size * (block.lines.length - 1) : 0
  return {
    marks: (y) => text(words, [x, y + 56 + drop], style),
    height: 104 + 1.5 * drop + Math.round(further),
    fit: headlineFit(block),
  }
}

/** `expected` are the facts as they will be at their longest, so that the panels do not move while samples come in. */
export function footerBand(facts: Words[], expected: Words[], { x, width }: Box, setting: TextSetting): Band {
  const listed = (list: Words[], y: number) =>
    legend(
      list.map((words) => ({ words })),
      [x, y + 36],
      { size: sizes.small, width },
    )
  const lines = Math.max(1, legendLines(listed(expected, 0), setting))
  return { marks: (y) => listed(facts, y), height: 70 + FOOTER_LINE * (lines - 1) }
}
