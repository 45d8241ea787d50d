import { clamp } from '@shared/base/numbers'
import type { Anchor, Stroke } from '@shared/document/ink'
import type { Framing } from '../framing'
import { bottom, inset, type Size } from '../geometry'
import { NARROW } from '../panel'
import { bandParts, noBand } from './bands'
import { drawPanels, type PanelOptions } from './draw-panels'
import { PAGE } from './ink-regions'
import { type Contents, type LaidOut, MARGIN } from './page'
import { joinFits } from './text-column'

// A figure within an article is its panels and its footer. The article sets the headline and the lecturer's words itself.

/** CSS pixels to a unit. The least keeps all type at 12 px or more. */
const UNIT = { least: 0.6, column: 0.72, most: 0.8 }
/** Up to this many CSS pixels across, the panels stack. */
const WIDEST_COLUMN = 480
/** Type grows only where there is more room than this, in units, which holds any whole figure. */
const ROOMY = { width: 1500, height: 960 }
const EDGE = 8
/** A footer has this much clear under its last line already. */
const FOOTER_MARGIN = 16
/** The article floats a button over the page's last corner, so this much is kept clear: under the footer, or beside it. */
const CORNER = { width: 210, height: 72 }

/** The page for a figure in an article. `view` is in device pixels, and its height is what the screen shows at once. */
export function frameInline(view: Size, pixelRatio: number): Framing {
  const pixels = view.width / pixelRatio
  const isColumn = pixels <= WIDEST_COLUMN
  const roomy = Math.min(pixels / ROOMY.width, view.height / pixelRatio / ROOMY.height)
  const unit = isColumn ? UNIT.column : clamp(roomy, UNIT.least, UNIT.most)
  const width = Math.max(NARROW + 2 * MARGIN.column, Math.floor(pixels / unit))
  const scale = view.width / width
  return { width, height: Math.round(view.height / scale), scale, left: 0, top: 0, isColumn, isInline: true }
}

/** Lays out the panels over the footer, and ends the page there. */
export function layOutInline({ figure, panels, footerIn }: Contents, page: Framing, options: PanelOptions): LaidOut {
  const between = { x: MARGIN.column, y: 0, width: page.width - 2 * MARGIN.column, height: page.height }
  const isBeside = page.width > 5 * CORNER.width
  const beside = inset(between, { right: isBeside ? CORNER.width : 0 })
  const footer = footerIn(beside) ?? noBand(0)
  const foot = Math.max(CORNER.height, footer.height + (isBeside ? 0 : CORNER.height - FOOTER_MARGIN))
  const room = inset(between, { top: EDGE, bottom: foot })
  const drawn = drawPanels(figure, panels, room, { ...options, isColumn: page.isColumn, isInline: true })
  const y = Math.ceil(Math.max(0, ...drawn.parts.map(({ box }) => bottom(box))))
  return {
    framing: { ...page, height: y + foot },
    above: [],
    drawn,
    footer: bandParts('footer', footer, { ...beside, y }),
    fit: joinFits(),
  }
}

const OFF_FIGURE = [PAGE, 'headline', 'text', 'question', 'picture']

/** Whether a stroke holds on to the figure alone, and so can follow it into an article. */
export const isOnFigure = ({ anchor, end = anchor }: Stroke): boolean =>
  [anchor, end].every(({ part }: Anchor) => !OFF_FIGURE.includes(part))
