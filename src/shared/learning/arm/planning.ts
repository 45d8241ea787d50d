import { range, sum } from '../../base/numbers'
import { add, norm, pointAt, type Points, scale, subtract, type Vector } from '../../math/points'
import { wrapped } from '../../math/wrapping'
import type { PixelEncoder } from '../pixels/encoder'
import type { Arm } from '../worlds/arm'
import { type Frames, framesAt } from './stored-frames'

/** A plan has this many points, its start and its goal among them. */
export const PLAN_POINTS = 8
/** A point is decoded as the mean pose of this many nearest stored frames. */
export const NEIGHBOURS = 5

/** The arm's way from the start to the goal. */
export interface Route {
  /** z at each point. Every joint goes the short way round from one to the next. */
  poses: Vector[]
  /** The sum of the moves' lengths, in radians. */
  length: number
  /** The sum of their squares, which also counts a leap against a plan. Even steps along the shortest path minimise it. */
  cost: number
}

const shares = range(0, PLAN_POINTS - 1).map((i) => i / (PLAN_POINTS - 1))
const perJoint = (of: (joint: number) => number): Vector => [of(0), of(1), of(2)]

/** The shortest move in z that takes the arm from one pose to another. */
const moveBetween = ({ spread }: Arm, from: Vector, to: Vector): Vector =>
  perJoint((joint) => wrapped(spread * (to[joint] - from[joint])) / spread)

export function routeThrough(arm: Arm, stops: Vector[]): Route {
  const moves = stops.slice(1).map((stop, i) => moveBetween(arm, stops[i], stop))
  const angles = moves.map((move) => arm.spread * norm(move))
  return {
    poses: moves.reduce((poses, move) => [...poses, add(poses[poses.length - 1], move)], [stops[0]]),
    length: sum(angles),
    cost: sum(angles.map((angle) => angle ** 2)),
  }
}

export function shortestRoute(arm: Arm, start: Vector, goal: Vector): Route {
  const move = moveBetween(arm, start, goal)
  return routeThrough(
    arm,
    shares.map((share) => add(start, scale(move, share))),
  )
}

function nearest(count: number, distanceTo: (frame: number) => number): number[] {
  const best: { frame: number; distance: number }[] = []
  for (let frame = 0; frame < count; frame++) {
    const distance = distanceTo(frame)
    if (best.length === NEIGHBOURS && !(distance < best[NEIGHBOURS - 1].distance)) continue
    best.splice(best.findLastIndex((other) => other.distance <= distance) + 1, 0, { frame, distance })
    best.splice(NEIGHBOURS)
  }
  return best.map(({ frame }) => frame)
}

/** Angles are averaged on the circle, so that two either side of a half turn do not cancel. */
function meanPose({ spread }: Arm, poses: Vector[]): Vector {
  const total = (joint: number, part: (angle: number) => number) => sum(poses.map((z) => part(spread * z[joint])))
  return perJoint((joint) => Math.atan2(total(joint, Math.sin), total(joint, Math.cos)) / spread)
}

/** The ends are given. Each point between them becomes the pose of the stored frames that lie nearest to it. */
function decoded(arm: Arm, z: Points, ends: Vector[], distanceFrom: (share: number) => (frame: number) => number) {
  const between = shares.slice(1, -1).map((share) => {
    const frames = nearest(z.length / 3, distanceFrom(share))
    return meanPose(
      arm,
      frames.map((frame) => pointAt(z, frame)),
    )
  })
  return routeThrough(arm, [ends[0], ...between, ends[1]])
}

const picturesOf = (arm: Arm, ends: Vector[]) => framesAt(arm, Float32Array.from(ends.flat()))

/** Walks the straight line between the places in h of two poses, among frames whose z and h are known. */
export const routeAmong = (
  arm: Arm,
  { z, h }: Record<'z' | 'h', Points>,
  ends: Vector[],
  [from, to]: Vector[],
): Route =>
  decoded(arm, z, ends, (share) => {
    const [a, b, c] = add(from, scale(subtract(to, from), share))
    return (frame) => (h[3 * frame] - a) ** 2 + (h[3 * frame + 1] - b) ** 2 + (h[3 * frame + 2] - c) ** 2
  })

/** Walks the straight line in h from the start's picture to the goal's. */
export function routeInH(arm: Arm, stored: Frames, encoder: PixelEncoder, start: Vector, goal: Vector): Route {
  const [h, ends] = [stored, picturesOf(arm, [start, goal])].map((frames) => frames.encoded(encoder))
  return routeAmong(arm, { z: stored.z, h }, [start, goal], [pointAt(ends, 0), pointAt(ends, 1)])
}

/** The inner product of a picture with every stored one. Most of its pixels are 0, and are skipped. */
function overlaps(picture: Float32Array, { x }: Frames): Float64Array {
  const lit = [...picture.keys()].filter((pixel) => picture[pixel] > 0)
  return new Float64Array(x.length / picture.length).map((_, frame) => {
    let total = 0
    for (const pixel of lit) total += picture[pixel] * x[frame * picture.length + pixel]
    return total
  })
}

/** Walks the straight line in pixels, which fades one picture into the other. */
export function routeInPixels(arm: Arm, stored: Frames, start: Vector, goal: Vector): Route {
  const ends = picturesOf(arm, [start, goal])
  const [from, to] = [0, 1].map((end) => overlaps(ends.picture(end), stored))
  const squares = stored.squaredNorms()
  // The blend's own squared norm is the same for every frame, and is left out.
  return decoded(
    arm,
    stored.z,
    [start, goal],
    (share) => (frame) => squares[frame] - 2 * ((1 - share) * from[frame] + share * to[frame]),
  )
}
