import { clamp } from '@shared/base/numbers'
import { limits } from '@shared/base/validators'
import type { Camera, Edit } from '@shared/document/scene'
import { identity, type Matrix3, product, times, transpose } from '@shared/math/matrix'
import { axisAngleOf, rotationAbout } from '@shared/math/orthogonal'
import { scale, type Vector } from '@shared/math/points'
import { type Box, centre, type Point } from '../geometry'
import type { Grip, View } from '../marks'
import { sharedMax } from '../shared-ranges'

/** How many standard deviations fit between the centre and the edge. */
export const REACH = 3.55
const DEGREES_PER_UNIT = 0.4

/** Every view of a scene has the same scale and camera: fitting a cloud to its box would hide a collapse. */
export function viewOf(box: Box, camera: Camera, dimension: number, reach = REACH): View {
  return {
    box,
    dimension,
    origin: centre(box),
    unit: (camera.zoom * Math.min(box.width, box.height)) / (2 * sharedMax('reach', reach)),
    rotation: dimension === 3 ? rotationAbout(camera.axis, camera.angle) : identity,
  }
}

export function project({ origin, unit, rotation }: View, point: Vector): Point {
  const [x, y] = times(rotation, point)
  return [origin[0] + unit * x, origin[1] - unit * y]
}

/** The movement in space, parallel to the screen, that a drag stands for. */
export const dragged = ({ unit, rotation }: View, from: Point, to: Point): Vector =>
  times(transpose(rotation), scale([to[0] - from[0], from[1] - to[1], 0], 1 / unit))

/** A drag as a turn in the screen's frame. A trackball has no poles; a flat cloud turns like a wheel. */
function dragTurn({ origin, dimension }: View, from: Point, to: Point): Matrix3 {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]]
  if (dx === 0 && dy === 0) return identity
  if (dimension === 3) return rotationAbout([dy, dx, 0], DEGREES_PER_UNIT * Math.hypot(dx, dy))
  const bearing = ([x, y]: Point) => (Math.atan2(origin[1] - y, x - origin[0]) * 180) / Math.PI
  return rotationAbout([0, 0, 1], bearing(to) - bearing(from))
}

/** The same turn in the world's frame, so that what it is applied to follows the hand. */
export const worldTurn = (view: View, from: Point, to: Point): Matrix3 =>
  product(transpose(view.rotation), product(dragTurn(view, from, to), view.rotation))

const orbit =
  (view: View) =>
  (from: Point, to: Point): Edit =>
  (scene) => {
    const { camera } = scene
    const { axis, angle } = axisAngleOf(product(dragTurn(view, from, to), rotationAbout(camera.axis, camera.angle)))
    return { ...scene, camera: { ...camera, axis, angle } }
  }

const zoom =
  (factor: number): Edit =>
  (scene) => ({
    ...scene,
    camera: { ...scene.camera, zoom: clamp(scene.camera.zoom * factor, limits.zoom.min, limits.zoom.max) },
  })

/** Dragging moves the one camera that all views share. */
export function cameraGrip(id: string, view: View): Grip {
  const drag = view.dimension === 3 ? orbit(view) : undefined
  const label = { en: 'Cloud: arrow keys move the camera', zh: '点云：方向键移动相机' }
  return { type: 'grip', id, box: view.box, label, cursor: drag ? 'move' : 'default', drag, otherDrag: drag, zoom }
}
