import type { Phrase } from '@shared/base/phrase'
import type { Limits } from '@shared/base/validators'
import type { Edit } from '@shared/document/scene'
import type { Ask } from '../engine/ask'

/** A change that takes time. Progress runs from 0 to 1. */
export interface Motion {
  seconds: number
  at(progress: number): Edit
}

interface Labelled {
  id: string
  label: Phrase
}

/** A typed number, with a slider unless `plain`. */
export interface NumberControl extends Labelled {
  type: 'number'
  value: number
  min: number
  max: number
  decimals: number
  /** The slider's step, which is the last decimal if left out. */
  step?: number
  /** The limits of a typed value, if they are wider than the slider's. */
  typed?: Limits
  scale?: 'log' | 'plain'
  unit?: string
  set(value: number): Edit
}

export interface ToggleControl extends Labelled {
  type: 'toggle'
  value: boolean
  set(value: boolean): Edit
}

export interface ChoiceControl extends Labelled {
  type: 'choice'
  options: { id: string; label: Phrase; edit: Edit }[]
  value: string
  /** Shows the options side by side or one above another, in place of a menu. */
  layout?: 'row' | 'list'
}

export interface TextControl extends Labelled {
  type: 'text'
  value: string
  /** What is wrong with the text, and where. Text that is wrong never reaches the scene. */
  check(typed: string): { message: Phrase; position?: number } | undefined
  /** Asks the workers about text that has passed `check`. If one of these jobs has a problem, the text is refused too. */
  probe?(typed: string, ask: Ask): void
  /** Whether text that has passed `check` may be only the start of what is meant. It then waits for Enter or a pause. */
  mayBeUnfinished?(typed: string): boolean
  /** What else taking text that has passed `check` would do. It then waits for Enter, or for a button with these words. */
  offer?(typed: string): Phrase | undefined
  set(typed: string): Edit
  /** Tidies up when a run of typing ends. */
  finish?: Edit
}

export interface NumberCell extends Labelled, Limits {
  value: number
  unit?: string
  set(value: number): Edit
}

/** A small grid of typed numbers, such as a matrix. */
export interface CellsControl extends Labelled {
  type: 'cells'
  rows: NumberCell[][]
  /** Whether each cell's label stands over it. */
  labelled?: boolean
  /** What has become of the numbers, if they are not used as they were typed. */
  note?: Phrase
  /**
   * For numbers that may pass through nonsense while they are typed one by one, as an axis does through zero. `set` takes
   * them all, and gives no edit for nonsense; the field then keeps them to itself, and shows `waiting`.
   */
  joint?: { set(values: number[]): Edit | undefined; waiting: Phrase }
  /** Takes a whole matrix that was pasted into any cell. Throws a `Problem` if it will not do. */
  paste?(text: string): Edit
}

export interface Button extends Labelled {
  /** A string is the id of one of the window's commands. */
  action: Edit | Motion | string
  /** Starts or stops the clock as well. */
  plays?: boolean
  primary?: boolean
  disabled?: boolean
  /** The key that presses it, such as `KeyA` for the letter A. */
  key?: string
}

export interface ButtonsControl {
  type: 'buttons'
  id: string
  buttons: Button[]
}

export type Control = NumberControl | ToggleControl | ChoiceControl | TextControl | CellsControl | ButtonsControl

/** Controls nest freely, and empty places are skipped. */
export type ControlList = Control | false | undefined | readonly ControlList[]

export const controlsIn = (list: ControlList): Control[] =>
  !list ? [] : 'type' in list ? [list] : list.flatMap(controlsIn)

/** A choice among the keys of `labels`. */
export function choice<Key extends string>(
  control: Labelled & Pick<ChoiceControl, 'layout'> & { value: Key },
  labels: Partial<Record<Key, Phrase>>,
  set: (key: Key) => Edit,
): ChoiceControl {
  const options = (Object.entries(labels) as [Key, Phrase][]).map(([id, label]) => ({ id, label, edit: set(id) }))
  return { type: 'choice', ...control, options }
}

export const buttons = (...list: Button[]): ButtonsControl => ({ type: 'buttons', id: list[0].id, buttons: list })

/** Moves a number steadily from one value to another. */
export const tween = (seconds: number, from: number, to: number, set: (value: number) => Edit): Motion => ({
  seconds,
  at: (progress) => set(progress === 1 ? to : from + (to - from) * progress),
})
