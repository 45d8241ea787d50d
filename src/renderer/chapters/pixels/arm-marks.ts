import { memoize } from '@shared/base/memoize'
import { clamp, range } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import type { Edit } from '@shared/document/scene'
import { mosaicGrid, mosaicPoses } from '@shared/learning/arm/stored-frames'
import { type Arm, armPictures, jointsOf, PICTURE_SIDE } from '@shared/learning/worlds/arm'
import { flattened, type Vector } from '@shared/math/points'
import { wrapped } from '@shared/math/wrapping'
import { spacePaths } from '../../figure/charts/landmarks'
import { dotAt } from '../../figure/charts/stream'
import { type Box, boxAround, type Point } from '../../figure/geometry'
import { circle, type Dots, type Marks, type View } from '../../figure/marks'
import { boxFor, mosaicMarks, pictureMarks, type SmallPicture } from './mosaic'

/** No pose is taken further out than the clouds' views reach. */
export const POSE_REACH = 3.3
const NUDGE = 0.1

/** There is room for two mosaics and two sets of plans, so that a still picture keeps its bitmap. */
const pictures = memoize((key: string): SmallPicture => {
  const [arm, z] = JSON.parse(key) as [Arm, Vector]
  const values = Uint8Array.from(armPictures(arm, Float32Array.from(z)), (grey) => Math.round(255 * grey))
  return { columns: PICTURE_SIDE, channels: 1, values }
}, 256)

/** The picture that the encoder gets of a pose. */
export const pictureOf = (arm: Arm, z: Vector): SmallPicture => pictures(JSON.stringify([arm, z]))

interface Posing {
  id: string
  name: Phrase
  setPose(z: Vector): Edit
}

/** The arm's picture, with a handle at the end of each link that turns that link's joint. */
export function posableArm(arm: Arm, pose: Vector, room: Box, { id, name, setPose }: Posing): Marks {
  const z = flattened(pose, arm.links)
  const picture = pictureOf(arm, z)
  const box = boxFor(picture, room)
  const pixel = box.width / PICTURE_SIDE
  const joints = jointsOf(arm, z).map(([x, y]): Point => [box.x + pixel * x, box.y + pixel * y])
  const radius = clamp(1.3 * pixel, 7, 13)

  const handle = (joint: number): Marks => {
    const bearing = ([x, y]: Point) => Math.atan2(x - joints[joint][0], joints[joint][1] - y)
    const turn = (by: number) => {
      const turned = (i: number) => (i === joint ? clamp(z[i] + by, -POSE_REACH, POSE_REACH) : pose[i])
      return setPose([turned(0), turned(1), turned(2)])
    }
    return [
      // The picture is dark in both themes, so its handles have one colour.
      circle(joints[joint + 1], radius, { stroke: '#5b82ff', width: 4 }),
      {
        type: 'grip',
        id: `${id}-joint-${joint + 1}`,
        box: boxAround(joints[joint + 1], Math.max(2 * pixel, 14)),
        cursor: 'pointer',
        label: {
          en: `${name.en}, joint ${joint + 1}: arrow keys turn it`,
          zh: `${name.zh}，第 ${joint + 1} 个关节：方向键转动`,
        },
        drag: (_, to) => turn(wrapped(bearing(to) - bearing(joints[joint + 1])) / arm.spread),
        nudge: ([across, down]) => turn(NUDGE * (across - down)),
      },
    ]
  }
  return [pictureMarks(picture, box), range(0, arm.links - 1).map(handle)]
}

/** Lines between the places of neighbouring poses. They are straight and even only under a linear map. */
export function meshMarks(view: View, links: Arm['links'], places: Dots): Marks {
  const { side } = mosaicGrid[links]
  const threads = range(0, links - 1).flatMap((axis) =>
    range(0, side ** links - 1)
      .filter((i) => Math.floor(i / side ** axis) % side === 0)
      .map((i) => range(0, side - 1).map((k) => dotAt(places, i + k * side ** axis))),
  )
  return spacePaths(view, threads, { width: 2, halo: 'onDark' })
}

/** In the plane, squares of this side never overlap, however the grid is turned. */
const TILE_SIDES = { 2: 0.7 * mosaicGrid[2].spacing, 3: 0.5 }

/** The pictures of a regular grid of poses, each at its place. */
export function armMosaic(view: View, arm: Arm, places: Dots): Marks {
  const tiles = mosaicPoses(arm.links).map((z, i) => ({ picture: pictureOf(arm, z), at: dotAt(places, i) }))
  return [meshMarks(view, arm.links, places), mosaicMarks(view, tiles, TILE_SIDES[arm.links])]
}
