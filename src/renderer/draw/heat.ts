import type { HeatMark } from '../figure/marks'
import { channelsOf, signedInks, type Theme } from '../figure/theme'

/** One pixel for each value of a heat map. */
export function heatImage({ values, columns }: HeatMark, theme: Theme): OffscreenCanvas {
  const image = new ImageData(columns, values.length / columns)
  const [zero, negative, positive] = [theme.panel, signedInks.negative, signedInks.positive].map(channelsOf)
  for (const [i, value] of values.entries()) {
    const [end, strength] = [value < 0 ? negative : positive, Math.min(1, Math.abs(value))]
    for (let channel = 0; channel < 3; channel++)
      image.data[4 * i + channel] = zero[channel] + strength * (end[channel] - zero[channel])
    image.data[4 * i + 3] = 255
  }
  const canvas = new OffscreenCanvas(image.width, image.height)
  canvas.getContext('2d')?.putImageData(image, 0, 0)
  return canvas
}
