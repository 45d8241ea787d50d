import { frame, frameScrolling, type Framing } from '../../figure/framing'
import type { Size } from '../../figure/geometry'
import { frameInline } from '../../figure/layout/inline'

/** iOS leaves a canvas blank beyond 16.7 million pixels, and a phone paints even half as many slowly. */
const COLUMN_LIMITS = { area: 8e6, side: 16_384 }

/** The room that the window gives the figure, in device pixels. */
export interface Viewport extends Size {
  /** On a small screen the figure scrolls, and this is the number of device pixels to a CSS pixel. */
  scrollingRatio?: number
  /** Whether the figure lies in an article, and so ends with its panels. */
  isInline?: boolean
}

export function pageIn(viewport: Viewport): Framing {
  const { scrollingRatio, isInline } = viewport
  return scrollingRatio ? (isInline ? frameInline : frameScrolling)(viewport, scrollingRatio) : frame(viewport)
}

/** The canvas that holds a page once it is laid out. A very tall one is painted with fewer pixels than the screen has. */
export function canvasFor(viewport: Viewport, page: Framing): { size: Size; framing: Framing } {
  const { width, scrollingRatio, isInline } = viewport
  if (!scrollingRatio) return { size: { width, height: viewport.height }, framing: page }
  const height = Math.max(isInline ? 1 : viewport.height, Math.floor(page.scale * page.height + 2 * page.top))
  const share = Math.min(1, Math.sqrt(COLUMN_LIMITS.area / (width * height)), COLUMN_LIMITS.side / height)
  return {
    size: { width: Math.floor(share * width), height: Math.floor(share * height) },
    framing: { ...page, scale: share * page.scale, left: share * page.left, top: share * page.top },
  }
}
