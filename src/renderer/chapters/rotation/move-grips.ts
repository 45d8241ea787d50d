import { range } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import type { Edit } from '@shared/document/scene'
import { times, transpose } from '@shared/math/matrix'
import { add, cross, dot, norm, scale, unit, type Vector } from '@shared/math/points'
import { DEGREES, type Move } from '@shared/math/rotation-forms'
import { segment } from '../../figure/charts/landmarks'
import { cameraGrip, project, worldTurn } from '../../figure/charts/view'
import { bottom, contains, distance, type Point } from '../../figure/geometry'
import { circle, type Grip, text, type View } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import { ARC_RADIUS, arcOf, AXIS_REACH, onArc, PLANE_RADIUS } from './move-marks'
import type { Context } from './settings'
import { ROUND_ANGLE, snapAngle, snapAxis } from './snapping'
import type { Fixture } from './space'

/** How near to a line, and to a handle, the pointer must come. */
const [LINE_REACH, HANDLE_REACH] = [12, 26]
const KEY_TILT = 5
/** An end of the axis that lies only this far behind the screen's plane comes to the front when it is dragged. */
const NEAR_RIM = 0.15

const parts = {
  plane: {
    hint: { en: 'Drag to tilt the mirror', zh: '拖动以倾斜镜面' },
    label: { en: 'Mirror plane: arrow keys tilt it', zh: '镜面：方向键倾斜' },
  },
  arc: {
    hint: { en: 'Drag to set the angle', zh: '拖动以设定角度' },
    label: { en: 'Angle: arrow keys change it by 15°', zh: '角度：方向键每次改变 15°' },
  },
  axis: {
    hint: { en: 'Drag to tilt the axis', zh: '拖动以倾斜转轴' },
    label: { en: 'Axis: arrow keys tilt it', zh: '转轴：方向键倾斜' },
  },
} satisfies Record<string, { hint: Phrase; label: Phrase }>

type Part = keyof typeof parts

/** The direction whose end of the axis is seen at a point, on the side of the screen where `end` is. */
function directionUnder(view: View, [x, y]: Point, end: Vector): Vector {
  const [across, up] = [x - view.origin[0], view.origin[1] - y].map((offset) => offset / (view.unit * AXIS_REACH))
  const side = dot(view.rotation[2], unit(end)) > -NEAR_RIM ? 1 : -1
  return times(transpose(view.rotation), [across, up, side * Math.sqrt(Math.max(0, 1 - across ** 2 - up ** 2))])
}

/** The angle whose end of the arc is seen nearest to a point. A circle seen edge on has two, and the nearer one wins. */
function angleUnder(view: View, { axis, angle }: Move, at: Point): number {
  const cost = (change: number) => distance(project(view, onArc(axis, angle + change)), at) + 0.02 * Math.abs(change)
  const costs = range(-180, 179).map(cost)
  return angle - 180 + costs.indexOf(Math.min(...costs))
}

/** Tilts an axis by one key's step, as a trackball would, even where that would only spin it about itself. */
function tilted({ rotation: [across, up, toward] }: View, axis: Vector, [right, down]: Point): Vector {
  const motion = cross(add(scale(up, right), scale(across, down)), unit(axis))
  const way = norm(motion) > 1e-6 ? unit(motion) : scale(toward, right + down)
  return snapAxis(add(unit(axis), scale(way, Math.tan(KEY_TILT / DEGREES))), KEY_TILT / 2)
}

function isInPlane(view: View, normal: Vector, at: Point): boolean {
  const [x, y] = [at[0] - view.origin[0], view.origin[1] - at[1]].map((offset) => offset / view.unit)
  const [a, b, c] = times(view.rotation, unit(normal))
  return Math.hypot(x, y, (a * x + b * y) / c) <= PLANE_RADIUS
}

/** Handles for a move's axis, and for its arc and its plane where it has them. They snap to round values. */
export function moveGrips(
  { live }: Context,
  view: View,
  move: Move,
  setMove: (move: Move) => Edit,
  { hasArc = true, showsHandles = true } = {},
): Fixture {
  const { axis, angle, mirror } = move
  const tip = scale(unit(axis), AXIS_REACH)
  const ends = [tip, scale(tip, -1)]
  const arcEnd = onArc(axis, angle)
  const isNear = (at: Point, points: Vector[], reach: number) =>
    points.some((point) => distance(project(view, point), at) <= reach)
  const tilt: Grip['nudge'] = (direction) => setMove({ ...move, axis: tilted(view, axis, direction) })

  const grip = (part: Part, own: Partial<Grip>): Grip => ({
    ...cameraGrip(part, view),
    label: parts[part].label,
    cursor: 'grab',
    ...own,
  })
  const plane = grip('plane', {
    hits: (at) => isInPlane(view, axis, at) || isNear(at, arcOf(onArc(axis, 0, PLANE_RADIUS), axis, 360), LINE_REACH),
    fromStart: true,
    drag: (from, to) => setMove({ ...move, axis: snapAxis(times(worldTurn(view, from, to), axis)) }),
    nudge: tilt,
  })
  const isOnArcEnd = (at: Point) => hasArc && isNear(at, [arcEnd], HANDLE_REACH)
  const arc = grip('arc', {
    hits: (at) => isOnArcEnd(at) || isNear(at, arcOf(arcEnd, axis, 360), LINE_REACH + 0.02 * view.unit * ARC_RADIUS),
    drag: (_, to) => setMove({ ...move, angle: snapAngle(angleUnder(view, move, to)) }),
    nudge([right, down]) {
      const steps =
        right - down > 0 ? Math.floor(angle / ROUND_ANGLE + 1 + 1e-9) : Math.ceil(angle / ROUND_ANGLE - 1 - 1e-9)
      return setMove({ ...move, angle: snapAngle(ROUND_ANGLE * steps) })
    },
  })
  const line = grip('axis', {
    hits: (at) =>
      !isOnArcEnd(at) && (isNear(at, ends, HANDLE_REACH) || isNear(at, segment(ends[0], ends[1], 96), LINE_REACH)),
    fromStart: true,
    drag(from, to) {
      const [toTip, toTail] = ends.map((end) => distance(project(view, end), from))
      // Where both ends are seen in one place, the hand means the nearer.
      const sign = Math.sign(Math.abs(toTail - toTip) < 2 ? dot(view.rotation[2], axis) : toTail - toTip) || 1
      const [x, y] = project(view, scale(tip, sign))
      const end = directionUnder(view, [x + to[0] - from[0], y + to[1] - from[1]], scale(tip, sign))
      return setMove({ ...move, axis: snapAxis(scale(end, sign)) })
    },
    nudge: tilt,
  })

  const hover = live?.hover?.dragging === 'otherDrag' ? undefined : live?.hover
  const pointed = hover && Object.hasOwn(parts, hover.grip) ? (hover.grip as Part) : undefined
  const handle = (part: Part, point: Vector) =>
    showsHandles &&
    contains(view.box, project(view, point)) &&
    circle(project(view, point), 9, { fill: pointed === part ? 'accent' : 'ground', stroke: 'accent', width: 4 })
  return {
    inFront: [
      ends.map((end) => handle('axis', end)),
      hasArc && handle('arc', arcEnd),
      mirror && plane,
      hasArc && arc,
      line,
      pointed &&
        text(parts[pointed].hint, [view.box.x, bottom(view.box) - 14], {
          size: sizes.small,
          ink: 'accent',
          halo: true,
        }),
    ],
  }
}
