import type { Phrase } from '@shared/base/phrase'
import { inkOnShow, type Stroke } from '@shared/document/ink'
import { isVisible, type PanelChoice } from '@shared/document/panels'
import { hasFigure, isAsking, type Scene } from '@shared/document/scene'
import type { Figure, Finding } from '../chapter'
import type { Framing } from '../framing'
import type { Box } from '../geometry'
import type { Marks, Words } from '../marks'
import { panelsIn, type Table } from '../panel'
import { place, type TextSetting } from '../place'
import type { Cell } from './arrange'
import { footerBand } from './bands'
import type { PanelOptions } from './draw-panels'
import { factsOf } from './facts'
import { inkLayers } from './ink'
import { isOnFigure, layOutInline } from './inline'
import { layOutPage } from './page'
import type { Layer, Part } from './part'
import type { TextFit } from './text-column'
import { withhold } from './withhold'
import { scaleMark } from './zoom'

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

export interface ComposeOptions extends Omit<PanelOptions, 'isColumn' | 'isInline'> {
  /** The number of pairs that a measurement ends with. */
  finalSamples: number
  /** The scene, for what the lecturer has added to its figure. */
  slide: Scene
}

const explain = ({ explanation }: Figure, finding?: Finding): Phrase =>
  finding?.reason
    ? { en: `${finding.reason.en} ${explanation.en}`, zh: finding.reason.zh + explanation.zh }
    : explanation

/** Lays out a slide on a page and draws it. Only what is drawn asks the workers for anything. */
export function compose(figure: Figure, choice: PanelChoice, given: Framing, options: ComposeOptions): Composition {
  const { slide } = options
  const [withFigure, asking] = [hasFigure(slide), isAsking(slide) && slide.question]
  const panels = panelsIn(figure.panels).filter(({ id }) => isVisible(choice, id))

  const { headline: wanted = true, footer: wantsFooter = true } = choice
  // A lecturer who hides or replaces the headline is keeping the finding back, so it is not spoken either.
  const finding = wanted === true && withFigure && !asking ? figure.finding() : undefined
  const title = wanted === true ? (asking && withFigure ? ASKING.title : finding?.headline) : wanted || undefined
  const { facts, expected } = factsOf(figure, panels, options.finalSamples)
  const footerIn = (box: Box) => (wantsFooter && withFigure ? footerBand(facts, expected, box, options) : undefined)

  const contents = { figure, choice, panels, title, footerIn }
  const { framing, above, drawn, footer, fit } = (given.isInline ? layOutInline : layOutPage)(contents, given, options)
  const parts = asking ? drawn.parts.map((part) => withhold(part, asking)) : drawn.parts
  const tables = panels.flatMap((panel) => panel.tables?.() ?? []).filter((table) => !!table)
  const { clock, leave, keep, films } = figure
  const ink = inkOnShow(slide.ink, isAsking(slide))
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
      fit,
    },
    framing,
    cells: drawn.cells,
    parts: [...above, ...parts, ...(asking ? [] : footer)],
    ink: given.isInline ? ink.filter(isOnFigure) : ink,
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
