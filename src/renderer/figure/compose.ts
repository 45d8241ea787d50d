import { clamp } from '@shared/base/numbers'
import type { Language, Phrase } from '@shared/base/phrase'
import type { Figure } from './chapter'
import { inset } from './geometry'
import { legend, type Marks, rect, text } from './marks'
import { place, type Placed } from './place'
import { sizes } from './theme'
import type { Typesetter } from './typeset/typesetter'

const FIGURE_HEIGHT = 1080
/** From a 1280×720 window with both panels open, to a little wider than 16:9. */
const FIGURE_WIDTHS = { min: 1320, max: 2100 }
export const MARGIN = 48

export interface Size {
  width: number
  height: number
}

/** Where the figure lies in a picture of any shape: it stretches within its limits, and beyond them is centred. */
export interface Framing {
  /** In figure units. */
  width: number
  scale: number
  left: number
  top: number
}

export function frame(picture: Size): Framing {
  const width = Math.round(
    clamp((FIGURE_HEIGHT * picture.width) / picture.height, FIGURE_WIDTHS.min, FIGURE_WIDTHS.max),
  )
  const scale = Math.min(picture.width / width, picture.height / FIGURE_HEIGHT)
  return { width, scale, left: (picture.width - scale * width) / 2, top: (picture.height - scale * FIGURE_HEIGHT) / 2 }
}

function problemCard(problem: Phrase, { width }: Framing): Marks {
  const card = { x: width / 2 - 480, y: 800, width: 960, height: 140 }
  const { x, width: room } = inset(card, { left: 32, right: 32 })
  return [
    rect(card, { fill: 'badSoft', stroke: 'bad' }, 14),
    text(problem, [x, card.y + 38], { width: room, lines: 3, literal: true }),
  ]
}

/** Adds the title and the footer to a figure, and sets its words in one language. */
export function compose(
  figure: Figure,
  framing: Framing,
  language: Language,
  typeset: Typesetter,
  problem?: Phrase,
): Placed[] {
  const width = framing.width - 2 * MARGIN
  const facts = figure.facts.filter((fact) => !!fact).map((words) => ({ words, ink: 'muted' as const }))
  return place(
    [
      text(figure.title, [MARGIN, 56], { size: sizes.title, bold: true, width }),
      figure.marks,
      legend(facts as { words: Phrase }[], [MARGIN, 1046], { size: sizes.small }),
      problem && problemCard(problem, framing),
    ],
    language,
    typeset,
  )
}
