import { lazy } from '@shared/base/memoize'
import { set, together } from '@shared/document/scene'
import { PICTURE_SIDE } from '@shared/learning/worlds/arm'
import { identity, times } from '@shared/math/matrix'
import { pathWeights } from '@shared/math/ou'
import { flattened, type Vector } from '@shared/math/points'
import { normals } from '@shared/math/random'
import { belowCloudHeading, cloudNames, cloudShape } from '../../figure/charts/cloud'
import { backdrop, cloudHeading, pointHandle } from '../../figure/charts/landmarks'
import { heading } from '../../figure/charts/plot'
import { dotAt } from '../../figure/charts/stream'
import { pickDot, ringAt } from '../../figure/charts/twins'
import { cameraGrip, viewOf } from '../../figure/charts/view'
import { buttons } from '../../figure/controls'
import { type Box, centredIn, grid, inset } from '../../figure/geometry'
import { type Dots, type Marks, type View, type Words } from '../../figure/marks'
import { atLeast, columnOf, type Panel, rowOf } from '../../figure/panel'
import { encodePose, pictureOf, posableArm } from '../common/arm-marks'
import { alignButton, speedControl } from '../common/controls'
import { pictureMarks } from '../common/mosaic'
import type { ChapterView } from '../common/views'
import { cloudsOf, learnedHeading, undoneBy } from './clouds'
import { resetClock } from './clock'
import { runControls, trainButton } from './controls'
import { encoderFinding } from './finding'
import { encoderOn, heldHistory } from './history'
import { armFacts, scoresPanel } from './panels'
import { type Context, runOf, type Settings } from './settings'

const STEPS_PER_SECOND = 3

/** The arm's z at a step: each joint follows its own OU process from the pose at step 0. */
function poseAt(context: Context, step: number): Vector {
  const { arm, rhos, seed } = runOf(context)
  const { pose } = context.settings
  const [a, b, c = 0] = rhos.map((rho, joint) => {
    const drawn = (owner: number) => (owner === 0 ? pose[joint] : normals([seed, 'arm path', owner], 3)[joint])
    return [...pathWeights(step, rho)].reduce((total, [owner, weight]) => total + weight * drawn(owner), 0)
  })
  return flattened([a, b, c], arm.links)
}

const GAP = 10

/** The next steps of the walk, as many as fit. */
function stripMarks(context: Context, box: Box): Marks {
  const { arm } = runOf(context)
  const room = inset(box, { top: 44 })
  const down = room.height >= 210 ? 2 : 1
  const side = (room.height + GAP) / down
  const across = Math.max(4, Math.round((room.width + GAP) / side))
  const first = Math.floor(context.scene.step)
  return [
    heading(
      { en: 'Step by step: each picture and the next are a pair', zh: '逐步演化：每张图片与下一张构成一对' },
      box,
    ),
    grid(room, across, down, GAP).map((cell, i) => pictureMarks(pictureOf(arm, poseAt(context, first + i)), cell)),
  ]
}

export const armView: ChapterView<Settings> = {
  label: { en: 'The arm', zh: '机械臂' },
  enter: resetClock,

  figure(context) {
    const { scene, live, change } = context
    const { arm } = runOf(context)
    const history = heldHistory(context)
    const clouds = lazy(() => cloudsOf(context, history))
    const setPose = (pose: Vector) => together(change({ pose }), set({ step: 0 }))
    const { grip = '', picked, dragging } = live?.hover ?? {}
    if (dragging && grip.startsWith('pose')) live?.hold()
    function storedPose(frame: number | undefined): Vector | undefined {
      const dots = clouds()?.z
      return dots && frame !== undefined ? dotAt(dots, frame) : undefined
    }
    const ownPose = lazy(() => poseAt(context, scene.step))
    const pose = () => (picked === undefined ? undefined : storedPose(picked)) ?? ownPose()

    const pointing = (id: string, view: View, dots?: Dots): Marks => ({
      ...cameraGrip(id, view),
      pick: (at) => dots && pickDot(view, dots, at),
      press(frame) {
        const z = storedPose(frame)
        return z ? setPose(z) : set({})
      },
    })
    const cloud = (id: 'z' | 'h', title: Words, landmark: (view: View) => Marks): Panel => ({
      id,
      name: cloudNames[id],
      shape: cloudShape,
      draw(box) {
        const view = viewOf(belowCloudHeading(box), scene.camera, arm.links)
        const dots = clouds()?.[id]
        const layer: Marks = dots && { type: 'cloud', view, layers: [dots] }
        return [cloudHeading(title, view), backdrop(view), layer, pointing(id, view, dots), landmark(view)]
      },
    })
    const handle = { id: 'pose', label: { en: 'The arm’s z: arrow keys move it', zh: '机械臂的 z：方向键移动' } }
    const z = cloud('z', { en: 'hidden angles $z$', zh: '隐藏的角度 $z$' }, (view) => [
      ringAt(view, pose()),
      pointHandle(view, ownPose(), handle, (shift) => setPose(shift(ownPose()))),
    ])
    const h = cloud('h', learnedHeading(context, history), (view) => {
      const encoder = encoderOn(history)
      return encoder && ringAt(view, times(undoneBy(context, history) ?? identity, encodePose(arm, encoder, pose())))
    })
    const picture: Panel = {
      id: 'x',
      name: { en: 'Picture x', zh: '图片 x' },
      shape: cloudShape,
      draw(box) {
        const view = viewOf(belowCloudHeading(box), scene.camera, 2)
        const side = 0.93 * Math.min(view.box.width, view.box.height)
        const size = `${PICTURE_SIDE}\\times${PICTURE_SIDE}`
        const posing = { id: 'pose', name: { en: 'The arm', zh: '机械臂' }, setPose }
        return [
          cloudHeading({ en: `picture $x$, $${size}$`, zh: `图片 $x$，$${size}$` }, view),
          posableArm(arm, pose(), centredIn(view.box, { width: side, height: side }), posing),
        ]
      },
    }
    const strip: Panel = {
      id: 'pairs',
      name: { en: 'Pairs of pictures', zh: '成对的图片' },
      shape: atLeast(528, 160, { maxHeight: 320 }),
      draw: (box) => stripMarks(context, box),
    }
    return {
      finding: () => encoderFinding(history),
      panels: columnOf([rowOf([z, picture, h], [], 24), scoresPanel(history), strip], [1, 'fit', 0.3], 14),
      facts: armFacts(context, history),
      explanation: {
        en: 'Each joint’s angle is the spread times one coordinate of z, and follows an OU process. The encoder gets these very pictures, and never z. Drag a ring to pose the arm, or point at a dot to see its picture.',
        zh: '每个关节的角度等于幅度乘以 z 的一个坐标，并按 OU 过程运动。编码器得到的正是这些图片，从不接触 z。拖动圆环可以摆姿势，指向一个点可以看到它的图片。',
      },
      clock: { stepsPerSecond: STEPS_PER_SECOND },
    }
  },

  controls(context) {
    const { links, spread, rho, lastRho, objective, seed } = runControls(context)
    const align = { ...alignButton(context), disabled: heldHistory(context).position === 0 }
    return {
      key: 'train',
      main: [buttons(trainButton(context), align), links, spread, rho],
      more: [speedControl(context.scene), lastRho, objective, seed],
    }
  },
}
