import type { Figure } from '../chapter'
import { bottom, type Box, scaleBox } from '../geometry'
import type { Panel } from '../panel'
import type { TextSetting } from '../place'
import { arrange, type Cell, stack } from './arrange'
import type { Part } from './part'

const DETAILED_ZOOM = 1.3

export interface PanelOptions extends TextSetting {
  /** Whether the room is one column, which may grow downwards. */
  isColumn?: boolean
  /** Moves the panels from their places, for a glide. */
  displace?(cells: Cell[]): Cell[]
}

export interface DrawnPanels {
  cells: Cell[]
  parts: Part[]
  /** How far a column has grown past the foot of the room. */
  overflow: number
}

/** Lays out some of a figure's panels in a room, and draws them. */
export function drawPanels(figure: Figure, panels: Panel[], room: Box, options: PanelOptions): DrawnPanels {
  const ids = panels.map(({ id }) => id)
  const stacked = options.isColumn && ids.length > 0 ? stack(figure.panels, ids, room) : undefined
  const overflow = stacked ? bottom(stacked[stacked.length - 1].box) - bottom(room) : 0
  const cells = stacked && (overflow > 0 || ids.length > 1) ? stacked : arrange(figure.panels, ids, room)
  const parts = (options.displace?.(cells) ?? cells).map(({ box, zoom, ...placement }, i): Part => {
    const { id, name, draw } = panels[i]
    const detailed = panels.length === 1 || zoom > DETAILED_ZOOM
    return { id, panel: id, name, box, zoom, marks: draw({ ...scaleBox(box, 1 / zoom), detailed }, placement) }
  })
  return { cells, parts, overflow: Math.max(0, overflow) }
}
