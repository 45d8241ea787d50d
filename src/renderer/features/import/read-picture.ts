import { Problem } from '@shared/base/problem'
import { checkBytes } from '@shared/data/common/limits'
import { type Picture, pictureLimits } from '@shared/document/picture'
import { pictureHeader } from '@shared/document/picture-header'
import { foreignPicture } from '@shared/protocol/file-kinds'
import type { Size } from '../../figure/geometry'
import { backingOf } from './backing'
import { encode, toDataUrl } from './encode'
import { words } from './words'

export { pictureExtensions } from '@shared/protocol/file-kinds'

interface Decoded extends Size {
  image: ImageBitmap | HTMLImageElement
}

function scaled({ width, height }: Size, most = 1): Size {
  const scale = Math.min(most, pictureLimits.side / Math.max(width, height))
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) }
}

/** In an image element, an SVG runs no script and loads nothing. */
async function decodeSvg(bytes: Uint8Array): Promise<Decoded> {
  const image = new Image()
  image.src = await toDataUrl(new Blob([bytes.slice()], { type: 'image/svg+xml' }))
  await image.decode()
  return { image, ...scaled({ width: image.naturalWidth || 300, height: image.naturalHeight || 150 }, Infinity) }
}

/** The browser turns a photograph as its EXIF says, and rejects a file that ends early. */
async function decodeRaster(bytes: Uint8Array): Promise<Decoded> {
  const image = await createImageBitmap(new Blob([bytes.slice()]))
  return { image, ...scaled(image) }
}

function opaquePixels({ image, width, height }: Decoded): { pixels: ImageData; wasOpaque: boolean } {
  const canvas = new OffscreenCanvas(width, height)
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D
  pen.imageSmoothingQuality = 'high'
  pen.drawImage(image, 0, 0, width, height)
  if (image instanceof ImageBitmap) image.close()
  const pixels = pen.getImageData(0, 0, width, height)
  const backing = backingOf(pixels.data)
  if (!backing) return { pixels, wasOpaque: true }
  pen.globalCompositeOperation = 'destination-over'
  pen.fillStyle = backing
  pen.fillRect(0, 0, width, height)
  return { pixels: pen.getImageData(0, 0, width, height), wasOpaque: false }
}

/** A user's file as a picture for a slide. Throws a `Problem` that names the file. */
export async function readPicture({ name, bytes }: { name: string; bytes: Uint8Array }): Promise<Picture> {
  checkBytes(name, bytes.length, pictureLimits.bytes)
  const header = pictureHeader(bytes)
  if (!header) throw new Problem(bytes.length > 0 ? words.notPicture(name) : words.empty(name))
  if (header.format === 'foreign') throw new Problem(foreignPicture(name, header.name))
  const size = header.format === 'svg' ? undefined : header.size
  if (size && size.width * size.height > pictureLimits.pixels) throw new Problem(words.tooManyPixels(name, size))
  if (!size && header.format !== 'svg') throw new Problem(words.damaged(name))
  const decoded = await (size ? decodeRaster : decodeSvg)(bytes).catch(() => {
    throw new Problem(words.damaged(name))
  })

  const { width, height } = decoded
  const { pixels, wasOpaque } = opaquePixels(decoded)
  // A photograph is always written anew, which drops the place where it was taken. A PNG is kept unless that is costly.
  const encoded = await encode(pixels)
  const isIntact = header.format === 'png' && wasOpaque && size?.width === width && size.height === height
  const keeps = isIntact && bytes.length <= encoded.size * (encoded.type === 'image/png' ? 1 : 2)
  return { data: await toDataUrl(keeps ? new Blob([bytes.slice()], { type: 'image/png' }) : encoded), width, height }
}
