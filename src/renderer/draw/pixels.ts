import type { PixelsMark } from '../figure/marks'

const bitmaps = new WeakMap<Uint8Array, OffscreenCanvas>()

function bitmapOf({ values, columns, channels }: PixelsMark): OffscreenCanvas {
  const known = bitmaps.get(values)
  if (known) return known
  const image = new ImageData(columns, values.length / channels / columns)
  image.data.fill(255)
  for (let pixel = 0; pixel * channels < values.length; pixel++)
    for (let channel = 0; channel < 3; channel++)
      image.data[4 * pixel + channel] = values[channels * pixel + (channel % channels)]
  const canvas = new OffscreenCanvas(image.width, image.height)
  canvas.getContext('2d')?.putImageData(image, 0, 0)
  bitmaps.set(values, canvas)
  return canvas
}

/** From this many device pixels to one of the picture's, they are drawn as squares. Smaller ones would be uneven. */
const SQUARE_FROM = 3

export function paintPixels(pen: CanvasDrawImage & CanvasImageSmoothing, mark: PixelsMark, scale: number): void {
  const { x, y, width, height } = mark.box
  pen.imageSmoothingEnabled = scale * width < SQUARE_FROM * mark.columns
  pen.drawImage(bitmapOf(mark), x, y, width, height)
}

/** The picture at the size that it has in a PNG, since programs that show SVG differ in how they enlarge one. */
export function enlargedPixels(mark: PixelsMark, scale: number): OffscreenCanvas {
  const [width, height] = [mark.box.width, mark.box.height].map((side) => Math.max(1, Math.round(scale * side)))
  const canvas = new OffscreenCanvas(width, height)
  const pen = canvas.getContext('2d')
  if (pen) paintPixels(pen, { ...mark, box: { x: 0, y: 0, width, height } }, 1)
  return canvas
}
