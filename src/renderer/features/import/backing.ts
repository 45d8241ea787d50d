/** Lightness runs from 0 to 255. Ink lighter than this is lost on white. */
const LIGHT = 200
const DARK = 90
const DARK_BACKING = '#11141d'

/**
 * The colour to put behind a picture with transparent parts, so that it reads the same in both themes: white, unless
 * it was drawn for a dark page. An opaque picture needs none.
 */
export function backingOf(rgba: Uint8ClampedArray): string | undefined {
  let [clear, light, dark, ink] = [0, 0, 0, 0]
  for (let i = 0; i < rgba.length; i += 4) {
    const alpha = rgba[i + 3]
    const lightness = 0.3 * rgba[i] + 0.59 * rgba[i + 1] + 0.11 * rgba[i + 2]
    clear += 255 - alpha
    ink += alpha
    if (lightness > LIGHT) light += alpha
    else if (lightness < DARK) dark += alpha
  }
  if (clear === 0) return undefined
  // Light areas beside dark ink are fills, such as the ground of a plot whose labels lie outside it.
  return light > ink / 5 && dark < light / 100 && clear > ink ? DARK_BACKING : '#fff'
}
