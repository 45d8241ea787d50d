import type { Language } from '@shared/base/phrase'
import type { Slide } from '@shared/document/lecture'
import { publicTitle } from '../lecture/slide-titles'
import { words } from './words'

/** What a page is called in the contents, and over a slide that has no headline. It never gives an answer away. */
export const pageTitle = (slide: Slide, place: number, language: Language): string =>
  publicTitle(slide, language).trim() || words.page(place + 1)[language]
