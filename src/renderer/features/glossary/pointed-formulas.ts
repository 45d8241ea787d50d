import { contains } from '../../figure/geometry'
import type { Shown } from '../explore/figure-store'
import { pagePoint } from '../explore/overlay'
import { formulasIn, type PlacedFormula } from './look-up'

function onCanvas(canvas: Element, shown: Shown, event: MouseEvent): PlacedFormula[] {
  const { marks, framing, size } = shown
  const bounds = canvas.getBoundingClientRect()
  const at = pagePoint(event, bounds, shown)
  const isPressed = marks.some(
    (mark) => mark.type === 'grip' && mark.press && !mark.drag && contains(mark.box, at) && (mark.hits?.(at) ?? true),
  )
  // A tap on a link or a card belongs to that.
  if (event.type === 'click' && isPressed) return []
  const unit = (framing.scale * bounds.width) / size.width
  return formulasIn(marks).map(({ symbols, x, y, size }) => ({
    symbols,
    x: event.clientX + (x - at[0]) * unit,
    y: event.clientY + (y - at[1]) * unit,
    size: size * unit,
  }))
}

function inText(drawing: SVGSVGElement): PlacedFormula[] {
  const { left, top, width } = drawing.getBoundingClientRect()
  const view = drawing.viewBox.baseVal
  const size = width / view.width
  return [{ symbols: JSON.parse(drawing.dataset.symbols ?? '[]'), x: left, y: top - view.y * size, size }]
}

/** The formulas of the figure or the text under the pointer, in the window's pixels. */
export function pointedFormulas(event: MouseEvent, shown: Shown | undefined): PlacedFormula[] {
  const target = event.target as Element
  if (target.matches('.figure canvas')) return shown ? onCanvas(target, shown, event) : []
  if (target.closest('dialog') || (event.type === 'click' && target.closest('button, label'))) return []
  return [...(target.closest('.markdown')?.querySelectorAll<SVGSVGElement>('[data-symbols]') ?? [])].flatMap(inText)
}
