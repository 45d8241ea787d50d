import type { Framing } from '../../figure/framing'
import type { Box, Point, Size } from '../../figure/geometry'

/** The CSS that lays an element over a box of the figure. The page lies in the middle of its picture. */
export function overlayStyle({ x, y, width, height }: Box, page: Framing) {
  const [left, top] = [page.left / page.scale, page.top / page.scale]
  const share = (whole: number) => (length: number) => `${((100 * length) / whole).toFixed(1)}%`
  const [across, down] = [share(page.width + 2 * left), share(page.height + 2 * top)]
  return { left: across(left + x), top: down(top + y), width: across(width), height: down(height) }
}

/** Where a pointer is on the page, in figure units, when its picture fills `bounds` on the screen. */
export function pagePoint(
  { clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>,
  bounds: DOMRect,
  { framing, size }: { framing: Framing; size: Size },
): Point {
  const pixels = size.width / bounds.width
  return [
    ((clientX - bounds.left) * pixels - framing.left) / framing.scale,
    ((clientY - bounds.top) * pixels - framing.top) / framing.scale,
  ]
}
