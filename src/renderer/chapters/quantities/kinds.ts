import type { Phrase } from '@shared/base/phrase'
import type { FigureContext } from '../../figure/context'

/** A quantity's value. Where the figure can only give bounds, so does this. */
export interface Known {
  value: number
  bounds?: { low: number; high: number }
}

/** Why a quantity has no value in this scene, in words that say what to do about it. */
export interface Unknown {
  unknown: Phrase
}

/** Something that a goal can ask of a scene. Its id is saved in lectures, so it never changes. */
export interface Quantity {
  id: string
  /** Plain text, without TeX. That of a yes-or-no quantity is a statement. */
  label: Phrase
  /** The opposite statement, for a goal that asks for no. */
  denial?: Phrase
  /** A symbol or a word, for a phone's strip of controls. */
  short: Phrase
  kind: 'number' | 'yes-no'
  unit?: '°'
  /** How far rounding may move the value, if that is more than 1e-9. */
  roundOff?: number
  /** Whether the figure with this id has the quantity. */
  appliesTo(figure: string, context: FigureContext): boolean
  /** Returns nothing while a job runs. The context's `ask` gives only final results for this very scene. */
  read(figure: string, context: FigureContext): Known | Unknown | number | boolean | undefined
}

export const inFigures =
  (...ids: string[]) =>
  (figure: string): boolean =>
    ids.includes(figure)
