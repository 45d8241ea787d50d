import type { Size } from '../figure/geometry'

export interface Bitmap extends Size {
  close(): void
}

/** A picture's data URL, and the pixels that it is to cover. */
export interface Wanted extends Size {
  data: string
}

interface Entry<Image> extends Wanted {
  /** Absent until it is decoded, and for good if the data is damaged. */
  image?: Image
  decoding?: Promise<void>
  /** How many callers are waiting to paint it. */
  holds: number
}

/** A picture that glides or is resized asks for a new size at every frame. */
const MOST_DECODING = 2
const MOST_SIZES = 4

const bytesOf = ({ data, width, height }: Wanted) => 4 * width * height + data.length

/** Decoded pictures, each at the sizes that it is drawn. The least recently used go once they pass `budget` bytes. */
export class BitmapCache<Image extends Bitmap> {
  /** The key is the data itself, so copies of a picture meet. An engine hashes a string once, and keeps the hash. */
  private readonly sizes = new Map<string, Entry<Image>[]>()
  /** The oldest is first. */
  private readonly used = new Set<Entry<Image>>()
  private bytes = 0

  constructor(
    private readonly decode: (wanted: Wanted) => Promise<Image | undefined>,
    private readonly budget: number,
    /** Whether an image must stay, however old. */
    private readonly isSpared: (image: Image) => boolean = () => false,
  ) {}

  /** Returns nothing if all are ready. Otherwise, ask again when the promise resolves: none is evicted until then. */
  load(wanted: Wanted[]): Promise<void> | undefined {
    const entries = wanted.map((each) => this.entryFor(each))
    const waits = entries.flatMap(({ decoding }) => decoding ?? [])
    if (waits.length === 0) return undefined
    for (const entry of entries) entry.holds++
    return Promise.all(waits).then(() => {
      // The caller paints before this task ends.
      setTimeout(() => entries.forEach((entry) => entry.holds--))
    })
  }

  /** The smallest image that is wide enough, or else the widest. */
  nearest(data: string, width: number): Image | undefined {
    const ready = (this.sizes.get(data) ?? []).filter(({ image }) => image).sort((a, b) => a.width - b.width)
    return (ready.find((entry) => entry.width >= width) ?? ready.at(-1))?.image
  }

  isDamaged(data: string): boolean {
    return !!this.sizes.get(data)?.every(({ image, decoding }) => !image && !decoding)
  }

  private entryFor(wanted: Wanted): Entry<Image> {
    const sizes = this.sizes.get(wanted.data) ?? []
    const busy = sizes.filter(({ decoding }) => decoding)
    const entry =
      sizes.find(({ width, height }) => width === wanted.width && height === wanted.height) ??
      (busy.length >= MOST_DECODING ? busy[0] : this.start(wanted, sizes))
    this.used.delete(entry)
    this.used.add(entry)
    return entry
  }

  private start(wanted: Wanted, others: Entry<Image>[]): Entry<Image> {
    const entry: Entry<Image> = { ...wanted, holds: 0 }
    this.sizes.set(wanted.data, [...others, entry])
    entry.decoding = this.decode(wanted)
      .catch(() => undefined)
      .then((image) => {
        entry.image = image
        entry.decoding = undefined
        this.bytes += bytesOf(entry)
        this.trim()
      })
    return entry
  }

  private trim(): void {
    for (const entry of this.used) {
      if (entry.holds > 0 || entry.decoding || (entry.image && this.isSpared(entry.image))) continue
      const others = (this.sizes.get(entry.data) ?? []).filter((other) => other !== entry)
      if (this.bytes <= this.budget && others.length < MOST_SIZES) continue
      if (others.length > 0) this.sizes.set(entry.data, others)
      else this.sizes.delete(entry.data)
      this.used.delete(entry)
      this.bytes -= bytesOf(entry)
      entry.image?.close()
    }
  }
}
