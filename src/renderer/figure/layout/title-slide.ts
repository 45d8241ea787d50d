import { inLanguage } from '@shared/document/wording'
import type { Framing } from '../framing'
import { type Box, inset } from '../geometry'
import { rect, text, type Words } from '../marks'
import type { TextSetting } from '../place'
import { LINE_HEIGHT } from '../typeset/typesetter'
import { headlineFit, partNames } from './bands'
import type { Part } from './part'
import type { SlideBody } from './slide-layouts'
import { type Authored, joinFits, textColumn } from './text-column'

const SIZES = { wide: { title: 92, least: 52, text: 42 }, column: { title: 52, least: 32, text: 28 } }
const RULE = { width: 132, height: 8, room: 88 }

/** A large title over a rule and a few lines, in the middle of the page. */
export function layOutTitle(
  title: Words | undefined,
  slide: Authored,
  { isColumn }: Framing,
  room: Box,
  setting: TextSetting,
): SlideBody {
  const sizes = isColumn ? SIZES.column : SIZES.wide
  const style = { size: sizes.title, least: sizes.least, lines: isColumn ? 8 : 3, width: room.width, bold: true }
  const block = title ? setting.typesetter(inLanguage(title, setting.language), style) : undefined
  const titleHeight = block ? LINE_HEIGHT * block.size * block.lines.length : 0
  const above = block ? titleHeight + RULE.room : 0
  const spare = { ...room, height: isColumn ? Infinity : room.height - above }
  const lines = textColumn(slide, spare, { size: sizes.text, align: 'centre', ink: 'muted' }, setting)
  const top = room.y + Math.max(0, 0.46 * (room.height - above - lines.height))
  const middle = room.x + room.width / 2
  const rule = { ...RULE, x: middle - RULE.width / 2, y: top + titleHeight + (RULE.room - RULE.height) / 2 - 6 }
  const headline: Part[] =
    title && block
      ? [
          {
            id: 'headline',
            name: partNames.headline,
            box: { ...room, y: top, height: titleHeight },
            zoom: 1,
            marks: [
              text(title, [middle, top + (LINE_HEIGHT * block.size) / 2], { ...style, align: 'centre' }),
              rect(rule, { fill: 'accent' }, RULE.height / 2),
            ],
          },
        ]
      : []
  return {
    ...joinFits(headlineFit(block), lines),
    parts: [...headline, ...lines.parts(top + above)],
    room: inset(room, { top: top - room.y + above + lines.height }),
  }
}
