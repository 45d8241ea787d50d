import type { Phrase } from '@shared/base/phrase'
import { inLanguage } from '@shared/document/wording'
import type { SideLabel } from '../chapter'
import { type Box, centre } from '../geometry'
import { type Marks, rect, text, type TextStyle, type Words } from '../marks'
import type { TextSetting } from '../place'
import type { SideName } from '../sides'
import { sizes } from '../theme'
import { LINE_HEIGHT } from '../typeset/typesetter'

const BADGE = 44
const INDENT = BADGE + 14
/** In a narrower half, each of the label's two statements may take two lines. */
const ONE_LINE_FROM = 800

/** It depends on the width alone, so that the panels keep still while a slider changes the words. */
export const labelHeight = (width: number): number => (width >= ONE_LINE_FROM ? 96 : 136)

/** The first `count` of the differences, and how many are left out. */
function listed(differences: Phrase[], count: number): Phrase {
  const [kept, more] = [differences.slice(0, count), differences.length - count]
  return {
    en: [...kept.map(({ en }) => en), ...(more ? [`and ${more} more`] : [])].join(', '),
    zh: [...kept.map(({ zh }) => zh), ...(more ? [`另有 ${more} 项`] : [])].join('，'),
  }
}

/** A side's letter, as many of its differences as fit, and its finding if that fits. */
export function sideLabel(side: SideName, label: SideLabel, box: Box, { language, typesetter }: TextSetting): Marks {
  const { differences, finding, failed } = label
  const isWide = box.width >= ONE_LINE_FROM
  const measure = (words: Words, style: TextStyle & { size: number }) =>
    typesetter(inLanguage(words, language), { ...style, least: sizes.least })
  const shape = { width: box.width - INDENT, lines: isWide ? 1 : 2 }

  const lead = { ...shape, size: isWide ? 30 : 24, bold: true, literal: true, ink: 'accent' } as const
  let count = differences.length
  while (count > 1 && measure(listed(differences, count), lead)?.isCut) count--
  const words = listed(differences, count)
  const block = measure(words, lead)
  const further = block ? LINE_HEIGHT * block.size * (block.lines.length - 1) : 0

  const quiet = { ...shape, size: isWide ? sizes.body : sizes.small, ink: failed ? 'bad' : 'muted' } as const
  const badge = { x: box.x, y: box.y + 2, width: BADGE, height: BADGE }
  const [x, y] = [box.x + INDENT, centre(badge)[1]]
  return [
    rect(badge, { fill: 'accent' }, 10),
    text(side, centre(badge), { size: 30, bold: true, ink: 'ground', align: 'centre' }),
    count > 0 && text(words, [x, y], lead),
    !!finding &&
      !measure(finding, quiet)?.isCut &&
      text(finding, [x, count > 0 ? y + further + (isWide ? 38 : 32) : y], quiet),
  ]
}
