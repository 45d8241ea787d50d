import type { Framing } from '../../figure/framing'
import type { Box } from '../../figure/geometry'

/** The CSS that lays an element over a box of the figure. The page lies in the middle of its picture. */
export function overlayStyle({ x, y, width, height }: Box, page: Framing) {
  const [left, top] = [page.left / page.scale, page.top / page.scale]
  const share = (whole: number) => (length: number) => `${((100 * length) / whole).toFixed(1)}%`
  const [across, down] = [share(page.width + 2 * left), share(page.height + 2 * top)]
  return { left: across(left + x), top: down(top + y), width: across(width), height: down(height) }
}
