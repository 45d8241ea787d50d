import type { Edit } from '@shared/document/scene'
import type { CellsControl } from '../../figure/controls'

/**
 * What comes of a value that is entered in one cell: an edit, or numbers that mean nothing yet. Those are `held` by the
 * field for the next entry, and never reach the scene.
 */
export function enterCell(
  { rows, joint }: CellsControl,
  held: number[] | undefined,
  index: number,
  value: number,
): { edit?: Edit; held?: number[] } {
  const cells = rows.flat()
  if (!joint) return { edit: cells[index].set(value) }
  const values = (held ?? cells.map((cell) => cell.value)).with(index, value)
  const edit = joint.set(values)
  return edit ? { edit } : { held: values }
}
