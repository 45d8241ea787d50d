import type { Phrase } from '@shared/base/phrase'
import { limits } from '@shared/base/validators'
import { type Edit, isAsking, type Scene } from '@shared/document/scene'
import type { Ask } from '../engine/ask'
import type { Clock, Figure, Finding, Side, SideLabel } from '../figure/chapter'
import type { FigureContext } from '../figure/context'
import { centre } from '../figure/geometry'
import { type Grip, type Marks, text } from '../figure/marks'
import { mapPanels, type Panel, panelsIn, type PanelShape, type Table } from '../figure/panel'
import { idOn, parseId, saidOf, type SideName, sideNames } from '../figure/sides'
import { comparisonHeadline, differencesIn, traitWords } from './differences'
import { onA, swapped } from './pinned'
import { choiceOf, figureIdOf, figureOf } from './scene-figure'

const words = {
  sameAsA: { en: 'The same as A, so far', zh: '目前与 A 相同' },
  pinned: { en: 'Pinned', zh: '已固定' },
  failed: { en: 'This side cannot be computed', zh: '这一侧无法计算' },
  otherFigure: { en: 'A’s data makes another figure. Swap to see it.', zh: 'A 的数据对应另一张图，交换后可查看。' },
}

function gripOn(side: SideName, grip: Grip): Grip {
  const aimed = <Args extends unknown[]>(act?: (...args: Args) => Edit) =>
    act && side === 'A' && !grip.wholeScene ? (...args: Args) => onA(act(...args)) : act
  const { id, label, drag, otherDrag, nudge, zoom, press } = grip
  return {
    ...grip,
    id: idOn(side, id),
    label: saidOf(side, label),
    drag: aimed(drag),
    otherDrag: aimed(otherDrag),
    nudge: aimed(nudge),
    zoom: aimed(zoom),
    press: aimed(press),
  }
}

function marksOn(side: SideName, marks: Marks): Marks {
  if (!marks) return undefined
  if (!('type' in marks)) return marks.map((inner) => marksOn(side, inner))
  return marks.type === 'grip' ? gripOn(side, marks) : marks
}

/** Some tables make their rows only when they are read. */
const tableOn = (side: SideName, table: Table): Table => ({
  name: `${side} ${table.name}`,
  columns: table.columns,
  get rows() {
    return table.rows
  },
})

/** One side's figure, with slots, grips and tables of its own. */
function sideFigure(side: SideName, scene: Scene, ask: Ask, live: FigureContext['live']) {
  let failed = false
  const askApart: Ask = (job, input, slot = '') => {
    const state = ask(job, input, idOn(side, slot))
    failed ||= !!state.problem
    return state
  }
  const pointed = live?.hover && parseId(live.hover.grip)
  const hover = pointed?.side === side ? { ...live?.hover, grip: pointed.id } : undefined
  const figure = figureOf(scene, askApart, live && { ...live, hover })
  const panels = mapPanels(figure.panels, (panel) => ({
    ...panel,
    draw: (box, placement) => marksOn(side, panel.draw(box, placement)),
    tables: () => panel.tables?.().map((table) => table && tableOn(side, table)) ?? [],
  }))
  return { figure: { ...figure, panels }, hasFailed: () => failed }
}

/** Stands in for A where it has none of B's panels, as when only one side's data has a true z. */
const placeholderFor = ({ panels }: Figure): Figure => ({
  finding: () => ({ id: 'otherFigure', headline: words.otherFigure }),
  panels: mapPanels(panels, ({ id, name, shape }) => ({
    id,
    name,
    shape,
    draw: (box) => text('—', centre(box), { ink: 'muted', align: 'centre' }),
  })),
  facts: [],
  explanation: words.otherFigure,
})

/** A shape that holds either side's panel. */
function roomFor(a: PanelShape, b: PanelShape): PanelShape {
  const [first, ...others] = b.least.map(({ width, height }, i) => {
    const other = a.least.at(i) ?? a.least[0]
    return { width: Math.max(width, other.width), height: Math.max(height, other.height) }
  })
  const most = (key: 'maxWidth' | 'maxHeight') => b[key] && Math.max(b[key], a[key] ?? 0)
  return { ...b, least: [first, ...others], maxWidth: most('maxWidth'), maxHeight: most('maxHeight') }
}

