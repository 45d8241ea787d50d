import * as v from 'valibot'
import { numberBetween } from '../../base/validators'
import type { Points } from '../../math/points'
import type { World } from './world'

/** A picture is this many grey pixels wide and high, by rows from the top. Each is from 0, the ground, to 1. */
export const PICTURE_SIDE = 32
export const PICTURE_PIXELS = PICTURE_SIDE ** 2

export const armSpreads = { min: 0.2, max: 2.5 }

export const armSchema = v.object({
  links: v.picklist([2, 3]),
  /** The standard deviation of each joint's angle, in radians. */
  spread: numberBetween(armSpreads),
})
export type Arm = v.InferOutput<typeof armSchema>

/** Lengths and radii are in pixels. Outer links are brighter and lie on top, so a folded arm still shows its pose. */
export const armLinks = {
  2: [
    { length: 7.2, radius: 1.9, shade: 0.55 },
    { length: 6.8, radius: 1.5, shade: 1 },
  ],
  3: [
    { length: 4.9, radius: 1.9, shade: 0.45 },
    { length: 4.7, radius: 1.6, shade: 0.72 },
    { length: 4.6, radius: 1.3, shade: 1 },
  ],
}

/**
 * The shoulder, each further joint and the tip, in pixels from the picture's top left corner. Joint i is turned
 * clockwise by spread·zᵢ from the link before it, and at z = 0 the arm points up.
 */
export function jointsOf({ links, spread }: Arm, z: ArrayLike<number>, at = 0): [number, number][] {
  const joints: [number, number][] = [[PICTURE_SIDE / 2, PICTURE_SIDE / 2]]
  let angle = 0
  for (const [i, { length }] of armLinks[links].entries()) {
    angle += spread * z[at + i]
    joints.push([joints[i][0] + length * Math.sin(angle), joints[i][1] - length * Math.cos(angle)])
  }
  return joints
}

/** Paints a link with round ends, whose edge fades over one pixel. */
function paintLink(x: Points, at: number, from: number[], to: number[], radius: number, shade: number): void {
  const [dx, dy, reach] = [to[0] - from[0], to[1] - from[1], radius + 0.5]
  const inverse = 1 / (dx * dx + dy * dy)
  const first = (axis: number) => Math.max(0, Math.round(Math.min(from[axis], to[axis]) - reach))
  const last = (axis: number) => Math.min(PICTURE_SIDE - 1, Math.floor(Math.max(from[axis], to[axis]) + reach))
  const [left, right, bottom] = [first(0), last(0), last(1)]
  for (let row = first(1); row <= bottom; row++)
    for (let column = left; column <= right; column++) {
      const across = column + 0.5 - from[0]
      const down = row + 0.5 - from[1]
      const along = Math.max(0, Math.min(1, (across * dx + down * dy) * inverse))
      const offX = across - along * dx
      const offY = down - along * dy
      const cover = Math.min(1, reach - Math.sqrt(offX * offX + offY * offY))
      const pixel = at + row * PICTURE_SIDE + column
      if (cover > 0) x[pixel] += cover * (shade - x[pixel])
    }
}

/** A jointed arm, seen from above. Its z is packed three numbers a point. */
export const armWorld = (arm: Arm): World => ({
  dimension: arm.links,
  shape: [PICTURE_SIDE, PICTURE_SIDE],
  apply(z, x) {
    x.fill(0)
    const links = armLinks[arm.links]
    for (let point = 0; 3 * point < z.length; point++) {
      const joints = jointsOf(arm, z, 3 * point)
      for (let i = 0; i < links.length; i++)
        paintLink(x, point * PICTURE_PIXELS, joints[i], joints[i + 1], links[i].radius, links[i].shade)
    }
  },
})

/** The pictures of some poses, one after another. */
export function armPictures(arm: Arm, z: Points): Float32Array<ArrayBuffer> {
  const x = new Float32Array((z.length / 3) * PICTURE_PIXELS)
  armWorld(arm).apply(z, x)
  return x
}
