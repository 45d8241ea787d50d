import { element, escaped } from '@shared/base/markup'
import { clamp } from '@shared/base/numbers'
import type { ImageMark } from '../figure/marks'
import type { Placed } from '../figure/place'
import type { Theme } from '../figure/theme'
import { BitmapCache, type Wanted } from './bitmap-cache'

/** Room for seven slides at 4K, or thirty at 1920×1080. */
const BUDGET_BYTES = 256e6
/** It shows on either theme's ground. */
const PLACEHOLDER_OPACITY = 0.25

/** What the window last showed, which an export of many slides must not push out. */
const onScreen = { bitmaps: new Set<ImageBitmap>(), isPainting: false }

const cache = new BitmapCache(
  async (wanted) => (await import('./decoders')).decoders.run(wanted),
  BUDGET_BYTES,
  (bitmap) => onScreen.bitmaps.has(bitmap),
)

function noteOnScreen(bitmap: ImageBitmap): void {
  if (!onScreen.isPainting) {
    onScreen.bitmaps.clear()
    onScreen.isPainting = true
    queueMicrotask(() => (onScreen.isPainting = false))
  }
  onScreen.bitmaps.add(bitmap)
}

const wantedFor = ({ picture, box }: ImageMark, scale: number): Wanted => ({
  data: picture.data,
  width: clamp(Math.round(box.width * scale) || 1, 1, picture.width),
  height: clamp(Math.round(box.height * scale) || 1, 1, picture.height),
})

/** Starts decoding the pictures among these marks, for `scale` pixels to a unit. Returns nothing if all are ready. */
export const loadImages = (marks: Placed[], scale: number): Promise<unknown> | undefined =>
  cache.load(marks.filter((mark) => mark.type === 'image').map((mark) => wantedFor(mark, scale)))

/** Until a picture is decoded at this size, any other size of it stands in. */
export function paintImage(
  pen: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  mark: ImageMark,
  theme: Theme,
): void {
  const { picture, box } = mark
  const { a: scale, e: left, f: top } = pen.getTransform()
  const bitmap = cache.nearest(picture.data, wantedFor(mark, scale).width)
  if (!bitmap) {
    if (!cache.isDamaged(picture.data)) return
    pen.globalAlpha *= PLACEHOLDER_OPACITY
    pen.fillStyle = theme.muted
    return pen.fillRect(box.x, box.y, box.width, box.height)
  }
  if (!(pen.canvas instanceof OffscreenCanvas)) noteOnScreen(bitmap)
  // On whole pixels the bitmap is copied as it is, where half a pixel's shift would blur its text.
  const [x, y, width, height] = [box.x * scale + left, box.y * scale + top, box.width * scale, box.height * scale]
  pen.resetTransform()
  pen.drawImage(bitmap, Math.round(x), Math.round(y), Math.round(width), Math.round(height))
}

export function imageToSvg({ picture: { data, description }, box: { x, y, width, height } }: ImageMark): string {
  const title = description ? element('title', {}, escaped(description)) : ''
  return cache.isDamaged(data)
    ? element('rect', { x, y, width, height, fill: 'gray', 'fill-opacity': PLACEHOLDER_OPACITY }, title)
    : element('image', { x, y, width, height, preserveAspectRatio: 'none', 'xlink:href': data }, title)
}
