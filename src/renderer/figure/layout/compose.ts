import type { Phrase } from '@shared/base/phrase'
import { inkOnShow, type Stroke } from '@shared/document/ink'
import { isChosen, isVisible, type PanelChoice } from '@shared/document/panels'
import { hasFigure, isAsking, type Scene } from '@shared/document/scene'
import type { Figure, Finding } from '../chapter'
import type { Framing } from '../framing'
import { inset, type Size } from '../geometry'
import type { Marks, Words } from '../marks'
import { panelsIn, type Table } from '../panel'
import { place, type TextSetting } from '../place'
import { type Cell, widthNeeded } from './arrange'
import { type Band, footerBand, headlineBand, noBand, partNames } from './bands'
import { drawPanels, type PanelOptions } from './draw-panels'
import { factsOf } from './facts'
import { inkLayers } from './ink'
import type { Layer, Part } from './part'
import { layOutBody, widescreen } from './slide-layouts'
import { hasTextColumn, joinFits, type TextFit } from './text-column'
import { layOutTitle } from './title-slide'
import { withhold } from './withhold'
import { scaleMark } from './zoom'

const MARGIN = { usual: 48, column: 16 }

const ASKING = {
  title: { en: 'Question', zh: '问题' },
  explanation: { en: 'The explanation waits for the answer.', zh: '说明将在揭晓答案后显示。' },
}

/** What a figure says and holds, once its panels have been chosen. */
export interface ShownFigure extends Pick<Figure, 'explanation' | 'clock' | 'leave' | 'keep' | 'films'> {
  /** The headline on show, which is absent while it is hidden. */
  title?: Words
  /** The id of the finding that the headline states. */
  finding?: string
  facts: Words[]
  tables: Table[]
  /** The marks of the panels, before their words are set. */
  marks: Marks
  /** How the lecturer's own text fits. */
  fit: TextFit
}

export interface Composition {
  figure: ShownFigure
  /** The page, which in a column has grown to hold the panels. */
  framing: Framing
  cells: Cell[]
  parts: Part[]
  ink: readonly Stroke[]
}

export interface ComposeOptions extends Omit<PanelOptions, 'isColumn'> {
  /** The number of pairs that a measurement ends with. */
  finalSamples: number
  /** The scene, for what the lecturer has added to its figure. */
  slide: Scene
}

const explain = ({ explanation }: Figure, finding?: Finding): Phrase =>
  finding?.reason
    ? { en: `${finding.reason.en} ${explanation.en}`, zh: finding.reason.zh + explanation.zh }
    : explanation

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

/** Lays out a slide on a page and draws it. Only what is drawn asks the workers for anything. */
export function compose(figure: Figure, choice: PanelChoice, given: Framing, options: ComposeOptions): Composition {
  const { slide } = options
  const [withFigure, asking] = [hasFigure(slide), isAsking(slide) && slide.question]
  const panels = panelsIn(figure.panels).filter(({ id }) => isVisible(choice, id))

  const { headline: wanted = true, footer: wantsFooter = true } = choice
  // A lecturer who hides or replaces the headline is keeping the finding back, so it is not spoken either.
  const finding = wanted === true && withFigure && !asking ? figure.finding() : undefined
  const title = wanted === true ? (asking && withFigure ? ASKING.title : finding?.headline) : wanted || undefined
  const { page, margin } = pageFor(slide, given, !!title)
  const between = { x: margin, y: 0, width: page.width - 2 * margin, height: page.height }

  const isTitleSlide = slide.content?.layout === 'title'
  const { facts, expected } = factsOf(figure, panels, options.finalSamples)
  const look = !page.isColumn && (!withFigure || hasTextColumn(slide)) ? 'text' : 'figure'
  const edge = noBand(Math.min(margin * 2, withFigure ? 32 : 56))
  const headline = title && !isTitleSlide ? headlineBand(title, between, options, look) : edge
  const footer = wantsFooter && withFigure ? footerBand(facts, expected, between, options) : edge

  const room = inset(between, { top: headline.height, bottom: footer.height })
  const { isColumn } = page
  const figureWidth = withFigure ? (least: Size) => widthFor(figure, choice, least) : undefined
  const body = isTitleSlide
    ? layOutTitle(title, slide, page, room, options)
    : layOutBody(slide, room, { ...options, isColumn, figureWidth })
  const drawn = drawPanels(figure, panels, body.room, { ...options, isColumn })
  const overflow = Math.max(drawn.overflow, -body.room.height)
  const framing = { ...page, height: page.height + Math.ceil(overflow) }
  const parts = asking ? drawn.parts.map((part) => withhold(part, asking)) : drawn.parts

  const band = (id: keyof typeof partNames, { marks, height }: Band, y: number): Part[] =>
    marks ? [{ id, name: partNames[id], box: { ...between, y, height }, marks: marks(y), zoom: 1 }] : []
  const tables = panels.flatMap((panel) => panel.tables?.() ?? []).filter((table) => !!table)
  const { clock, leave, keep, films } = figure
  return {
    figure: {
      title,
      facts: asking ? [] : facts,
      finding: finding?.id,
      explanation: asking && withFigure ? ASKING.explanation : explain(figure, finding),
      clock,
      leave,
      keep,
      films,
      // Panels that show one table between them each name it.
      tables: tables.filter(({ name }, i) => tables.findIndex((table) => table.name === name) === i),
      marks: parts.map(({ marks }) => marks),
      fit: joinFits(headline.fit, body),
    },
    framing,
    cells: drawn.cells,
    parts: [
      ...band('headline', headline, 0),
      ...body.parts,
      ...parts,
      ...(asking ? [] : band('footer', footer, framing.height - footer.height)),
    ],
    ink: inkOnShow(slide.ink, isAsking(slide)),
  }
}

/** Sets the words of each part, brings its marks into figure units, and lays the ink over them. */
export function layersOf({ parts, framing, ink }: Composition, setting: TextSetting): Layer[] {
  const layers = parts.map(({ id, name, marks, zoom }) => {
    const placed = place(marks, setting)
    return { id, name, marks: zoom === 1 ? placed : placed.map((mark) => scaleMark(mark, zoom)) }
  })
  const page = { id: 'page', box: { x: 0, y: 0, width: framing.width, height: framing.height } }
  return [...layers, ...inkLayers(ink, [page, ...parts], layers)]
}
