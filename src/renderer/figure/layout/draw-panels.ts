import type { Figure, Side } from '../chapter'
import { bottom, type Box, columns, inset, right, scaleBox } from '../geometry'
import { line, type Marks } from '../marks'
import { NARROW, type Panel, panelsIn } from '../panel'
import type { TextSetting } from '../place'
import { drawAlike } from '../shared-ranges'
import { idOn, saidOf, sideNames } from '../sides'
import { arrange, type Cell, stack } from './arrange'
import { flow } from './flow'
import { halve, type Halves, HALVES_GAP } from './halves'
import type { Part } from './part'
import { labelHeight, sideLabel } from './side-label'

const DETAILED_ZOOM = 1.3
/** A panel that fills its room may pass it in the last bit, which must not make the page a unit taller. */
const ROUNDING = 1e-9
/** A column's footer scrolls away, so its panels have this much more of the screen than their room. */
const FOOTER_ROOM = 120
const LABEL = { en: 'Label', zh: '标签' }

export interface PanelOptions extends TextSetting {
  /** Whether the room is one column, which may grow downwards. */
  isColumn?: boolean
  /** Whether the figure lies in an article. Its panels then take the height that they need, and the room's is a guide. */
  isInline?: boolean
  /** Moves the panels from their places, for a glide. */
  displace?(cells: Cell[]): Cell[]
}

export interface DrawnPanels {
  cells: Cell[]
  parts: Part[]
  /** How far a column has grown past the foot of the room. */
  overflow: number
}

function drawPanel(panel: Panel, { id, box, zoom, ...placement }: Cell, isAlone: boolean): Part {
  const detailed = isAlone || zoom > DETAILED_ZOOM
  const marks = panel.draw({ ...scaleBox(box, 1 / zoom), detailed }, placement)
  return { id, panel: panel.id, name: panel.name, box, zoom, marks }
}

/** Halves that grow downwards. Unless an article has room for them side by side, B's starts where A's panels end. */
function growingHalves(figure: Figure, ids: string[], room: Box, { isColumn }: PanelOptions): Halves {
  const beside = columns(room, [1, 1], HALVES_GAP.row)
  const first = !isColumn && beside[0].width >= NARROW ? beside[0] : room
  const below = inset(first, { top: labelHeight(first.width) })
  const cells = (isColumn ? stack : flow)(figure.panels, ids, below)
  const height = Math.max(below.y, ...cells.map(({ box }) => bottom(box))) - room.y
  const boxes = first === room ? [room, { ...room, y: room.y + height + HALVES_GAP.column }] : beside
  return { cells, boxes: boxes.map((box) => ({ ...box, height })) }
}

function divider(a: Box, b: Box): Marks {
  const [x, y] = [(right(a) + b.x) / 2, (bottom(a) + b.y) / 2]
  const [from, to] =
    a.y === b.y ? [[x, a.y] as const, [x, bottom(a)] as const] : [[a.x, y] as const, [right(a), y] as const]
  return line([from, to], { stroke: 'grid' })
}

/** Gives both sides of a comparison the same arrangement and the same ranges, each under its label. */
function drawSides(figure: Figure, sides: Side[], ids: string[], room: Box, options: PanelOptions): DrawnPanels {
  const grows = !!options.isColumn || !!options.isInline
  const { boxes, cells: first } = grows ? growingHalves(figure, ids, room, options) : halve(figure.panels, ids, room)
  const cells = boxes.flatMap(({ x, y }, s) =>
    first.map(({ id, box, ...cell }) => ({
      ...cell,
      id: idOn(sideNames[s], id),
      box: { ...box, x: box.x + x - room.x, y: box.y + y - room.y },
    })),
  )
  const placed = options.displace?.(cells) ?? cells
  const shown = sides.map((side) => panelsIn(side.figure.panels).filter(({ id }) => ids.includes(id)))
  const pairs = ids.map((_, i) =>
    drawAlike(shown.map((panels, s) => () => drawPanel(panels[i], placed[s * ids.length + i], ids.length === 1))),
  )
  const parts = sideNames.flatMap((side, s) => {
    const box = { ...boxes[s], height: labelHeight(boxes[s].width) }
    const marks = [s > 0 && divider(boxes[0], boxes[1]), sideLabel(side, sides[s].label(), box, options)]
    const label: Part = { id: idOn(side, 'label'), name: LABEL, box, zoom: 1, marks }
    return [label, ...pairs.map((pair) => pair[s])].map((part) => ({ ...part, name: saidOf(side, part.name) }))
  })
  return { cells, parts, overflow: grows ? Math.max(0, bottom(boxes[1]) - bottom(room)) : 0 }
}

function cellsIn({ panels }: Figure, ids: string[], room: Box, { isColumn, isInline }: PanelOptions): Cell[] {
  if (!isColumn || ids.length === 0) return (isInline ? flow : arrange)(panels, ids, room)
  if (isInline) return stack(panels, ids, room, room.height + FOOTER_ROOM)
  const stacked = stack(panels, ids, room)
  // A lone panel with room to spare fills it.
  return ids.length > 1 || bottom(stacked[0].box) > bottom(room) ? stacked : arrange(panels, ids, room)
}

/** Lays out some of a figure's panels in a room, and draws them. */
export function drawPanels(figure: Figure, panels: Panel[], room: Box, options: PanelOptions): DrawnPanels {
  const ids = panels.map(({ id }) => id)
  if (figure.sides) return drawSides(figure, figure.sides, ids, room, options)
  const cells = cellsIn(figure, ids, room, options)
  const overflow = options.isColumn ? Math.max(0, ...cells.map(({ box }) => bottom(box) - bottom(room) - ROUNDING)) : 0
  const parts = (options.displace?.(cells) ?? cells).map((cell, i) => drawPanel(panels[i], cell, panels.length === 1))
  return { cells, parts, overflow }
}
