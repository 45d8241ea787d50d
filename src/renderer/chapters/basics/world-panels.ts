// The way from the world to the encoder's output: the arm, its z, its picture and its h.
import { fixed } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { armPosesJob, gridLines, SIMPLE_ARM } from '@shared/engine/jobs/learning/arm-encoding'
import { PICTURE_PIXELS, PICTURE_SIDE } from '@shared/learning/worlds/arm'
import { flattened, type Vector } from '@shared/math/points'
import { cloudMarks, colouredBy } from '../../figure/charts/cloud'
import { pointHandle, spacePaths } from '../../figure/charts/landmarks'
import { ringAt } from '../../figure/charts/twins'
import { viewOf } from '../../figure/charts/view'
import { type Box, boxAround, centre, centredIn } from '../../figure/geometry'
import { type Marks, rect, still, type Words } from '../../figure/marks'
import { atLeast, type Panel } from '../../figure/panel'
import { jointHandles, pictureOf } from '../common/arm-marks'
import { pictureMarks } from '../common/mosaic'
import { angleMarks, armDrawing } from './arm-drawing'
import { captionedSquare, WORDS_HEIGHT } from './captioned-square'
import { encoderNames, type EncoderStudy } from './encoders'
import type { Context } from './settings'

const DOT_RADIUS = 2.6
const GRID_STYLE = { width: 1.8, opacity: 0.85, halo: 'onDark' } as const

const stage = (id: string, name: Phrase, title: Words, draw: (square: Box, room: Box) => [Marks, Words]): Panel => ({
  id,
  name,
  shape: atLeast(288, 288 + WORDS_HEIGHT, { maxHeightPerWidth: 1.39 }),
  draw: (box) => captionedSquare(box, title, (square) => draw(square, { ...square, x: box.x, width: box.width })),
})

/** How far the arm reaches, and how much of that a pose can use below the shoulder, in the pixels of its picture. */
const [REACH, DROP] = [14, 9.7]

/** The frame in which the arm is as large as it can be, with every pose inside the box. */
function armFrame(box: Box): Box {
  const pixel = Math.min((box.width - 28) / (2 * REACH), (box.height - 28) / (REACH + DROP))
  return boxAround([centre(box)[0], centre(box)[1] + (pixel * (REACH - DROP)) / 2], (pixel * PICTURE_SIDE) / 2)
}

const pairTex = ([a, b]: Vector) => `(${fixed(a, 1)},\\,${fixed(b, 1)})`

export function worldPanels({ scene, settings, ask, change }: Context, study: EncoderStudy): Panel[] {
  const pose = flattened(settings.pose, SIMPLE_ARM.links)
  const setPose = (z: Vector) => change({ pose: z })
  const name = { en: 'The arm', zh: '机械臂' }

  const arm = stage('arm', name, { en: 'The world: an arm', zh: '世界：一条机械臂' }, (_, room) => [
    [
      rect(centredIn(room, { width: 1.25 * room.height }), { fill: 'panel' }, 14),
      armDrawing(armFrame(room), pose, 'ink', 2),
      angleMarks(armFrame(room), pose),
      jointHandles(
        SIMPLE_ARM,
        pose,
        armFrame(room),
        { id: 'pose', name, setPose },
        { fill: 'ground', stroke: 'accent' },
      ),
    ],
    {
      en: `Its state is two angles, $z=${pairTex(pose)}$`,
      zh: `它的状态是两个角度 $z=${pairTex(pose)}$`,
    },
  ])

  const z = stage(
    'z',
    { en: 'Every pose', zh: '所有姿势' },
    { en: 'Its hidden state $z$', zh: '隐藏状态 $z$' },
    (square) => {
      const view = viewOf(square, scene.camera, SIMPLE_ARM.links)
      const poses = ask(armPosesJob, { seed: scene.seed, rho: scene.rho }).value
      const handle = { id: 'pose', label: { en: 'The arm’s z: arrow keys move it', zh: '机械臂的 z：方向键移动' } }
      return [
        [
          cloudMarks('z', view, undefined, poses && { ...colouredBy(still(poses)), radius: DOT_RADIUS }),
          spacePaths(view, gridLines, GRID_STYLE),
          ringAt(view, pose),
          pointHandle(view, pose, handle, (shift) => setPose(shift(pose))),
        ],
        { en: 'Each dot is a pose. The ring is this one.', zh: '每个点是一种姿势，圆环是当前这一种' },
      ]
    },
  )

  const x = stage('x', { en: 'The picture', zh: '图片' }, { en: 'Its picture $x$', zh: '它的图片 $x$' }, (square) => [
    pictureMarks(pictureOf(SIMPLE_ARM, pose), centredIn(square, { width: square.width - 8 })),
    {
      en: `${PICTURE_PIXELS} grey pixels: all that a learner gets`,
      zh: `${PICTURE_PIXELS} 个灰度像素：学习者只看得到这些`,
    },
  ])

  function encoderCaption(): Phrase {
    const [{ progress }, { en, zh }] = [study.chosen(), encoderNames[settings.encoder]]
    if (progress === undefined) return { en: `Two numbers a picture. ${en}.`, zh: `每张图片得到两个数（${zh}）` }
    const percent = Math.round(100 * progress)
    return { en: `Training, ${percent}%`, zh: `训练中，${percent}%` }
  }
  const output = { en: 'The encoder’s output', zh: '编码器的输出' }
  const h = stage('h', output, { en: 'The encoder’s $h$', zh: '编码器的输出 $h$' }, (square) => {
    const view = viewOf(square, scene.camera, SIMPLE_ARM.links)
    const encoded = study.encoded()
    const dots = encoded && { ...colouredBy(still(encoded.z), still(encoded.h)), radius: DOT_RADIUS }
    return [
      [
        cloudMarks('h', view, undefined, dots),
        encoded && [spacePaths(view, encoded.grid, GRID_STYLE), ringAt(view, encoded.encode(pose))],
      ],
      encoderCaption(),
    ]
  })

  return [arm, z, x, h]
}
