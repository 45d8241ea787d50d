import { identity, type Matrix3 } from '@shared/math/matrix'
import { type Dimension, scale } from '@shared/math/points'
import { belowCloudHeading, colouredBy } from '../../figure/charts/cloud'
import { backdrop, carryThrough, cloudHeading, type Label, outwardLabels } from '../../figure/charts/landmarks'
import { type Shape, shapeLayers } from '../../figure/charts/shapes'
import { streamClouds } from '../../figure/charts/stream'
import { cameraGrip, project, viewOf } from '../../figure/charts/view'
import { choice, type ChoiceControl } from '../../figure/controls'
import type { Box } from '../../figure/geometry'
import type { Dots, Glide, Marks, View, Words } from '../../figure/marks'
import { pointsFact } from '../common/facts'
import type { Context } from './settings'

// The further figures of the chapter each look into a thin cloud, in which a shape and the parts of a move can be seen.

/** More dots than this would bury what the cloud carries. */
const MOST_DOTS = 600
const END_ON = 0.82
const DOT_RADIUS = 2.9
const [REACH, AXIS_NAME_REACH] = [3.35, 3.05]

const dotCount = ({ scene }: Context) => Math.min(scene.points, MOST_DOTS)
export const dotsFact = (context: Context) => pointsFact(dotCount(context))

export const thinCloud = (context: Context, dimension: Dimension): Glide | undefined =>
  streamClouds({ ...context, scene: { ...context.scene, points: dotCount(context) } }, dimension)?.z

export const thinDots = (z: Glide, positions = z, matrix?: Matrix3): Dots => ({
  ...colouredBy(z, positions, matrix),
  radius: DOT_RADIUS,
})

export const shapeOr = ({ settings: { shape } }: Context, usual: Shape): Shape => (shape === 'auto' ? usual : shape)

export const shapeChoice = ({ settings, change }: Context): ChoiceControl =>
  choice(
    { id: 'shape', label: { en: 'Shape', zh: '形状' }, value: settings.shape },
    {
      auto: { en: 'Automatic', zh: '自动' },
      cube: { en: 'Cube', zh: '立方体' },
      sphere: { en: 'Sphere’s grid', zh: '球面网格' },
      letters: { en: 'Lettered box', zh: '字母方块' },
    },
    (shape) => change({ shape }),
  )

/** Something that stands in a cloud: marks behind all its dots, layers among them, and marks and labels in front. */
export interface Fixture {
  behind?: Marks
  layers?: Dots[]
  inFront?: Marks
  labels?: Label[]
}

/** The cloud z under a matrix, with the shape that it carries. */
export function carriedBy(context: Context, view: View, matrix: Matrix3, size: number): Fixture {
  const z = thinCloud(context, view.dimension as Dimension)
  const shape = shapeLayers(shapeOr(context, 'letters'), view, carryThrough(matrix), size)
  return { layers: z ? [thinDots(z, z, matrix), ...shape] : shape }
}

/** Names the world's axes, so that the numbers of a direction can be found in the picture. */
export const axisNames = (view: View): Fixture => ({
  labels: identity.flatMap((axis, i) =>
    // The name of an axis that points at the viewer would lie on the shape.
    Math.abs(view.rotation[2][i]) > END_ON
      ? []
      : { tex: `z_${i + 1}`, at: project(view, scale(axis, AXIS_NAME_REACH)), ink: 'muted' as const },
  ),
})

export const spaceView = ({ scene }: Context, box: Box, dimension = 3, reach = REACH): View =>
  viewOf(belowCloudHeading(box), scene.camera, dimension, reach)

export function spaceMarks(
  id: string,
  view: View,
  heading: Words,
  list: (Fixture | false | undefined)[],
  grip = cameraGrip(id, view),
): Marks {
  const fixtures = list.filter((fixture) => !!fixture)
  const layers = fixtures
    .flatMap((fixture) => fixture.layers ?? [])
    .filter(({ positions }) => positions.from.length > 0)
  return [
    cloudHeading(heading, view),
    fixtures.map(({ behind }) => behind),
    backdrop(view),
    layers.length > 0 && { type: 'cloud', view, layers },
    grip,
    fixtures.map(({ inFront }) => inFront),
    outwardLabels(
      view,
      fixtures.flatMap(({ labels }) => labels ?? []),
    ),
  ]
}
