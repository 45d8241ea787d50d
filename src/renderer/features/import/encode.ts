import { indexedPng } from './indexed-png'
import { toIndexed } from './palette'

const JPEG_QUALITY = 0.9
/** Past this many bytes a pixel, a palette holds a grey photograph or a scan, and JPEG may be far smaller. */
const DENSE = 0.06

export const toDataUrl = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(blob)
  })

export function toJpeg(pixels: ImageData): Promise<Blob> {
  const canvas = new OffscreenCanvas(pixels.width, pixels.height)
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(pixels, 0, 0)
  return canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY })
}

/** Opaque pixels as a small file: a PNG with a palette for text and line art, and otherwise a JPEG. */
export async function encode(pixels: ImageData): Promise<Blob> {
  const indexed = toIndexed(pixels.data, pixels.width)
  const png = indexed && (await indexedPng(indexed, pixels))
  if (png && png.size <= DENSE * pixels.width * pixels.height) return png
  const jpeg = await toJpeg(pixels)
  return png && png.size < 1.5 * jpeg.size ? png : jpeg
}
