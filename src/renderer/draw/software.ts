import { colourer } from './dot-colour'
import type { Cloud, Pass, Tile } from './passes'

// WebGL without a GPU spends microseconds on each point, which is a slide show. This draws the same dots directly.

const OPAQUE = 255 << 24

interface Sheet {
  pen: OffscreenCanvasRenderingContext2D
  image: ImageData
  depths: Float32Array
}

const sheets: Sheet[] = []

function blankSheet(index: number, width: number, height: number): Sheet {
  if (sheets[index]?.image.width !== width || sheets[index].image.height !== height) {
    const pen = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D
    sheets[index] = { pen, image: new ImageData(width, height), depths: new Float32Array(width * height) }
  }
  sheets[index].image.data.fill(0)
  sheets[index].depths.fill(-Infinity)
  return sheets[index]
}

/** `colour`, covering part of a pixel that holds `under`. */
function over(colour: number, cover: number, under: number): number {
  const alpha = cover + ((under >>> 24) / 255) * (1 - cover)
  const own = ((256 * cover) / alpha) | 0
  // Red and blue are mixed in one multiplication.
  const outer = ((Math.imul(colour & 0xff00ff, own) + Math.imul(under & 0xff00ff, 256 - own)) >>> 8) & 0xff00ff
  const green = (((colour & 0xff00) * own + (under & 0xff00) * (256 - own)) >>> 8) & 0xff00
  return outer | green | ((255 * alpha + 0.5) << 24)
}

function drawPass({ image: { width, height, data }, depths }: Sheet, pass: Pass): void {
  const pixels = new Int32Array(data.buffer)
  const colourOf = colourer(pass)
  const {
    from,
    to,
    weights: [before, after],
  } = pass.positions
  const [[ax, ay, az], [bx, by, bz], [cx, cy, cz]] = pass.toView
  const {
    origin: [originX, originY],
    unit,
    radius,
  } = pass

  for (let at = 0; at < from.length; at += 3) {
    const p = before * from[at] + after * to[at]
    const q = before * from[at + 1] + after * to[at + 1]
    const r = before * from[at + 2] + after * to[at + 2]
    // x and y are counted from the centre of the first pixel.
    const x = originX + unit * (ax * p + ay * q + az * r) - 0.5
    const y = originY - unit * (bx * p + by * q + bz * r) - 0.5
    const depth = Math.fround(cx * p + cy * q + cz * r)
    const rim = radius * Math.min(1.3, Math.max(0.7, 1 + 0.07 * depth)) + 0.5
    const reach = rim - 0.2
    const solid = rim > 1 ? (rim - 1) * (rim - 1) : -1
    if (!(x > -reach && x < width + reach && y > -reach && y < height + reach)) continue
    const left = Math.max(0, Math.ceil(x - reach)) | 0
    const right = Math.min(width - 1, Math.floor(x + reach)) | 0
    const bottom = Math.min(height - 1, Math.floor(y + reach)) | 0
    // Most dots of a large cloud are hidden, and never need their colour.
    let colour = -1

    for (let row = Math.max(0, Math.ceil(y - reach)) | 0; row <= bottom; row++)
      for (let column = left, pixel = row * width + left; column <= right; column++, pixel++) {
        if (depth < depths[pixel]) continue
        const squared = (column - x) * (column - x) + (row - y) * (row - y)
        if (squared > reach * reach) continue
        if (colour < 0) colour = colourOf(at / 3)
        pixels[pixel] = squared <= solid ? colour | OPAQUE : over(colour, rim - Math.sqrt(squared), pixels[pixel])
        depths[pixel] = depth
      }
  }
}

export function drawInSoftware(clouds: Cloud[]): Tile[] {
  sheets.splice(clouds.length)
  return clouds.map(({ target, passes }, i) => {
    const sheet = blankSheet(i, target.width, target.height)
    for (const pass of passes) drawPass(sheet, pass)
    sheet.pen.putImageData(sheet.image, 0, 0)
    return { image: sheet.pen.canvas, source: { ...target, x: 0, y: 0 }, target }
  })
}
