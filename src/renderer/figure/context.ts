import type { Job } from '@shared/engine/job'
import type { Phrase } from '@shared/phrase'
import type { Edit, Scene } from '@shared/scene/scene'
import type { Box } from './geometry'

export interface Answer<Input, Result> {
  /** The newest result in this slot. Until `fresh`, it answers an earlier question: `input`. */
  value?: Result
  input?: Input
  fresh: boolean
  done: boolean
  progress: number
  problem?: Phrase
}

/** Asks the workers, without waiting; the figure is drawn again when news comes. `slot` parts questions to one job. */
export type Ask = <Input, Result>(job: Job<Input, Result>, input: Input, slot?: string) => Answer<Input, Result>

/** What the pointer or the keyboard's focus rests on. */
export interface Attention {
  grip: string
  picked?: number
  dragging?: 'drag' | 'otherDrag'
}

export interface FigureContext<Settings = unknown> {
  scene: Scene
  settings: Settings
  /** The room between the title and the footer. */
  box: Box
  ask: Ask
  /** Edits the chapter's settings. */
  change(changes: Partial<Settings> | ((settings: Settings) => Partial<Settings>)): Edit
  /** Present in a window, absent in an export. */
  live?: {
    playing: boolean
    attention?: Attention
    /** Keeps the clock still, because the frames for this step have not come yet. */
    hold(): void
  }
}
