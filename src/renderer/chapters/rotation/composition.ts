import { clamp } from '@shared/base/numbers'
import { composed, type Move, moveMatrix } from '@shared/math/rotation-forms'
import type { Settings } from './settings'

export interface NumberedMove extends Move {
  /** Its place in the list as the user has it, from 1. */
  number: number
}

/** One order of the moves, as far as it has been made. */
function sequenceOf(moves: NumberedMove[], made: number) {
  // A mirror has no path within O(3), so it is a switch at the middle of its step.
  const stages = moves.map((move, i) => {
    const progress = clamp(made - i, 0, 1)
    return moveMatrix(move, move.mirror ? Math.round(progress) : progress)
  })
  const begun = moves.slice(0, Math.ceil(made))
  const names = begun.map(({ number, mirror }, i) => {
    const progress = made - i
    if (progress >= 1 || (mirror && progress >= 0.5)) return `Q_${number}`
    return mirror ? '' : `Q_${number}^{${Math.min(0.99, +progress.toFixed(2))}}`
  })
  return {
    matrix: composed(stages),
    tex: names.toReversed().join('') || 'I',
    /** The move that is under way or has just been made, until the list is finished. */
    current: made < moves.length ? begun.at(-1) : undefined,
    progress: made - begun.length + 1,
  }
}

export type Sequence = ReturnType<typeof sequenceOf>

/** The list in its own order and in reverse. */
export function compositionOf({ moves: list, made: given, selected }: Settings) {
  const moves = list.map((move, i): NumberedMove => ({ ...move, number: i + 1 }))
  const made = Math.min(given ?? Infinity, moves.length)
  return {
    moves,
    made,
    isFinished: made === moves.length,
    selected: Math.min(selected, moves.length - 1),
    listed: sequenceOf(moves, made),
    reversed: sequenceOf(moves.toReversed(), made),
  }
}

export type Composition = ReturnType<typeof compositionOf>

/** The settings with the selected move taken to another place in the list. */
export function reordered({ moves }: Settings, from: number, place: number): Partial<Settings> {
  const selected = clamp(place, 0, moves.length - 1)
  return { moves: moves.toSpliced(from, 1).toSpliced(selected, 0, moves[from]), selected }
}
