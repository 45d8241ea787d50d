import type { GenericSchema } from 'valibot'
import type { Phrase } from '@shared/base/phrase'
import type { Edit, Scene } from '@shared/document/scene'
import type { FigureContext } from './context'
import type { ControlList, Motion } from './controls'
import type { Words } from './marks'
import type { Arrangement } from './panel'

/** How the scene's `step` runs while playing. */
export interface Clock {
  stepsPerSecond: number
  /** Playing stops here. */
  end?: number
  /** Playing waits here for results that are still to come. */
  ready?: number
}

/** Steps that a figure goes through in place, as the proof does. They take the place of its panels in a reveal order. */
export interface Steps {
  list: { id: string; name: Phrase }[]
  /** The place in `list` of the step on show. */
  current: number
  goTo(place: number): Edit
}

/**
 * What the numbers on show amount to. A figure assesses them once, and its finding, checks and captions all read that
 * assessment, so they cannot disagree.
 */
export interface Finding {
  /** The name of the case, such as `tie` or `collapsing`. It is `pending` until the numbers have come. */
  id: string
  /** The one claim that the figure makes. */
  headline: Words
  /** Why, in a plain sentence that leads the figure's explanation. */
  reason?: Phrase
}

/** The finding that `id` names, in a figure's table of its cases. */
export const findingIn = <Id extends string>(cases: Record<Id, Omit<Finding, 'id'>>, id: Id): Finding => ({
  id,
  ...cases[id],
})

/** What stands over one side of a comparison. */
export interface SideLabel {
  differences: Phrase[]
  finding?: Words
  failed?: boolean
}

export interface Side {
  figure: Figure
  /** This is called once the panels are drawn, when it is known whether their jobs have failed. */
  label(): SideLabel
}

/** A headline over panels. Making one is cheap: the work is in the functions, which run only for what is shown. */
export interface Figure {
  finding(): Finding
  /** The same panels for every scene of this figure, since saved scenes name them. */
  panels: Arrangement
  steps?: Steps
  /** The parameters, for the footer. */
  facts: (Words | false | undefined)[]
  /** A few plain sentences for the side panel and for screen readers, which must be true whatever the finding. */
  explanation: Phrase
  /** The clock is absent when nothing in the figure runs. */
  clock?: Clock
  /** Hands a result on to the next chapter that is opened. */
  leave?: Edit
  /**
   * Writes a result that was slow to compute into the scene, so that a saved scene reopens without that work. The window
   * applies it at once, with no step for Undo, so it must be absent once the scene has the result.
   */
  keep?: Edit
  /** Motions of this scene that are worth a video. */
  films?: (Motion & { label: Phrase })[]
  /** A comparison draws these, A and then B, each in the arrangement of its own `panels`. */
  sides?: Side[]
}

export interface Controls {
  /** The controls in view, of which there are at most five. */
  main: ControlList
  more?: ControlList
  /** The id of the control that stays at hand while presenting; the first, if left out. */
  key?: string
}

/** Something that may set one side of a comparison apart from the other. */
export interface Trait {
  id: string
  name: Phrase
  value: Phrase
  /** What is compared, if the value does not tell all. */
  key?: unknown
  /** Whether it reads as “name = value”. */
  isEquation?: boolean
  /** A minor trait is left out where the other side has no such trait at all. */
  isMinor?: boolean
  /** A secret is always listed, since leaving it out would tell that both sides are the same. */
  isSecret?: boolean
}

/** What a comparison needs to know beyond a chapter's controls, from which it reads its labels. */
export interface Comparing<Settings> {
  /** The panels to keep where not all fit, the most telling first. */
  telling: string[]
  /** The settings that A takes from B, apart from the view. */
  follow?(a: Settings, b: Settings): Partial<Settings>
  /** The ids of controls that only repeat what others say. */
  unlabelled?: string[]
  /** The settings that no control shows. */
  traits?(context: FigureContext<Settings>): (Trait | false)[]
}

/** Each folder in `chapters/` registers itself by exporting one of these as the default of its `index.ts`. */
export interface Chapter<Settings = unknown> {
  id: string
  /** Its place in the rail. From 1 to 10, it also gives the digit that opens the chapter. */
  order: number
  /** The key that opens a chapter that has no digit. */
  key?: string
  name: Phrase
  /** The schema must give every setting a default, so that older scenes open when a setting is added. */
  settings: GenericSchema<unknown, Settings>
  /** Names the figure, where it follows from the settings and is not chosen as a `view`. */
  variant?(settings: Settings): string | undefined
  /** The settings that hold once the slide's question is answered, for a chapter that can hide things by itself. */
  answered?: Partial<Settings>
  /** The settings that a figure's `keep` writes. They follow from the others, so they are no change to a slide. */
  results?: string[]
  /** Prepares the scene on arriving from another chapter. */
  enter?: Edit
  /**
   * For a clock whose running is work. Carries that work from `now` into the scene that Undo or Redo goes to.
   * `movesClock` tells that the change taken back was itself a move of the clock, such as Reset.
   */
  keepProgress?(now: Scene, movesClock: boolean): Edit
  /** Whether the clock starts by itself on arriving. */
  autoplay?: boolean
  comparing?: Comparing<Settings>
  figure(context: FigureContext<Settings>): Figure
  /** The context's `ask` only reads what the figure has asked for, so controls start no work. */
  controls(context: FigureContext<Settings>): Controls
}

export const defineChapter = <Settings>(chapter: Chapter<Settings>) => chapter
