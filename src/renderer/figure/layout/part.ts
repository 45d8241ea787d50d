import type { Phrase } from '@shared/base/phrase'
import type { Box } from '../geometry'
import type { Marks } from '../marks'
import type { Placed } from '../place'

/** A panel, the headline, the footer, or the lecturer's text, picture or question, with its marks in its own units. */
export interface Part {
  /** No two parts of a page share this. */
  id: string
  name: Phrase
  /** The id of the panel that it draws, if it draws one. */
  panel?: string
  /** Where it lies, in figure units. */
  box: Box
  marks: Marks
  zoom: number
}

/** A part with its words set, in figure units. */
export interface Layer extends Pick<Part, 'id' | 'name'> {
  marks: Placed[]
}
