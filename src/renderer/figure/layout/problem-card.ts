import type { Phrase } from '@shared/base/phrase'
import type { Framing } from '../framing'
import { inset } from '../geometry'
import { type Marks, rect, text } from '../marks'

/** Says, over the figure, why one of its jobs failed. */
export function problemCard(problem: Phrase, page: Framing): Marks {
  const width = Math.min(960, page.width - 32)
  const lines = width < 960 ? 6 : 3
  const height = 41 + 33 * lines
  // The foot of a column may be scrolled out of sight.
  const y = page.isInline ? 4 : page.isColumn ? 200 : page.height - 140 - height
  const card = { x: (page.width - width) / 2, y, width, height }
  const { x, width: room } = inset(card, { left: 32, right: 32 })
  return [
    rect(card, { fill: 'badSoft', stroke: 'bad' }, 14),
    text(problem, [x, card.y + 38], { width: room, lines, literal: true }),
  ]
}
