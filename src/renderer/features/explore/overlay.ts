import type { Box, Size } from '../../figure/geometry'

/** The CSS that lays an element over a box of the figure. */
export function overlayStyle({ x, y, width, height }: Box, page: Size) {
  const percent = (length: number, whole: number) => `${((100 * length) / whole).toFixed(1)}%`
  return {
    left: percent(x, page.width),
    top: percent(y, page.height),
    width: percent(width, page.width),
    height: percent(height, page.height),
  }
}
