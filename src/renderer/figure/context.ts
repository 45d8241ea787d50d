import type { Edit, Scene } from '@shared/document/scene'
import type { Ask } from '../engine/ask'
import type { Box } from './geometry'

/** What the pointer or the keyboard's focus rests on. */
export interface Hover {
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
    hover?: Hover
    /** Keeps the clock still, because the frames for this step have not come yet. */
    hold(): void
  }
}
