import { type Box, columns, inset, rows } from '../geometry'
import type { Arrangement } from '../panel'
import { sizes } from '../theme'
import { arrange, type Cell } from './arrange'
import { labelHeight } from './side-label'

export const HALVES_GAP = { row: 48, column: 28 }

/** Under this zoom, a panel's smallest type is less than 20 px at 1920×1080. */
const LEAST_ZOOM = 20 / sizes.least

const zoomOf = (cells: Cell[]) => Math.min(...cells.map(({ zoom }) => zoom))
export const isLegible = (cells: Cell[]): boolean => zoomOf(cells) >= LEAST_ZOOM

export interface Halves {
  /** A's half and B's, each with its label. */
  boxes: Box[]
  /** The panels of A's half. B's lie in the same places of its own. */
  cells: Cell[]
}

/** Halves a room across its longer side, or the other way if only that keeps the panels legible. */
export function halve(panels: Arrangement, ids: string[], room: Box): Halves {
  const filled = (boxes: Box[]): Halves => ({
    boxes,
    cells: arrange(panels, ids, inset(boxes[0], { top: labelHeight(boxes[0].width) })),
  })
  const ways = [columns(room, [1, 1], HALVES_GAP.row), rows(room, [1, 1], HALVES_GAP.column)]
  const [usual, other] = room.width >= room.height ? ways : ways.toReversed()
  const first = filled(usual)
  if (isLegible(first.cells)) return first
  const second = filled(other)
  return isLegible(second.cells) ? second : first
}
