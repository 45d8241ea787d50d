import { fromBase64 } from '@shared/base/base64'
import { element } from '@shared/base/markup'
import type { Picture } from '@shared/document/picture'
import type { ImageMark } from '../figure/marks'
import type { Placed } from '../figure/place'
import type { Theme } from '../figure/theme'

const decoded = new WeakMap<Picture, ImageBitmap | Promise<unknown>>()

/** Starts decoding the pictures among these marks, for `scale` pixels to a unit. Returns nothing if all are ready. */
export function loadImages(marks: Placed[], scale: number): Promise<unknown> | undefined {
  void scale
  const waits = marks.flatMap((mark) => {
    if (mark.type !== 'image') return []
    const { picture } = mark
    if (!decoded.has(picture)) {
      const blob = new Blob([fromBase64(picture.data.split(',')[1])])
      decoded.set(
        picture,
        createImageBitmap(blob).then((bitmap) => decoded.set(picture, bitmap)),
      )
    }
    const state = decoded.get(picture)
    return state instanceof Promise ? [state] : []
  })
  return waits.length > 0 ? Promise.all(waits) : undefined
}

export function paintImage(pen: CanvasDrawImage, { picture, box }: ImageMark, theme: Theme): void {
  void theme
  const bitmap = decoded.get(picture)
  if (bitmap instanceof ImageBitmap) pen.drawImage(bitmap, box.x, box.y, box.width, box.height)
}

export const imageToSvg = ({ picture, box: { x, y, width, height } }: ImageMark): string =>
  element('image', { x, y, width, height, preserveAspectRatio: 'none', 'xlink:href': picture.data })
