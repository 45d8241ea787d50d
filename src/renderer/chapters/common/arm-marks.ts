import { memoize } from '@shared/base/memoize'
import { clamp, range } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import type { Edit } from '@shared/document/scene'
import { byWeights, mosaicGrid, mosaicPoses } from '@shared/learning/arm/stored-frames'
import { networkEncoder, type PixelEncoder, projector } from '@shared/learning/pixels/encoder'
import { type Arm, armPictures, jointsOf, PICTURE_SIDE } from '@shared/learning/worlds/arm'
import { flattened, pointAt, type Vector } from '@shared/math/points'
import { wrapped } from '@shared/math/wrapping'
import { spacePaths } from '../../figure/charts/landmarks'
import { dotAt } from '../../figure/charts/stream'
import { type Box, boxAround, type Point } from '../../figure/geometry'
import { circle, type Dots, type Marks, type ShapeStyle, type View } from '../../figure/marks'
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

const [projectors, networks] = [byWeights(projector, 2), byWeights(networkEncoder, 2)]

/** One picture takes microseconds, so the posed arm's h needs no worker. */
export const encodePose = (arm: Arm, { projection, network }: PixelEncoder, z: Vector): Vector =>
  pointAt(networks(network)(projectors(projection)(armPictures(arm, Float32Array.from(z)))), 0)

interface Posing {
  id: string
  name: Phrase
  setPose(z: Vector): Edit
}

/** The arm's joints, in a box that stands for its whole picture. */
export function jointsIn(box: Box, arm: Arm, z: Vector): Point[] {
  const pixel = box.width / PICTURE_SIDE
  return jointsOf(arm, z).map(([x, y]): Point => [box.x + pixel * x, box.y + pixel * y])
}

/** A handle at the end of each link, which turns that link's joint. */
export function jointHandles(arm: Arm, pose: Vector, box: Box, { id, name, setPose }: Posing, ring: ShapeStyle): Marks {
  const joints = jointsIn(box, arm, pose)
  const pixel = box.width / PICTURE_SIDE
  return range(0, arm.links - 1).map((joint): Marks => {
    const bearing = ([x, y]: Point) => Math.atan2(x - joints[joint][0], joints[joint][1] - y)
    const turn = (by: number) => {
      const turned = (i: number) => (i === joint ? clamp(pose[i] + by, -POSE_REACH, POSE_REACH) : pose[i])
      return setPose([turned(0), turned(1), turned(2)])
    }
    return [
      circle(joints[joint + 1], clamp(1.3 * pixel, 7, 13), { width: 4, ...ring }),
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
  })
}

/** The arm's picture, with its handles. */
export function posableArm(arm: Arm, pose: Vector, room: Box, posing: Posing): Marks {
  const picture = pictureOf(arm, flattened(pose, arm.links))
  const box = boxFor(picture, room)
  // The picture is dark in both themes, so its handles have one colour.
  return [pictureMarks(picture, box), jointHandles(arm, pose, box, posing, { stroke: '#5b82ff' })]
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
