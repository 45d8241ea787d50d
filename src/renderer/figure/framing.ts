import { clamp } from '@shared/base/numbers'
import type { Size } from './geometry'

/** A figure's page in figure units, and where it lies in a picture. */
export interface Framing extends Size {
  /** Pixels to a figure unit. */
  scale: number
  left: number
  top: number
  /** Whether the page is one column, which grows downwards as far as its panels need. */
  isColumn?: boolean
  /** Whether the page lies in an article. It then holds the figure alone, and ends with it. */
  isInline?: boolean
}

export const FULL_HD: Size = { width: 1920, height: 1080 }

const HEIGHT = FULL_HD.height
/** The pages that figures are designed for: from a 1280×720 window with its sidebars to a little over 16:9. */
export const DESIGN_WIDTHS = { min: 1320, max: 2100 }
const LEAST_PAGE = { width: 560, height: 480 }

/** On a phone a unit is never under this many CSS pixels, which keeps all type at 12 px or more. */
const PHONE_UNIT = 0.6
const COLUMN_UNIT = 0.72
const WIDEST_COLUMN = 860

function framed(picture: Size, scale: number): Framing {
  const [width, height] = [picture.width, picture.height].map((side) => Math.round(side / scale))
  return { width, height, scale, left: 0, top: 0 }
}

/** The page that fills a picture of any shape. Beyond the designed shapes it keeps its area, and so its size of type. */
export function frame(picture: Size): Framing {
  const width = clamp((HEIGHT * picture.width) / picture.height, DESIGN_WIDTHS.min, DESIGN_WIDTHS.max)
  const byArea = Math.sqrt((picture.width * picture.height) / (width * HEIGHT))
  return framed(picture, Math.min(byArea, picture.width / LEAST_PAGE.width, picture.height / LEAST_PAGE.height))
}

/** The page for a small screen, which scrolls sooner than shrink its type. `view` is in device pixels. */
export function frameScrolling(view: Size, pixelRatio: number): Framing {
  const cssWidth = view.width / pixelRatio
  if (cssWidth / PHONE_UNIT >= DESIGN_WIDTHS.min) {
    const page = framed(view, view.width / DESIGN_WIDTHS.min)
    return { ...page, height: Math.max(page.height, HEIGHT) }
  }
  const width = clamp(cssWidth / COLUMN_UNIT, LEAST_PAGE.width, WIDEST_COLUMN)
  return { ...framed(view, view.width / width), isColumn: true }
}
