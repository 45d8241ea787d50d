import { fixed } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { corner } from '@shared/math/matrix'
import { unit } from '@shared/math/points'
import { isGimbalLock, quaternionOf, rotationPart } from '@shared/math/rotation-forms'
import { matrixMarks } from '../../figure/charts/matrix'
import { right } from '../../figure/geometry'
import { line, type Marks, math, text } from '../../figure/marks'
import { atLeast, NARROW, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { chosenMove, chosenQ } from './chosen-q'
import { angleTex } from './move-words'
import { chosenEulerAngles, formNames } from './q-forms'
import type { Context } from './settings'

const HEIGHT = 412

const noted = ({ en, zh }: Phrase, note: Phrase): Phrase => ({ en: `${en} ${note.en}`, zh: zh + note.zh })

/** One Q, written in four ways. */
export function formsPanel(context: Context): Panel {
  const [q, move, euler] = [chosenQ(context.scene), chosenMove(context), chosenEulerAngles(context)]
  const { angle, mirror } = move
  const [axis, quaternion] = [unit(move.axis), quaternionOf(rotationPart(q))]
  const [w, ...imaginary] = quaternion.map((part) => fixed(part, 2))
  const written: [Phrase, string][] = [
    [
      mirror
        ? noted(formNames.axis, { en: 'of the turn before the mirror', zh: '（镜像之前的转动）' })
        : formNames.axis,
      `u=(${axis.map((entry) => fixed(entry, 2))}),\\quad\\theta=${angleTex(angle)}`,
    ],
    [
      isGimbalLock(euler) ? noted(formNames.euler, { en: 'at gimbal lock', zh: '（万向节锁）' }) : formNames.euler,
      `Q=${mirror ? '-' : ''}${euler.map((each, i) => `R_${3 - i}(${+fixed(each, 1)}^\\circ)`).join('\\,')}`,
    ],
    [
      mirror
        ? noted(formNames.quaternion, { en: 'of the rotation $-Q$', zh: '（旋转 $-Q$ 的）' })
        : formNames.quaternion,
      `q=${w}${imaginary.map((part, i) => `${part.startsWith('-') ? '' : '+'}${part}\\,${'ijk'[i]}`).join('')}`,
    ],
  ]
  return {
    id: 'forms',
    name: { en: 'Four ways to write Q', zh: 'Q 的四种写法' },
    shape: atLeast(NARROW, HEIGHT, { maxWidth: 560, maxHeight: 480 }),
    draw(box) {
      const y = (offset: number) => box.y + (offset * Math.min(box.height, 480)) / HEIGHT
      const name = (words: Phrase, offset: number) =>
        text(words, [box.x, y(offset)], { size: sizes.small, ink: 'muted', width: box.width })
      const rule = (offset: number): Marks =>
        line(
          [
            [box.x, y(offset)],
            [right(box), y(offset)],
          ],
          { stroke: 'grid', width: 1.5 },
        )
      return [
        name(formNames.matrix, 14),
        matrixMarks('Q', corner(q, 3), [box.x + 152, y(88)], { size: sizes.body }),
        math(`\\det Q=${mirror ? '-' : '+'}1`, [box.x + 340, y(88)], { size: sizes.body }),
        written.map(([words, tex], i) => [
          rule(154 + 87 * i),
          name(words, 176 + 87 * i),
          math(tex, [box.x, y(212 + 87 * i)], { size: sizes.heading, width: box.width }),
        ]),
      ]
    },
    tables: () => [
      {
        name: 'forms',
        columns: ['quantity', 'value'],
        rows: [
          ...q.flatMap((row, i) => row.map((entry, j) => [`Q${i + 1}${j + 1}`, entry])),
          ...axis.map((entry, i) => [`u${i + 1}`, entry]),
          ['angle', angle],
          ...euler.map((each, i) => [['yaw', 'pitch', 'roll'][i], each]),
          ...quaternion.map((part, i) => ['wxyz'[i], part]),
        ],
      },
    ],
  }
}
