import { clamp, smoothstep } from '@shared/base/numbers'
import type { Placed } from '../place'
import type { Cell } from './arrange'
import type { Layer } from './part'

const GLIDE_MS = 380

/**
 * Moves panels smoothly to their new places when the choice of panels changes. Those that stay are drawn live at each
 * size on the way, those that go fade from their last picture, and those that come fade in.
 */
export class PanelGlide {
  private figure?: string
  private choice?: string
  private last: { cells: Cell[]; layers: Layer[] } = { cells: [], layers: [] }
  private from?: { cells: Cell[]; layers: Layer[]; time: number }
  private progress = 1

  get moving(): boolean {
    return !!this.from
  }

  /** Call this before each drawing. A glide starts when `choice` has changed and `figure` has not. */
  advance(figure: string | undefined, choice: string, time: number): void {
    if (figure === undefined || figure !== this.figure) this.from = undefined
    else if (choice !== this.choice) this.from = { ...this.last, time }
    Object.assign(this, { figure, choice })
    this.progress = this.from ? clamp((time - this.from.time) / GLIDE_MS, 0, 1) : 1
    if (this.progress === 1) this.from = undefined
  }

  readonly displace = (cells: Cell[]): Cell[] => {
    const mix = (from: number, to: number) => from + (to - from) * smoothstep(this.progress)
    return (this.last.cells = cells.map((cell) => {
      const start = this.from?.cells.find(({ id }) => id === cell.id)
      if (!start) return cell
      const [x, y, width, height] = (['x', 'y', 'width', 'height'] as const).map((key) =>
        mix(start.box[key], cell.box[key]),
      )
      return { ...cell, box: { x, y, width, height }, zoom: mix(start.zoom, cell.zoom) }
    }))
  }

  /** The marks to paint now. */
  blend(layers: Layer[]): Placed[] {
    this.last.layers = layers
    const before = this.from?.layers ?? layers
    const isIn = (others: Layer[], { id }: Layer) => others.some((other) => other.id === id)
    const faded = ({ marks }: Layer, fade: number) =>
      fade > 0 ? marks.flatMap((mark) => (mark.type === 'grip' ? [] : { ...mark, fade })) : []
    return [
      ...before.flatMap((layer) => (isIn(layers, layer) ? [] : faded(layer, 1 - 2.5 * this.progress))),
      ...layers.flatMap((layer) => (isIn(before, layer) ? layer.marks : faded(layer, 2 * this.progress - 1))),
    ]
  }
}
