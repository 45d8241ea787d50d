import { contains } from '../../figure/geometry'
import type { Shown } from '../explore/figure-store'
import { formulasIn, type PlacedFormula } from './look-up'

function onCanvas(canvas: Element, { marks, framing, size }: Shown, event: MouseEvent): PlacedFormula[] {
  const bounds = canvas.getBoundingClientRect()
  const pixel = bounds.width / size.width
  const [left, top, unit] = [
    bounds.left + framing.left * pixel,
    bounds.top + framing.top * pixel,
    framing.scale * pixel,
  ]
  const at: [number, number] = [(event.clientX - left) / unit, (event.clientY - top) / unit]
  const isPressed = marks.some(
    (mark) => mark.type === 'grip' && mark.press && !mark.drag && contains(mark.box, at) && (mark.hits?.(at) ?? true),
  )
  // A tap on a link or a card belongs to that.
  if (event.type === 'click' && isPressed) return []
  return formulasIn(marks).map(({ symbols, x, y, size }) => ({
    symbols,
    x: left + x * unit,
    y: top + y * unit,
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
  if (target.closest('dialog, .symbol-tip') || (event.type === 'click' && target.closest('button, label'))) return []
  return [...(target.closest('.markdown')?.querySelectorAll<SVGSVGElement>('[data-symbols]') ?? [])].flatMap(inText)
}
