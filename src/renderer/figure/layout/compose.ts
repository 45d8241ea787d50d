import { grouped } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { isVisible, type PanelChoice } from '@shared/document/panels'
import type { Figure, Finding } from '../chapter'
import type { Framing } from '../framing'
import { bottom, inset, scaleBox } from '../geometry'
import type { Marks, Words } from '../marks'
import { type Panel, panelsIn, type Table } from '../panel'
import { place, type Placed, type TextSetting } from '../place'
import { arrange, type Cell, stack } from './arrange'
import { footerBand, headlineBand, noBand } from './bands'
import { scaleMark } from './zoom'

const MARGIN = { usual: 48, column: 16 }
const DETAILED_ZOOM = 1.3

/** What a figure says and holds, once its panels have been chosen. */
export interface ShownFigure extends Pick<Figure, 'explanation' | 'clock' | 'leave' | 'films'> {
  /** The headline on show, which is absent while it is hidden. */
  title?: Words
  /** The id of the finding that the headline states. */
  finding?: string
  facts: Words[]
  tables: Table[]
  /** The marks of the panels, before their words are set. */
  marks: Marks
}

/** A panel, the headline or the footer, with its marks in its own units. */
interface Part {
  id: string
  name: Phrase
  marks: Marks
  zoom: number
}

export interface Composition {
  figure: ShownFigure
  /** The page, which in a column has grown to hold the panels. */
  framing: Framing
  cells: Cell[]
  parts: Part[]
}

/** A part with its words set, in figure units. */
export interface Layer extends Pick<Part, 'id' | 'name'> {
  marks: Placed[]
}

export interface ComposeOptions extends TextSetting {
  /** The number of pairs that a measurement ends with. */
  finalSamples: number
  /** Moves the panels from their places, for a glide. */
  displace?(cells: Cell[]): Cell[]
}

export const partNames = { headline: { en: 'Headline', zh: '标题' }, footer: { en: 'Footer', zh: '页脚' } }

const measuredFrom = (samples: number): Phrase => ({
  en: `measured from ${grouped(samples)} pairs, 95% intervals`,
  zh: `实测自 ${grouped(samples)} 个样本对，95% 区间`,
})

const pairsOf = (panels: Panel[], samples: number): Phrase => ({
  en: `${panels.map(({ name }) => name.en).join(', ')}: ${grouped(samples)} pairs`,
  zh: `${panels.map(({ name }) => name.zh).join('、')}：${grouped(samples)} 个样本对`,
})

/** Panels that end with different numbers of pairs each say their own. */
function samplingFacts(groups: [count: number, panels: Panel[]][]): Phrase[] {
  if (groups.length < 2) return groups.map(([count]) => measuredFrom(count))
  return [...groups.map(([count, panels]) => pairsOf(panels, count)), { en: '95% intervals', zh: '95% 区间' }]
}

function factsOf(figure: Figure, panels: Panel[], finalSamples: number) {
  const given = figure.facts.filter((fact): fact is Words => !!fact)
  const measuring = panels.filter((panel) => panel.samples)
  const finalOf = (panel: Panel) => panel.finalSamples ?? finalSamples
  const final = [...new Set(measuring.map(finalOf))].map((count): [number, Panel[]] => [
    count,
    measuring.filter((panel) => finalOf(panel) === count),
  ])
  const soFar = final.flatMap(([, group]): typeof final => {
    const counts = group.flatMap((panel) => panel.samples?.() ?? [])
    return counts.length > 0 ? [[Math.min(...counts), group]] : []
  })
  return { facts: [...given, ...samplingFacts(soFar)], expected: [...given, ...samplingFacts(final)] }
}

const explain = ({ explanation }: Figure, finding?: Finding): Phrase =>
  finding?.reason
    ? { en: `${finding.reason.en} ${explanation.en}`, zh: finding.reason.zh + explanation.zh }
    : explanation

/** Lays out the chosen panels on a page and draws them. Only what is drawn asks the workers for anything. */
export function compose(figure: Figure, choice: PanelChoice, page: Framing, options: ComposeOptions): Composition {
  const panels = panelsIn(figure.panels).filter(({ id }) => isVisible(choice, id))
  const ids = panels.map(({ id }) => id)
  const margin = page.isColumn ? MARGIN.column : MARGIN.usual
  const between = { x: margin, y: 0, width: page.width - 2 * margin, height: page.height }

  const { headline: wanted = true, footer: hasFooter = true } = choice
  // A lecturer who hides or replaces the headline is keeping the finding back, so it is not spoken either.
  const finding = wanted === true ? figure.finding() : undefined
  const title = wanted === true ? finding?.headline : wanted || undefined
  const { facts, expected } = factsOf(figure, panels, options.finalSamples)
  const headline = title ? headlineBand(title, between, options) : noBand
  const footer = hasFooter ? footerBand(facts, expected, between, options) : noBand

  const room = inset(between, { top: headline.height, bottom: footer.height })
  const stacked = page.isColumn && ids.length > 0 ? stack(figure.panels, ids, room) : undefined
  const overflow = stacked ? bottom(stacked[stacked.length - 1].box) - bottom(room) : 0
  const cells = stacked && (overflow > 0 || ids.length > 1) ? stacked : arrange(figure.panels, ids, room)
  const framing = { ...page, height: page.height + Math.max(0, overflow) }

  const drawn = (options.displace?.(cells) ?? cells).map(({ box, zoom, ...placement }, i): Part => {
    const { id, name, draw } = panels[i]
    const detailed = panels.length === 1 || zoom > DETAILED_ZOOM
    return { id, name, zoom, marks: draw({ ...scaleBox(box, 1 / zoom), detailed }, placement) }
  })
  const band = (id: keyof typeof partNames, marks: Marks): Part[] =>
    marks ? [{ id, name: partNames[id], marks, zoom: 1 }] : []
  const tables = panels.flatMap((panel) => panel.tables?.() ?? []).filter((table) => !!table)
  const { clock, leave, films } = figure
  return {
    figure: {
      title,
      facts,
      finding: finding?.id,
      explanation: explain(figure, finding),
      clock,
      leave,
      films,
      // Panels that show one table between them each name it.
      tables: tables.filter(({ name }, i) => tables.findIndex((table) => table.name === name) === i),
      marks: drawn.map(({ marks }) => marks),
    },
    framing,
    cells,
    parts: [
      ...band('headline', headline.marks(0)),
      ...drawn,
      ...band('footer', footer.marks(framing.height - footer.height)),
    ],
  }
}

/** Sets the words of each part, and brings its marks into figure units. */
export const layersOf = ({ parts }: Composition, setting: TextSetting): Layer[] =>
  parts.map(({ id, name, marks, zoom }) => {
    const placed = place(marks, setting)
    return { id, name, marks: zoom === 1 ? placed : placed.map((mark) => scaleMark(mark, zoom)) }
  })