function bothPanels(a: Panel, b: Panel): Panel {
  const samples = () => {
    const counts = [a, b].flatMap((panel) => panel.samples?.() ?? [])
    return counts.length > 0 ? Math.min(...counts) : undefined
  }
  return {
    ...b,
    shape: roomFor(a.shape, b.shape),
    tables: () => [a, b].flatMap((panel) => panel.tables?.() ?? []),
    samples: (a.samples ?? b.samples) && samples,
  }
}

/** The clock runs until both sides have ended, and waits for a side that has more to come. */
function bothClocks(a?: Clock, b?: Clock): Clock | undefined {
  if (!a || !b) return b ?? a
  const endOf = ({ end = limits.step.max }: Clock) => end
  const waits = [a, b].flatMap((clock) => (clock.ready !== undefined && clock.ready < endOf(clock) ? clock.ready : []))
  return {
    ...b,
    end: b.end === undefined ? undefined : Math.max(endOf(a), endOf(b)),
    ready: waits.length > 0 ? Math.min(...waits) : undefined,
  }
}

/** Prose that holds for both sides is said once, also where one side only adds to it. Any other names its side. */
function bothSay(a?: Phrase, b?: Phrase): Phrase | undefined {
  if (a?.en === b?.en) return b
  const common = [a, b].find(
    (each) => each && [a, b].every((other) => other?.en.startsWith(each.en) && other.zh.startsWith(each.zh)),
  )
  const own = [a, b].flatMap((said, place) => {
    if (!said || said === common) return []
    return saidOf(sideNames[place], {
      en: said.en.slice(common?.en.length).trim(),
      zh: said.zh.slice(common?.zh.length),
    })
  })
  const lines = common ? [common, ...own] : own
  return { en: lines.map(({ en }) => `${en}\n`).join(''), zh: lines.map(({ zh }) => `${zh}\n`).join('') }
}

/** Each side hands on its own map. All else that is kept on leaving is B's. */
const bothLeave =
  (a: Edit, b: Edit): Edit =>
  (scene) => {
    const left = b(scene)
    return left.pinned ? { ...left, pinned: { ...left.pinned, map: a(swapped(scene)).map } } : left
  }

/** The figure of a scene that has another pinned beside it. */
export function comparedFigure(scene: Scene, ask: Ask, live?: FigureContext['live']): Figure {
  const pinned = swapped(scene)
  const b = sideFigure('B', scene, ask, live)
  const isAlike = figureIdOf(pinned) === figureIdOf(scene)
  const a = isAlike ? sideFigure('A', pinned, ask, live) : { figure: placeholderFor(b.figure), hasFailed: () => false }
  const differences = differencesIn(scene)
  const isSame = differences.flat().length === 0

  function labelOf(place: number): SideLabel {
    if (isAsking(scene)) return { differences: [] }
    const { figure, hasFailed } = [a, b][place]
    // A lecturer who hides or replaces the headline is keeping the findings back.
    const { headline = true } = choiceOf(scene)
    const finding = headline === true || (place === 0 && !isAlike) ? figure.finding().headline : undefined
    return {
      differences: isSame ? [[words.pinned, words.sameAsA][place]] : differences[place].map(traitWords),
      finding: hasFailed() ? words.failed : finding,
      failed: hasFailed(),
    }
  }

  const finding = (): Finding => ({
    id: isSame ? 'same' : 'comparison',
    headline: comparisonHeadline(differences),
    reason: bothSay(a.figure.finding().reason, b.figure.finding().reason),
  })
  const panelsOfA = panelsIn(a.figure.panels)
  return {
    ...b.figure,
    finding,
    panels: mapPanels(b.figure.panels, (panel) =>
      bothPanels(panelsOfA.find(({ id }) => id === panel.id) ?? panel, panel),
    ),
    sides: sideNames.map((_, place): Side => ({ figure: [a, b][place].figure, label: () => labelOf(place) })),
    explanation: bothSay(a.figure.explanation, b.figure.explanation) ?? b.figure.explanation,
    clock: bothClocks(a.figure.clock, b.figure.clock),
    keep: b.figure.keep ?? (a.figure.keep && onA(a.figure.keep)),
    leave: a.figure.leave && b.figure.leave ? bothLeave(a.figure.leave, b.figure.leave) : b.figure.leave,
  }
}
