import { range } from '@shared/base/numbers'
import { release, releaseJob } from '@shared/engine/jobs/process'
import { flattened, norm, pointAt, scale, type Vector, withinRadius } from '@shared/math/points'
import { cloudMarks } from '../../figure/charts/cloud'
import { outwardLabels, pointHandle, spacePath } from '../../figure/charts/landmarks'
import { project, REACH, viewOf } from '../../figure/charts/view'
import { type Box, distance, type Point } from '../../figure/geometry'
import { arrow, circle, line, type Marks, type ShapeStyle, still, type View } from '../../figure/marks'
import { categoryInks } from '../../figure/theme'
import { type Context, stepOf } from './settings'
import { dashed } from './worked'

const TRAILS = 3
const COILS = 18
/** Within this radius the starting point stays in view from every side. */
const START_RADIUS = 3.5
/** The radius that holds 95% of a standard normal, by dimension. */
export const RADIUS_95 = { 2: 2.4477, 3: 2.7955 }
const startGrip = { en: 'Starting point: arrow keys move it', zh: '起点：方向键移动' }

export function askRelease({ ask, scene: { rho, seed }, settings: { start, dimension } }: Context) {
  return ask(releaseJob, { rho, seed, start, dimension }).value
}

export function springMarks(from: Point, to: Point): Marks {
  const length = distance(from, to)
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]]
  const coils = range(1, COILS - 1).map((i): Point => {
    const swing = i === 1 || i === COILS - 1 ? 0 : ((i % 2 ? 1 : -1) * 10) / length
    return [from[0] + (dx * i) / COILS - dy * swing, from[1] + (dy * i) / COILS + dx * swing]
  })
  return [length > 4 && line([from, ...coils, to], { width: 2.5, halo: true }), circle(from, 6, { fill: 'ink' })]
}

/** The outline of the ball that holds 95% of N(centre, deviation²·I). */
const ball = ({ settings }: Context, view: View, centre: Vector, deviation: number, style: ShapeStyle) =>
  circle(project(view, centre), view.unit * deviation * RADIUS_95[settings.dimension], {
    width: 3,
    clip: view.box,
    ...style,
  })

/** A cluster released at one point, relaxing to the standard cloud. */
export function cluster(context: Context, box: Box, frames: Float32Array[] | undefined): Marks {
  const { scene, settings } = context
  // The ball starts off to one side, so a narrow view draws back to hold it.
  const view = viewOf(box, scene.camera, settings.dimension, Math.max(REACH, 4.1 * Math.min(1, box.height / box.width)))
  const start = flattened(settings.start, settings.dimension)
  const step = stepOf(context)
  const [last, fraction] = [Math.floor(step * release.framesPerStep), (step * release.framesPerStep) % 1]
  const kept = scene.rho ** step
  const positions = frames && {
    from: frames[last],
    to: frames[last + 1] ?? frames[last],
    weights: [1 - fraction, fraction] as const,
  }
  const trails = range(0, TRAILS - 1).map(
    (particle) => frames?.slice(0, last + 1).map((frame) => pointAt(frame, particle)) ?? [start],
  )
  return [
    cloudMarks('cluster', view, undefined, positions && { positions, paint: { by: 'ink', ink: 'dust' }, radius: 3 }),
    ball(context, view, [0, 0, 0], 1, dashed),
    trails.map((trail, i) => [
      spacePath(view, trail, { stroke: categoryInks[i], width: 2.5 }),
      circle(project(view, trail[trail.length - 1]), 6.5, { fill: categoryInks[i], halo: true, clip: view.box }),
    ]),
    ball(context, view, scale(start, kept), Math.sqrt(1 - kept * kept), { stroke: 'accent' }),
    springMarks(view.origin, project(view, scale(start, kept))),
    pointHandle(view, start, { id: 'start', label: startGrip }, (shift) =>
      context.change((now) => ({ start: withinRadius(shift(now.start), START_RADIUS, now.dimension) })),
    ),
  ]
}

/** One step from one point: the pull to ρz, and the ball of noise around it. */
export function oneStep(context: Context, box: Box, frames: Float32Array[] | undefined): Marks {
  const { scene, settings } = context
  const z = flattened(settings.start, settings.dimension)
  const pulled = scale(z, scene.rho)
  // A step is small, so this view closes in on its ball; the grid shows by how much.
  const spread = Math.sqrt(1 - scene.rho ** 2)
  const closer = viewOf(box, scene.camera, settings.dimension, Math.max(1, 3 * spread, 1.2 * (1 - scene.rho) * norm(z)))
  const [x, y] = project(closer, pulled)
  const view: View = { ...closer, origin: [2 * closer.origin[0] - x, 2 * closer.origin[1] - y] }
  const landed = frames?.[release.framesPerStep]
  const [at, mean] = [project(view, z), project(view, pulled)]
  const children = landed ? childrenOf(view, landed, at, settings.pairing === 'parent' ? 1 : 2) : []
  return [
    cloudMarks(
      'step',
      view,
      undefined,
      landed && { positions: still(landed), paint: { by: 'ink', ink: 'dust' }, radius: 3 },
    ),
    spacePath(view, [[0, 0, 0], z], { stroke: 'muted', dashed: true }),
    circle(view.origin, 6, { fill: 'ink', clip: view.box }),
    ball(context, view, pulled, spread, { stroke: 'accent' }),
    children.map((child, i) => [
      line([mean, child], { stroke: categoryInks[5 - 3 * i], width: 3, halo: true, clip: view.box }),
      circle(child, 8, { fill: categoryInks[5 - 3 * i], halo: true, clip: view.box }),
    ]),
    distance(at, mean) > 16 && arrow(at, mean, { width: 4, halo: true, clip: view.box }),
    circle(at, 8, { fill: 'accent', halo: true }),
    outwardLabels(view, [
      { tex: 'z', at, from: view.origin },
      { tex: '\\rho z', at: mean, from: at },
      { tex: '0', at: view.origin, from: at },
      ...children.map((child, i) => ({ tex: `z${"'".repeat(i + 1)}`, at: child, from: mean })),
    ]),
  ]
}

/** Two of the samples, on either side of the pull, far enough out for their labels to be read. */
function childrenOf(view: View, landed: Float32Array, parent: Point, count: number): Point[] {
  const places = range(0, 11).map((i) => project(view, pointAt(landed, i)))
  const side = ([x, y]: Point) =>
    (x - parent[0]) * (view.origin[1] - parent[1]) - (y - parent[1]) * (view.origin[0] - parent[0])
  places.sort((a, b) => side(a) - side(b))
  return [places[0], places[places.length - 1]].slice(0, count)
}
