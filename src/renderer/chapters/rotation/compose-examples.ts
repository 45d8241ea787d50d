import type { Phrase } from '@shared/base/phrase'
import type { Vector } from '@shared/math/points'
import type { Move } from '@shared/math/rotation-forms'

export const turnAbout = (axis: Vector, angle: number): Move => ({ axis, angle, mirror: false })
export const mirrorAcross = (normal: Vector): Move => ({ axis: normal, angle: 0, mirror: true })

export const quarterTurns = [turnAbout([1, 0, 0], 90), turnAbout([0, 1, 0], 90)]

export const examples: Record<string, { label: Phrase; moves: Move[] }> = {
  turns: { label: { en: 'Two quarter turns', zh: '两次 90° 转动' }, moves: quarterTurns },
  mirrors: { label: { en: 'Two mirrors', zh: '两面镜子' }, moves: [mirrorAcross([1, 0, 0]), mirrorAcross([1, 1, 0])] },
  coaxial: {
    label: { en: 'Turns on one axis', zh: '同轴的转动' },
    moves: [turnAbout([0, 1, 0], 30), turnAbout([0, 1, 0], 45)],
  },
  corner: {
    label: { en: 'Three mirrors', zh: '三面镜子' },
    moves: [mirrorAcross([1, 0, 0]), mirrorAcross([0, 1, 0]), mirrorAcross([0, 0, 1])],
  },
}
