import type { Move } from '@shared/math/rotation-forms'
import { type Finding, findingIn } from '../../figure/chapter'
import { angleText, kindOfMove } from './move-words'

export function axisFinding(move: Move, travelled: number): Finding {
  const angle = angleText(move.angle)
  const cases = {
    identity: {
      headline: {
        en: 'This $Q$ is the identity: every point ends where it began',
        zh: '这个 $Q$ 是恒等变换：每个点都在原位',
      },
    },
    turn: {
      headline: { en: `$Q$ turns all of space by ${angle} about one axis`, zh: `$Q$ 把整个空间绕一根轴转过 ${angle}` },
    },
    mirror: { headline: { en: '$Q$ reflects all of space across one plane', zh: '$Q$ 把整个空间关于一个平面反射' } },
    inversion: {
      headline: { en: '$Q=-I$ sends every point through the origin', zh: '$Q=-I$ 把每个点送到原点的另一侧' },
      reason: { en: 'Every axis, with its plane, gives this same Q.', zh: '任何一根轴连同它的镜面，都给出同一个 Q。' },
    },
    turnedMirror: {
      headline: {
        en: `$Q$ turns by ${angle}, then reflects across the plane normal to its axis`,
        zh: `$Q$ 先转过 ${angle}，再关于垂直于转轴的平面反射`,
      },
    },
    turning: {
      headline: {
        en: 'Every stage on the way from $I$ to $Q$ is itself a rotation',
        zh: '从 $I$ 到 $Q$ 途中的每一步，本身都是旋转',
      },
    },
    flattening: {
      headline: {
        en: 'Nothing reaches a mirror from $I$ without going flat on the way',
        zh: '从 $I$ 出发到达镜像，途中必定会被压扁',
      },
      reason: {
        en: 'The determinant must get from +1 to −1, and no orthogonal matrix has one between.',
        zh: '行列式必须从 +1 变到 −1，而正交矩阵的行列式不会介于两者之间。',
      },
    },
  }
  return findingIn(cases, travelled === 1 ? kindOfMove(move) : move.mirror ? 'flattening' : 'turning')
}
