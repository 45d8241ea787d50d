import { isChosen, type PanelChoice } from '@shared/document/panels'
import { hasFigure, type Scene } from '@shared/document/scene'
import type { Figure } from '../chapter'
import type { Framing } from '../framing'
import { type Box, inset, type Size } from '../geometry'
import type { Words } from '../marks'
import { type Panel, panelsIn } from '../panel'
import { widthNeeded } from './arrange'
import { type Band, bandParts, headlineBand, noBand } from './bands'
import { type DrawnPanels, drawPanels, type PanelOptions } from './draw-panels'
import type { Part } from './part'
import { layOutBody, widescreen } from './slide-layouts'
import { hasTextColumn, joinFits, type TextFit } from './text-column'
import { layOutTitle } from './title-slide'

export const MARGIN = { usual: 48, column: 16 }

/** What a slide has to show, apart from the lecturer's own text and picture. */
export interface Contents {
  figure: Figure
  choice: PanelChoice
  /** The panels on show. */
  panels: Panel[]
  title?: Words
  footerIn(box: Box): Band | undefined
}

export interface LaidOut {
  framing: Framing
  /** The headline, and the lecturer's text, question and picture. */
  above: Part[]
  drawn: DrawnPanels
  footer: Part[]
  fit: TextFit
}

/** The width that the chosen panels need. It counts those still to be revealed, so the text beside them stays put. */
function widthFor({ panels, sides }: Figure, choice: PanelChoice, least: Size): number {
  const ids = panelsIn(panels).flatMap(({ id }) => (isChosen(choice, id) ? id : []))
  return sides ? Infinity : widthNeeded(panels, ids, least)
}

/** The page and its margins. A picture on its own, such as a page of a PDF, goes to the edges of any shape. */
function pageFor(slide: Scene, given: Framing, hasHeadline: boolean) {
  const { content, question } = slide
  if (content?.layout === 'picture' && !hasHeadline && !question) return { page: given, margin: 0 }
  const page = hasTextColumn(slide) || !hasFigure(slide) ? widescreen(given) : given
  return { page, margin: page.isColumn ? MARGIN.column : MARGIN.usual }
}

/** Lays out a whole slide: its headline, the lecturer's own part, the panels and the footer. */
export function layOutPage(contents: Contents, given: Framing, options: PanelOptions & { slide: Scene }): LaidOut {
  const { figure, choice, panels, title } = contents
  const { slide } = options
  const withFigure = hasFigure(slide)
  const { page, margin } = pageFor(slide, given, !!title)
  const between = { x: margin, y: 0, width: page.width - 2 * margin, height: page.height }

  const isTitleSlide = slide.content?.layout === 'title'
  const look = !page.isColumn && (!withFigure || hasTextColumn(slide)) ? 'text' : 'figure'
  const edge = noBand(Math.min(margin * 2, withFigure ? 32 : 56))
  const headline = title && !isTitleSlide ? headlineBand(title, between, options, look) : edge
  const footer = contents.footerIn(between) ?? edge

  const room = inset(between, { top: headline.height, bottom: footer.height })
  const { isColumn } = page
  const figureWidth = withFigure ? (least: Size) => widthFor(figure, choice, least) : undefined
  const body = isTitleSlide
    ? layOutTitle(title, slide, page, room, options)
    : layOutBody(slide, room, { ...options, isColumn, figureWidth })
  const drawn = drawPanels(figure, panels, body.room, { ...options, isColumn })
  const overflow = Math.max(drawn.overflow, -body.room.height)
  const framing = { ...page, height: page.height + Math.ceil(overflow) }
  return {
    framing,
    above: [...bandParts('headline', headline, between), ...body.parts],
    drawn,
    footer: bandParts('footer', footer, { ...between, y: framing.height - footer.height }),
    fit: joinFits(headline.fit, body),
  }
}
