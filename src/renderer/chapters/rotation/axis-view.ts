import type { MapSpec } from '@shared/document/map-spec'
import { together } from '@shared/document/scene'
import { angleLimits } from '@shared/maps/rotation'
import { corner } from '@shared/math/matrix'
import { add, scale, unit, type Vector } from '@shared/math/points'
import { type Move, moveMatrix } from '@shared/math/rotation-forms'
import { buttons, type NumberControl, type ToggleControl, tween } from '../../figure/controls'
import { atLeast, columnOf, type Panel, rowOf } from '../../figure/panel'
import { rhoControl, samplingControls, settingSlider } from '../common/controls'
import { rhoFact, seedFact } from '../common/facts'
import { briefLossPanel } from '../common/loss-panel'
import { studyMap } from '../common/map-study'
import { setOwnMapAside } from '../common/own-maps'
import type { ChapterView } from '../common/views'
import { axisFinding } from './axis-finding'
import { chosenMove, chosenSpec, exampleFact, lookAcrossQ, showMove, specOf } from './chosen-q'
import { formsPanel } from './forms-panel'
import { moveGrips } from './move-grips'
import { moveFixtures, onArc, orbitsFixture } from './move-marks'
import { pathPanel } from './path-panel'
import { formControls } from './q-forms'
import type { Context, Settings } from './settings'
import { axisNames, carriedBy, dotsFact, shapeChoice, spaceMarks, spaceView } from './space'
import { toRandomQ } from './turning'
import { words } from './words'

const SHAPE_SIZE = 1
/** The points whose circles are drawn, by height along the axis and distance from it. They lie clear of the shape. */
const TRAVELLERS = [
  [2.3, 0.9],
  [-1.9, 1.6],
]

const travellersOf = ({ axis }: Move): Vector[] =>
  TRAVELLERS.map(([height, radius]) => add(scale(unit(axis), height), onArc(axis, 0, radius)))

const pathLabel = { en: 'Path from I to Q', zh: '从 I 到 Q 的路径' }
const playPath = ({ change }: Context) => tween(4, 0, 1, (travelled) => change({ travelled }))

function spacePanel(context: Context, move: Move): Panel {
  const { travelled } = context.settings
  const partWay = `${Math.min(99, Math.round(100 * travelled))}%`
  const heading = travelled === 1 ? '$h(z)=Qz$' : { en: `${partWay} of the way to $Qz$`, zh: `走到 $Qz$ 的 ${partWay}` }
  return {
    id: 'space',
    name: { en: 'Axis, angle and mirror', zh: '转轴、角度与镜面' },
    shape: atLeast(440, 486, { maxHeightPerWidth: 1.4 }),
    draw(box) {
      const view = spaceView(context, box)
      return spaceMarks('space', view, heading, [
        carriedBy(context, view, moveMatrix(move, travelled), SHAPE_SIZE),
        orbitsFixture(view, move, travellersOf(move), travelled),
        ...moveFixtures(view, move, 'accent', 'u', travelled),
        moveGrips(context, view, move, (edited) => showMove(context, edited)),
        axisNames(view),
      ])
    },
  }
}

/** The map at the stage of the path that is on show. */
function stageOf({ scene, settings: { travelled } }: Context, move: Move): MapSpec {
  if (travelled === 1) return chosenSpec(scene)
  const stage = moveMatrix(move, travelled)
  return move.mirror ? { kind: 'matrix', rows: corner(stage, 3) } : specOf(stage)
}

export const angleControl = (context: Context, move: Move): NumberControl => ({
  type: 'number',
  id: 'angle',
  label: { en: 'Angle', zh: '角度' },
  value: +move.angle.toFixed(9),
  ...angleLimits,
  decimals: 0,
  unit: '°',
  set: (angle) => showMove(context, { ...move, angle }),
})

const mirrorControl = (context: Context, move: Move): ToggleControl => ({
  type: 'toggle',
  id: 'reflects',
  label: words.mirror,
  value: move.mirror,
  set: (mirror) => showMove(context, { ...move, mirror }),
})

export const axisView: ChapterView<Settings> = {
  label: { en: 'See Q', zh: '看见 Q' },
  enter: lookAcrossQ,

  figure(context) {
    const { scene, settings } = context
    const move = chosenMove(context)
    const loss = briefLossPanel(studyMap(context, stageOf(context, move)))
    return {
      finding: () => axisFinding(move, settings.travelled),
      panels: rowOf(
        [spacePanel(context, move), columnOf([formsPanel(context), pathPanel(context, move), loss], [1.8, 1, 'fit'])],
        [1, 'fit'],
      ),
      facts: [rhoFact(scene), dotsFact(context), seedFact(scene), exampleFact(scene)],
      explanation: {
        en: 'Every orthogonal Q of three dimensions is a turn about one axis u, and may then reflect across the plane normal to u. Green follows two points, from the ring to the dot. A mirror writes the letters backwards. Drag the axis, the arc or the plane; with Shift, the camera.',
        zh: '三维中每个正交矩阵 Q 都是绕一根轴 u 的转动，之后可能再关于垂直于 u 的平面反射。绿色跟踪两个点，从空心圈走到实心点。镜像会把字母写反。可以拖动转轴、圆弧或镜面；按住 Shift 则移动相机。',
      },
      films: [{ label: pathLabel, ...playPath(context) }],
    }
  },

  controls(context) {
    const { scene } = context
    const move = chosenMove(context)
    const random = toRandomQ(context, chosenSpec(scene))
    return {
      key: 'travelled',
      main: [
        formControls(context),
        mirrorControl(context, move),
        buttons(
          { id: 'play-path', label: { en: 'Play I → Q', zh: '播放 I → Q' }, key: 'KeyA', action: playPath(context) },
          {
            id: 'random',
            label: words.randomQ,
            key: 'KeyQ',
            action: { ...random, at: (progress) => together(setOwnMapAside, random.at(progress)) },
          },
        ),
      ],
      more: [
        angleControl(context, move),
        settingSlider(context, 'travelled', pathLabel, { min: 0, max: 1, decimals: 2 }),
        shapeChoice(context),
        rhoControl(scene),
        samplingControls(scene),
      ],
    }
  },
}
