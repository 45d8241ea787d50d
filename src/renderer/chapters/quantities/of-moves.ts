import { angleApart, isSameAngle, type Move, moveMatrix, moveOf } from '@shared/math/rotation-forms'
import { inFigures, type Quantity, type Unknown } from './kinds'
import { type Composition, compositionOf } from '../rotation/composition'
import type { Settings } from '../rotation/settings'

const unfinished = { unknown: { en: 'Play the moves to their end first.', zh: '请先把所有变换播放完。' } }
const notTwo = { unknown: { en: 'Use exactly two moves.', zh: '请恰好使用两个变换。' } }

export function finishedComposition(settings: Settings): Composition | Unknown {
  const composition = compositionOf(settings)
  return composition.isFinished ? composition : unfinished
}

const ofMoves = (read: (composition: Composition) => ReturnType<Quantity['read']>) => ({
  appliesTo: inFigures('rotation/compose'),
  read(_: string, { settings }: { settings: unknown }) {
    const composition = finishedComposition(settings as Settings)
    return 'unknown' in composition ? composition : read(composition)
  },
})

/** The most degrees by which a move turns any direction. A mirror turns its normal right round. */
const reachOf = (move: Move) => (move.mirror ? 180 : moveOf(moveMatrix(move)).angle)

const angle = { kind: 'number', unit: '°', roundOff: 1e-6 } as const

export const moveQuantities: Quantity[] = [
  {
    id: 'commute',
    label: { en: 'Q₂Q₁ = Q₁Q₂', zh: 'Q₂Q₁ = Q₁Q₂' },
    denial: { en: 'Q₂Q₁ ≠ Q₁Q₂', zh: 'Q₂Q₁ ≠ Q₁Q₂' },
    short: { en: 'Q₂Q₁ = Q₁Q₂', zh: 'Q₂Q₁ = Q₁Q₂' },
    kind: 'yes-no',
    // With more moves, the list Q₁, Q₂, Q₁ would read the same backwards without commuting.
    ...ofMoves(({ moves, listed, reversed }) =>
      moves.length === 2 ? isSameAngle(angleApart(listed.matrix, reversed.matrix), 0) : notTwo,
    ),
  },
  {
    id: 'smallest-move',
    label: { en: 'The smallest move', zh: '最小变换的转角' },
    short: { en: 'least move', zh: '最小转角' },
    ...angle,
    ...ofMoves(({ moves }) => Math.min(...moves.map(reachOf))),
  },
  {
    id: 'composed-angle',
    label: { en: 'The product’s angle', zh: '乘积的转角' },
    short: { en: 'angle', zh: '转角' },
    ...angle,
    ...ofMoves(({ listed }) => moveOf(listed.matrix).angle),
  },
]
