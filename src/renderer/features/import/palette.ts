/** Pixels as indices into at most 256 colours. Each row starts with a zero, which PNG reads as "no filter". */
export interface Indexed {
  /** Red, green and blue of each colour. */
  palette: Uint8Array
  rows: Uint8Array<ArrayBuffer>
}

const PALETTE_SIZE = 256
/** A picture with more colours than this is a photograph. */
const MOST_COLOURS = 24_000
const TABLE_BITS = 16
/** The mean squared distance, over all but the ground's pixels, up to which no band shows in a gradient. */
const TOLERANCE = 6

/** A hash table of opaque colours. A `Map` takes several times as long over the eight million pixels of a 4K page. */
class Histogram {
  readonly colours = new Int32Array(1 << TABLE_BITS)
  readonly counts = new Uint32Array(1 << TABLE_BITS)
  readonly slots: number[] = []

  slotOf(colour: number): number {
    let slot = Math.imul(colour, 0x9e3779b1) >>> (32 - TABLE_BITS)
    while (this.counts[slot] > 0 && this.colours[slot] !== colour) slot = (slot + 1) % this.counts.length
    return slot
  }

  add(colour: number, count: number): void {
    const slot = this.slotOf(colour)
    if (this.counts[slot] === 0) this.slots.push(slot)
    this.colours[slot] = colour
    this.counts[slot] += count
  }
}

function histogramOf(pixels: Int32Array): Histogram | undefined {
  const histogram = new Histogram()
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const colour = pixels[start]
    while (end < pixels.length && pixels[end] === colour) end++
    histogram.add(colour, end - start)
    if (histogram.slots.length > MOST_COLOURS) return undefined
  }
  return histogram
}

const channel = (colour: number, index: number) => (colour >> (8 * index)) & 0xff

const squaredDistance = (a: number, b: number) =>
  (channel(a, 0) - channel(b, 0)) ** 2 + (channel(a, 1) - channel(b, 1)) ** 2 + (channel(a, 2) - channel(b, 2)) ** 2

/** Takes the colour whose pixels are served worst, again and again. So flat areas keep their exact colours. */
function choosePalette({ colours, counts, slots }: Histogram) {
  const palette: number[] = []
  const indices = new Uint8Array(colours.length)
  const distances = new Float64Array(slots.length).fill(Infinity)
  const ground = slots.reduce((a, b) => (counts[b] > counts[a] ? b : a))
  let [next, error] = [ground, Infinity]
  while (error > 0 && palette.length < PALETTE_SIZE) {
    const colour = colours[next]
    let worst = (error = 0)
    for (let i = 0; i < slots.length; i++) {
      const distance = squaredDistance(colours[slots[i]], colour)
      if (distance < distances[i]) {
        distances[i] = distance
        indices[slots[i]] = palette.length
      }
      const cost = distances[i] * counts[slots[i]]
      error += cost
      if (cost > worst) [worst, next] = [cost, slots[i]]
    }
    palette.push(colour)
  }
  const inked = slots.reduce((sum, slot) => sum + counts[slot], -counts[ground])
  return error <= TOLERANCE * inked ? { palette, indices } : undefined
}

/** Reduces an opaque picture to a palette, if that would not show. Text and line art qualify, and photographs do not. */
export function toIndexed(rgba: Uint8ClampedArray, width: number): Indexed | undefined {
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4)
  const histogram = histogramOf(pixels)
  const chosen = histogram && choosePalette(histogram)
  if (!histogram || !chosen) return undefined
  const rows = new Uint8Array(pixels.length + pixels.length / width)
  let [colour, index] = [~pixels[0], 0]
  for (let from = 0, to = 1; from < pixels.length; to++)
    for (const end = from + width; from < end; from++) {
      if (pixels[from] !== colour) index = chosen.indices[histogram.slotOf((colour = pixels[from]))]
      rows[to++] = index
    }
  return { palette: Uint8Array.from(chosen.palette.flatMap((each) => [0, 1, 2].map((i) => channel(each, i)))), rows }
}
