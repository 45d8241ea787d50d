import type { Edit, Scene } from '@shared/document/scene'
import type { Ask } from '../engine/ask'

/** What the pointer or the keyboard's focus rests on. */
export interface Hover {
  grip: string
  picked?: number
  dragging?: 'drag' | 'otherDrag'
}

export interface FigureContext<Settings = unknown> {
  scene: Scene
  settings: Settings
  ask: Ask
  /** Whether a panel is on show, for panels that share a job whose work depends on that. */
  shows(panel: string): boolean
  /** Edits the chapter's settings. */
  change(changes: Partial<Settings> | ((settings: Settings) => Partial<Settings>)): Edit
  /** The window's state, which is absent in an export. */
  live?: {
    playing: boolean
    hover?: Hover
    /** Keeps the clock still, because the frames for this step have not come yet. */
    hold(): void
  }
}
