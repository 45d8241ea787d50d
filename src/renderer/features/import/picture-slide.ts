import { lectureLimits, type Slide } from '@shared/document/lecture'
import { newSlide } from '@shared/document/new-slide'
import type { Picture } from '@shared/document/picture'
import { choose } from '../../chapters/panel-edits'
import { standalone } from '../../chapters/scene-figure'

/** Cuts text to a length, and never within a character. */
export const shortened = (text: string, longest: number): string =>
  text.length > longest ? `${text.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, '')}…` : text

export const stemOf = (name: string): string => name.replace(/^.*\/|\.\w+$/g, '')

/** A slide that is all picture. Its title is for the strip alone. */
export function pictureSlide(picture: Picture, title: string): Slide {
  const slide = newSlide({ layout: 'picture', text: '', picture })
  return {
    ...slide,
    title: shortened(title, lectureLimits.title),
    scene: standalone(choose({ headline: false })(slide.scene)),
  }
}
