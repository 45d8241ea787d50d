import { fixed } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { readout } from '@shared/base/readout'
import { scale, unit, type Vector } from '@shared/math/points'
import { isSameAngle, type Move } from '@shared/math/rotation-forms'
import { signed } from '../../figure/charts/format'

/** An angle loses the rounding that a conversion leaves in it, and never reads as a whole number that it is not. */
function angleDigits(angle: number): string {
  const clean = +angle.toFixed(7)
  return readout(Number.isInteger(1000 * clean) ? clean : clean * (1 + 1e-11), 0)
}

export const angleText = (angle: number): string => `${signed(angleDigits(angle))}°`
export const angleTex = (angle: number): string => `${angleDigits(angle)}^\\circ`

/** A direction in whole numbers where it has them, as (1, 1, −1), and otherwise as a unit vector. */
export function directionText(axis: Vector): string {
  const stretched = scale(axis, 1 / Math.max(...axis.map(Math.abs)))
  const isWhole = stretched.every((entry) => Math.abs(entry - Math.round(entry)) < 1e-9)
  const entries = isWhole ? stretched.map((entry) => fixed(entry, 0)) : unit(axis).map((entry) => fixed(entry, 2))
  return `(${entries.map(signed).join(', ')})`
}

export type MoveKind = 'identity' | 'turn' | 'mirror' | 'inversion' | 'turnedMirror'

export function kindOfMove({ angle, mirror }: Move): MoveKind {
  if (isSameAngle(angle, 0)) return mirror ? 'mirror' : 'identity'
  return !mirror ? 'turn' : isSameAngle(angle, 180) ? 'inversion' : 'turnedMirror'
}

/** What a move does, in a few words. */
export function moveWords(move: Move): Phrase {
  const [angle, axis] = [angleText(move.angle), directionText(move.axis)]
  return {
    identity: { en: 'no move at all', zh: '完全不动' },
    turn: { en: `${angle} about ${axis}`, zh: `绕 ${axis} 转 ${angle}` },
    mirror: { en: `mirror normal to ${axis}`, zh: `法向为 ${axis} 的镜像` },
    inversion: { en: 'through the origin', zh: '关于原点的反演' },
    turnedMirror: { en: `${angle} about ${axis}, mirrored`, zh: `绕 ${axis} 转 ${angle} 再镜像` },
  }[kindOfMove(move)]
}

export function movesWords(moves: Move[]): Phrase {
  const each = moves.map(moveWords)
  return { en: each.map(({ en }) => en).join('; '), zh: each.map(({ zh }) => zh).join('；') }
}
