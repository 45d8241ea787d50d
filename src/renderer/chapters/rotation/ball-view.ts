import { scatteredMatrices } from '@shared/engine/jobs/ties'
import { isTie } from '@shared/maps/assessment'
import { determinant, type Matrix3 } from '@shared/math/matrix'
import { negated } from '@shared/math/rotation-forms'
import type { Finding } from '../../figure/chapter'
import { cloudNames } from '../../figure/charts/cloud'
import { buttons } from '../../figure/controls'
import { columnOf, type Panel, rowOf } from '../../figure/panel'
import { rhoControl, samplingControls } from '../common/controls'
import { rhoFact, seedFact } from '../common/facts'
import { tieFinding } from '../common/findings'
import type { ChapterView } from '../common/views'
import { angleControl } from './axis-view'
import { ballPanel, ballShape } from './ball-panel'
import { chosenMove, chosenQ, exampleFact, lookAcrossQ, showQ, specOf } from './chosen-q'
import { keptPanel } from './kept-panel'
import type { Context, Settings } from './settings'
import { carriedBy, dotsFact, shapeChoice, spaceMarks, spaceView } from './space'
import { tiesPanel } from './ties-panel'

const SHAPE_SIZE = 1.6

/** The chosen Q among the scattered ones of its determinant. */
function scatterOf(context: Context) {
  const q = chosenQ(context.scene)
  const mirror = determinant(q) < 0
  const matrices = scatteredMatrices(context.scene.seed, mirror)
  const index = matrices.findIndex((other) =>
    other.every((row, i) => row.every((entry, j) => Math.abs(entry - q[i][j]) < 1e-9)),
  )
  return {
    q,
    mirror,
    applied: index < 0 ? undefined : index,
    apply: (place: number) => showQ(context, specOf(matrices[place % matrices.length])),
  }
}

const cloudPanel = (context: Context, q: Matrix3): Panel => ({
  id: 'h',
  name: cloudNames.h,
  shape: ballShape,
  draw(box) {
    const view = spaceView(context, box)
    return spaceMarks('h', view, '$h(z)=Qz$', [carriedBy(context, view, q, SHAPE_SIZE)])
  },
})

const allTie: Finding = {
  id: 'allTie',
  headline: {
    en: 'Every $Q$ ties on the floor, so the loss cannot tell which one it is',
    zh: '每个 $Q$ 都并列在下界上，所以损失分辨不出是哪一个',
  },
}

export const ballView: ChapterView<Settings> = {
  label: { en: 'Why up to Q', zh: '为何差一个 Q' },
  enter: lookAcrossQ,

  figure(context) {
    const { scene } = context
    const { q, mirror, applied, apply } = scatterOf(context)
    return {
      finding: () => (isTie(scene.rho) ? tieFinding(scene.rho) : allTie),
      panels: columnOf(
        [
          rowOf([ballPanel(context, q, apply), cloudPanel(context, q)]),
          rowOf([tiesPanel(context, mirror, applied), keptPanel(context, q)]),
        ],
        [1, 'fit'],
        16,
      ),
      facts: [rhoFact(scene), dotsFact(context), seedFact(scene), exampleFact(scene)],
      explanation: {
        en: 'Each dot of the ball is a Q drawn at random: its direction is the axis of the turn, and its distance the angle. Click one to apply it. Every Q keeps all distances, and the loss sees nothing else. For ρ under 1, about one 95% interval in twenty misses by chance. The shear is h₁ = z₁ + z₂, and the twist has a = 1.',
        zh: '球里的每个点都是随机抽取的一个 Q：方向是转轴，到中心的距离是转角。点击即可应用。每个 Q 都保持所有距离，而损失只看得到距离。ρ 小于 1 时，95% 区间大约每二十个会有一个偶然落空。错切是 h₁ = z₁ + z₂，扭转的 a = 1。',
      },
    }
  },

  controls(context) {
    const { scene } = context
    const { q, mirror, applied = -1, apply } = scatterOf(context)
    return {
      main: [
        rhoControl(scene),
        {
          type: 'toggle',
          id: 'reflects',
          label: { en: 'Mirrors', zh: '镜像' },
          value: mirror,
          set: () => showQ(context, specOf(negated(q))),
        },
        buttons({
          id: 'random',
          label: { en: 'Apply the next Q', zh: '应用下一个 Q' },
          key: 'KeyQ',
          action: apply(applied + 1),
        }),
      ],
      more: [angleControl(context, chosenMove(context)), shapeChoice(context), samplingControls(scene)],
      key: 'random',
    }
  },
}
