import { range } from '@shared/base/numbers'
import { times } from '@shared/math/matrix'
import { rotationAbout } from '@shared/math/orthogonal'
import { add, cross, norm, scale, subtract, unit, type Vector } from '@shared/math/points'
import { DEGREES, type Move, moveMatrix, normalTo } from '@shared/math/rotation-forms'
import { segment, spacePath, spacePaths } from '../../figure/charts/landmarks'
import { project } from '../../figure/charts/view'
import { wires } from '../../figure/charts/wires'
import { contains } from '../../figure/geometry'
import { circle, type View } from '../../figure/marks'
import type { Ink } from '../../figure/theme'
import { angleText, kindOfMove } from './move-words'
import type { Fixture } from './space'

/** The sizes of a move's parts, in standard deviations. */
export const [AXIS_REACH, ARC_RADIUS, PLANE_RADIUS] = [3.15, 2.45, 2.85]
const ARROW_HEAD = 20

/** The places that a point passes while it turns about an axis by `angle` degrees. */
export function arcOf(point: Vector, axis: Vector, angle: number): Vector[] {
  const pieces = Math.max(1, Math.ceil(Math.abs(angle) / 4))
  const step = rotationAbout(axis, angle / pieces)
  let at = point
  return [point, ...range(1, pieces).map(() => (at = times(step, at)))]
}

/** The point of the arc's circle that lies `angle` degrees from its start. */
export const onArc = (axis: Vector, angle: number, radius = ARC_RADIUS): Vector =>
  times(rotationAbout(axis, angle), scale(normalTo(axis), radius))

/** Two barbs that lie flat to the viewer. */
function arrowHead(view: View, tip: Vector, direction: Vector): Vector[] {
  const sideways = cross(direction, view.rotation[2])
  if (norm(sideways) < 0.05 * norm(direction)) return []
  const size = ARROW_HEAD / view.unit
  const [back, aside] = [subtract(tip, scale(unit(direction), size)), scale(unit(sideways), 0.5 * size)]
  return [add(back, aside), tip, subtract(back, aside)]
}

function axisFixture(view: View, axis: Vector, ink: Ink, name?: string): Fixture {
  const tip = scale(unit(axis), AXIS_REACH)
  const head = arrowHead(view, scale(tip, 0.93), tip)
  return {
    layers: [wires(view, [segment(scale(tip, -1), tip), head], ink, 2.6)],
    labels: name ? [{ tex: name, at: project(view, tip), ink }] : [],
  }
}

/** The sector that the angle sweeps in the plane normal to the axis. */
function arcFixture(view: View, { axis, angle }: Move, ink: Ink, progress = 1): Fixture {
  const swept = angle * progress
  const [origin, start]: Vector[] = [[0, 0, 0], onArc(axis, 0)]
  const arc = arcOf(start, axis, swept)
  const lead = Math.sign(swept) * ((DEGREES * 13) / (view.unit * ARC_RADIUS))
  const tip = onArc(axis, swept - lead)
  const head = Math.abs(swept) > 3 * Math.abs(lead) ? arrowHead(view, tip, scale(cross(axis, tip), swept)) : []
  return {
    behind: [
      spacePath(view, [origin, ...arc, origin], { fill: ink, stroke: undefined, opacity: 0.1 }),
      spacePath(view, arcOf(start, axis, 360), { stroke: ink, width: 1.5, opacity: 0.45 }),
    ],
    layers: [
      wires(view, [segment(start, origin), segment(origin, onArc(axis, swept))], ink, 1),
      wires(view, [arc, head], ink, 2.6),
    ],
    labels: [
      { words: angleText(progress < 1 ? Math.round(swept) : angle), at: project(view, onArc(axis, swept / 2)), ink },
    ],
  }
}

export function planeFixture(view: View, normal: Vector, ink: Ink, name?: string): Fixture {
  const rim = arcOf(onArc(normal, 0, PLANE_RADIUS), normal, 360)
  return {
    behind: spacePath(view, rim, { fill: ink, stroke: undefined, opacity: 0.13 }),
    layers: [wires(view, [rim], ink, 1.8)],
    labels: name ? [{ tex: name, at: project(view, onArc(normal, 90, PLANE_RADIUS)), ink }] : [],
  }
}

/** All that a move has: an axis, an arc unless it is a plain mirror, and a plane if it reflects. */
export function moveFixtures(view: View, move: Move, ink: Ink, name?: string, progress = 1): Fixture[] {
  const isPlain = kindOfMove(move) === 'mirror'
  return [
    move.mirror ? planeFixture(view, move.axis, ink) : {},
    isPlain ? {} : arcFixture(view, move, ink, progress),
    axisFixture(view, move.axis, ink, name),
  ]
}

/** The circles that these points travel on, the way that each has come, and its jump across a mirror. */
export function orbitsFixture(view: View, move: Move, points: Vector[], progress: number): Fixture {
  const { axis, angle, mirror } = move
  const turning = kindOfMove(move) === 'mirror' ? [] : points
  const arcs = points.map((point) => arcOf(point, axis, angle * progress))
  const ends = points.map((point) => times(moveMatrix(move, progress), point))
  const spot = (point: Vector, fill: Ink) =>
    contains(view.box, project(view, point)) && circle(project(view, point), 7, { fill, stroke: 'good', width: 3 })
  const jumps = arcs.map((arc, i) => [arc[arc.length - 1], ends[i]])
  return {
    layers: [
      wires(
        view,
        turning.map((point) => arcOf(point, axis, 360)),
        'good',
        0.8,
      ),
      wires(view, arcs, 'good', 2.2),
    ],
    inFront: [
      mirror && spacePaths(view, jumps, { stroke: 'good', width: 2.5, dashed: true }),
      points.map((point, i) => [spot(point, 'ground'), spot(ends[i], 'good')]),
    ],
  }
}
