import { decode } from 'fast-png'

export function picture(bytes) {
  const { width, height, data, channels } = decode(bytes)
  const at = (x, y) => {
    const start = channels * (Math.floor(y) * width + Math.floor(x))
    return [data[start], data[start + 1], data[start + 2], channels === 4 ? data[start + 3] : 255]
  }

  /** The share of a box's pixels that pass a test. */
  function shareOf(passes, box = { x: 0, y: 0, width, height }) {
    let count = 0
    for (let y = box.y; y < box.y + box.height; y++)
      for (let x = box.x; x < box.x + box.width; x++) count += +passes(at(x, y), x, y)
    return count / (Math.ceil(box.width) * Math.ceil(box.height))
  }
  return { width, height, at, shareOf }
}

export const isColourful = ([r, g, b]) => Math.max(r, g, b) - Math.min(r, g, b) > 40
export const isDark = ([r, g, b, a]) => a > 128 && r + g + b < 330
