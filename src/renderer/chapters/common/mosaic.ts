import { times } from '@shared/math/matrix'
import type { Vector } from '@shared/math/points'
import { project } from '../../figure/charts/view'
import { type Box, boxAround, centredIn, contains, inset } from '../../figure/geometry'
import { type Marks, type PixelsMark, rect, type ShapeStyle, type View } from '../../figure/marks'

export type SmallPicture = Pick<PixelsMark, 'columns' | 'channels' | 'values'>

/** The largest box of the picture's shape in the middle of `room`. */
export function boxFor({ columns, channels, values }: SmallPicture, room: Box): Box {
  const rows = values.length / channels / columns
  const pixel = Math.min(room.width / columns, room.height / rows)
  return centredIn(room, { width: pixel * columns, height: pixel * rows })
}

/** A picture as large as fits. Its frame parts it from a dark ground, and from the pictures that it overlaps. */
export function pictureMarks(picture: SmallPicture, room: Box, frame?: ShapeStyle): Marks {
  const box = boxFor(picture, room)
  return [{ type: 'pixels', box, ...picture }, rect(box, { stroke: 'outline', width: 1.5, ...frame })]
}

export interface Tile {
  picture: SmallPicture
  at: Vector
}

/** Pictures at their places in a view, the nearer ones on top. `side` is in the view's own units. */
export function mosaicMarks(view: View, tiles: Tile[], side: number): Marks {
  const half = (side * view.unit) / 2
  const room = inset(view.box, { left: half, right: half, top: half, bottom: half })
  const depth = ({ at }: Tile) => times(view.rotation, at)[2]
  return tiles
    .toSorted((a, b) => depth(a) - depth(b))
    .map(({ picture, at }) => {
      const place = project(view, at)
      return contains(room, place) && pictureMarks(picture, boxAround(place, half))
    })
}
