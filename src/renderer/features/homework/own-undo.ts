import { keyOf } from '../common/command'

const UNDO_KEYS = ['Mod+KeyZ', 'Mod+Shift+KeyZ', 'Mod+KeyY']

/** Answers are not in the scene's history, so in their boxes Undo is left to the browser. */
export function keepOwnUndo(event: KeyboardEvent): void {
  if (UNDO_KEYS.includes(keyOf(event))) event.stopPropagation()
}
