import { identity, type Matrix3, product } from '@shared/math/matrix'
import type { Framing } from '../figure/framing'
import type { Box, Point } from '../figure/geometry'
import { type CloudMark, type Dots, radiusOf } from '../figure/marks'
import { channelsOf, colourOf, type Theme } from '../figure/theme'

/** One layer of dots, in the pixels of its cloud's box. */
export interface Pass extends Pick<Dots, 'positions' | 'paint'> {
  toView: Matrix3
  origin: Point
  unit: number
  radius: number
  /** The colour of a plain dot, or of the value 0; from 0 to 1. */
  ink: number[]
}

export interface Cloud {
  /** The cloud's box, in the picture's pixels. */
  target: Box
  passes: Pass[]
}

/** A drawn cloud: where it lies in `image`, and where it belongs in the picture. */
export interface Tile {
  image: CanvasImageSource
  source: Box
  target: Box
}

export function pixelBox(box: Box, { scale, left, top }: Framing): Box {
  const [x, y] = [Math.round(left + scale * box.x), Math.round(top + scale * box.y)]
  return {
    x,
    y,
    width: Math.max(1, Math.round(scale * box.width)),
    height: Math.max(1, Math.round(scale * box.height)),
  }
}

export function inPixels({ view, layers }: CloudMark, framing: Framing, theme: Theme): Cloud {
  const { scale, left, top } = framing
  const target = pixelBox(view.box, framing)
  const passes = layers.map((dots): Pass => ({
    positions: dots.positions,
    paint: dots.paint,
    toView: product(view.rotation, dots.matrix ?? identity),
    origin: [left + scale * view.origin[0] - target.x, top + scale * view.origin[1] - target.y],
    unit: scale * view.unit,
    radius: scale * radiusOf(dots),
    ink: channelsOf(colourOf(dots.paint.by === 'ink' ? dots.paint.ink : 'grid', theme)).map((channel) => channel / 255),
  }))
  return { target, passes }
}
