import { Problem } from '@shared/base/problem'
import { lectureLimits, type Slide } from '@shared/document/lecture'
import { words } from './words'

/** A file holds a string this long only once, however many slides have it. */
const SHARED_LENGTH = 30_000
/** More than a file's indentation adds to a slide. */
const SLACK_BYTES = 2000

/** Counts a lecture as it grows, and throws a `Problem` as soon as it would pass a limit. */
export class Room {
  private slides = 0
  private bytes = 0
  private readonly counted = new Set<string>()

  constructor(present: readonly Slide[] = []) {
    this.count(present)
  }

  /** Refuses slides before any work is spent on them. */
  expect(more: number): void {
    if (this.slides + more > lectureLimits.slides) throw new Problem(words.tooManySlides(this.slides + more))
  }

  take(slides: readonly Slide[]): void {
    this.expect(slides.length)
    this.count(slides)
    if (this.bytes > lectureLimits.megabytes * 2 ** 20) throw new Problem(words.tooLarge)
  }

  private count(slides: readonly Slide[]): void {
    const rest = JSON.stringify(slides, (_, value: unknown) => {
      if (typeof value !== 'string' || value.length < SHARED_LENGTH) return value
      if (!this.counted.has(value)) this.bytes += value.length
      this.counted.add(value)
      return ''
    })
    this.slides += slides.length
    this.bytes += new TextEncoder().encode(rest).length + SLACK_BYTES * slides.length
  }
}
