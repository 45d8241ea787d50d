import { angleApart, angleOfPlanes, isSameAngle, moveOf } from '@shared/math/rotation-forms'
import { type Finding, findingIn } from '../../figure/chapter'
import type { Composition } from './composition'
import { angleText, kindOfMove } from './move-words'

export const isTwoMirrors = ({ moves }: Composition): boolean =>
  moves.length === 2 && moves.every((move) => kindOfMove(move) === 'mirror')

function mirrorsFinding({ moves: [first, second], listed }: Composition): Finding {
  const meeting = angleOfPlanes(first.axis, second.axis)
  const [between, turn] = [angleText(meeting), angleText(moveOf(listed.matrix).angle)]
  const cases = {
    cancel: {
      headline: { en: 'The same mirror twice leaves every point in place', zh: '同一面镜子用两次，每个点都回到原位' },
    },
    twoMirrors: {
      headline: {
        en: `Two mirrors that meet at ${between} make a turn by ${turn}`,
        zh: `夹角为 ${between} 的两面镜子，合成 ${turn} 的转动`,
      },
      reason: {
        en: 'The turn is about the line where they meet, by twice their angle. The other order undoes it.',
        zh: '转轴是两个镜面的交线，转角是夹角的两倍。相反的次序恰好把它抵消。',
      },
    },
  }
  return findingIn(cases, isSameAngle(2 * meeting, 0) ? 'cancel' : 'twoMirrors')
}

export function composeFinding(composition: Composition): Finding {
  const { moves, isFinished, listed, reversed } = composition
  if (!isFinished)
    return {
      id: 'underWay',
      headline: { en: 'Move by move, the product stays orthogonal', zh: '一步接一步，乘积始终是正交的' },
    }
  if (isTwoMirrors(composition)) return mirrorsFinding(composition)
  const apart = angleApart(listed.matrix, reversed.matrix)
  const cases = {
    single: {
      headline: { en: 'One move has only one order: add another', zh: '一个变换只有一种次序：再添加一个试试' },
    },
    same: {
      headline: { en: 'These moves give the same $Q$ forwards and backwards', zh: '这些变换正序与倒序得到同一个 $Q$' },
    },
    differ: {
      headline: {
        en: `Order matters: the two products lie ${angleText(apart)} apart, and tie in loss`,
        zh: `次序有影响：两个乘积相差 ${angleText(apart)}，损失却相同`,
      },
    },
  }
  return findingIn(cases, moves.length === 1 ? 'single' : isSameAngle(apart, 0) ? 'same' : 'differ')
}
