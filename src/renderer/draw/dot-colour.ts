import { categoryInks, channelsOf, signedInks } from '../figure/theme'
import type { Pass } from './passes'

// These colours match the shader's in dot-material.ts; an end-to-end test compares the two pixel by pixel.

const [negative, positive, ...categories] = [signedInks.negative, signedInks.positive, ...categoryInks].map((ink) =>
  channelsOf(ink).map((channel) => channel / 255),
)

/** Packs a colour in ImageData's order of bytes, without the alpha. */
const packed = (r: number, g: number, b: number) => (255 * r + 0.5) | ((255 * g + 0.5) << 8) | ((255 * b + 0.5) << 16)
const encoded = (light: number) => (light > 0 ? (light < 1 ? Math.sqrt(light) : 1) : 0)

function directionColour(x: number, y: number, z: number): number {
  const shrink = 1 / Math.sqrt(x * x + y * y + z * z + 1e-12)
  const chroma = (0.185 * shrink) / Math.sqrt((x * x + y * y) * shrink * shrink + 0.2)
  const lightness = 0.72 + 0.09 * z * shrink
  let long = lightness + chroma * (0.3963 * x + 0.2158 * y)
  let medium = lightness - chroma * (0.1056 * x + 0.0639 * y)
  let short = lightness - chroma * (0.0895 * x + 1.2915 * y)
  long *= long * long
  medium *= medium * medium
  short *= short * short
  return packed(
    encoded(4.0767 * long - 3.3077 * medium + 0.231 * short),
    encoded(-1.2684 * long + 2.6098 * medium - 0.3413 * short),
    encoded(-0.0042 * long - 0.7034 * medium + 1.7076 * short),
  )
}

/** The colour of each dot, by its index. */
export function colourer({ paint, ink: [r, g, b] }: Pass): (index: number) => number {
  switch (paint.by) {
    case 'direction': {
      const {
        from,
        to,
        weights: [p, q],
      } = paint.of
      return (i) =>
        directionColour(
          p * from[3 * i] + q * to[3 * i],
          p * from[3 * i + 1] + q * to[3 * i + 1],
          p * from[3 * i + 2] + q * to[3 * i + 2],
        )
    }
    case 'value':
      return (i) => {
        const end = paint.values[i] < 0 ? negative : positive
        const share = Math.min(Math.abs(paint.values[i]) / paint.extent, 1)
        return packed(r + share * (end[0] - r), g + share * (end[1] - g), b + share * (end[2] - b))
      }
    case 'category':
      return (i) => {
        const ink = categories[paint.values[i] % categories.length]
        return packed(ink[0], ink[1], ink[2])
      }
    case 'ink':
      return () => packed(r, g, b)
  }
}
