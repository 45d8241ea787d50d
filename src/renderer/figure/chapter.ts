import type { GenericSchema } from 'valibot'
import type { Phrase } from '@shared/base/phrase'
import type { Edit } from '@shared/document/scene'
import type { FigureContext } from './context'
import type { ControlList, Motion } from './controls'
import type { Marks, Words } from './marks'

/** Plotted numbers, for CSV. */
export interface Table {
  name: string
  columns: string[]
  rows: (number | string)[][]
}

/** How the scene's `step` runs while playing. */
export interface Clock {
  stepsPerSecond: number
  /** Playing stops here. */
  end?: number
  /** Playing waits here for results that are still to come. */
  ready?: number
}

export interface Figure {
  /** The one claim that the figure makes. */
  title: Words
  marks: Marks
  /** The parameters, for the footer. */
  facts: (Words | false | undefined)[]
  /** A few plain sentences for the side panel and for screen readers. */
  explanation: Phrase
  tables?: (Table | undefined)[]
  /** Absent when nothing in the figure runs. */
  clock?: Clock
  /** Hands a result on to the next chapter that is opened. */
  leave?: Edit
  /** Motions of this scene that are worth a video. */
  films?: (Motion & { label: Phrase })[]
}

export interface Controls {
  /** The controls in view, of which there are at most five. */
  main: ControlList
  more?: ControlList
  /** The id of the control that stays at hand while presenting; the first, if left out. */
  key?: string
}

/** Each folder in `chapters/` registers itself by exporting one of these as the default of its `index.ts`. */
export interface Chapter<Settings = unknown> {
  id: string
  order: number
  name: Phrase
  /** Must give every setting a default, so that older scenes open when a setting is added. */
  settings: GenericSchema<unknown, Settings>
  /** Prepares the scene on arriving from another chapter. */
  enter?: Edit
  /** Whether the clock starts by itself on arriving. */
  autoplay?: boolean
  figure(context: FigureContext<Settings>): Figure
  controls(context: FigureContext<Settings>): Controls
}

export const defineChapter = <Settings>(chapter: Chapter<Settings>) => chapter
