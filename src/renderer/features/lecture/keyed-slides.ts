import type { Slide } from '@shared/document/lecture'

export interface KeyedSlide {
  slide: Slide
  key: number
}

let keys = 0

/** Gives each slide a key for a list, which follows it when it moves and when it alone is edited. */
export function withKeys(slides: readonly Slide[], before: readonly KeyedSlide[] = []): KeyedSlide[] {
  const gone = new Map(before.map((keyed) => [keyed.slide, keyed]))
  const found = slides.map((slide) => {
    const keyed = gone.get(slide)
    gone.delete(slide)
    return keyed
  })
  const isEdit = gone.size === 1 && slides.length === before.length
  return found.map(
    (keyed, i) => keyed ?? { slide: slides[i], key: isEdit && gone.has(before[i].slide) ? before[i].key : keys++ },
  )
}
