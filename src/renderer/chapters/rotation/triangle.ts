import { fixed } from '@shared/base/numbers'
import { type Matrix3, transpose } from '@shared/math/matrix'
import { angleBetween, flattened, norm, subtract, type Vector } from '@shared/math/points'
import { numberTex } from '../../figure/charts/format'
import { type Carry, outwardLabels, pointHandle, segment, spacePath } from '../../figure/charts/landmarks'
import { project } from '../../figure/charts/view'
import { contains, type Point } from '../../figure/geometry'
import { circle, type Marks, math, type View } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import type { Context } from './settings'
import { words } from './words'

const NAMES = ['A', 'B', 'C']
const next = (i: number, by = 1) => (i + by) % 3

export const verticesOf = ({ settings }: Context, dimension: number): Vector[] =>
  settings.triangle.map((vertex) => flattened(vertex, dimension))

/** The triangle in one cloud. Its corners can be dragged where the way back to z is the orthogonal `q`. */
export function triangleMarks(context: Context, id: string, view: View, carry: Carry, q?: Matrix3): Marks {
  const vertices = verticesOf(context, view.dimension)
  const images = carry(vertices)
  const corners = images.map((vertex) => project(view, vertex))
  const middle: Point = [
    (corners[0][0] + corners[1][0] + corners[2][0]) / 3,
    (corners[0][1] + corners[1][1] + corners[2][1]) / 3,
  ]

  const handle = (i: number, back: Matrix3) =>
    pointHandle(
      view,
      images[i],
      { id: `${id}-${NAMES[i]}`, label: words.vertex(NAMES[i]) },
      (shift) => context.change(({ triangle }) => ({ triangle: triangle.with(i, shift(triangle[i])) })),
      back,
    )

  return [
    vertices.map((vertex, i) =>
      spacePath(view, carry(segment(vertex, vertices[next(i)])), { stroke: 'accent', width: 4.5, halo: true }),
    ),
    corners.map((at, i) =>
      q ? handle(i, transpose(q)) : contains(view.box, at) && circle(at, 8, { fill: 'accent', halo: true }),
    ),
    outwardLabels(
      view,
      corners.map((at, i) => ({ at, from: middle, tex: NAMES[i], onDisc: true })),
    ),
  ]
}

function measures(vertices: Vector[]): string[] {
  const side = (i: number, by: number) => subtract(vertices[next(i, by)], vertices[i])
  if (!vertices.flat().every(Number.isFinite)) return []
  return [
    ...NAMES.map((_, i) => numberTex(norm(side(i, 1)), 2)),
    ...NAMES.map((_, i) => `${fixed(angleBetween(side(i, 1), side(i, 2)), 1)}^\\circ`),
  ]
}

/** Lengths and angles, each measured in its own cloud. */
export function triangleTable([x, y]: Point, inZ: Vector[], inH: Vector[]): Marks {
  const names = [...NAMES.map((name, i) => name + NAMES[next(i)]), ...NAMES.map((name) => `\\angle ${name}`)]
  const table = [
    ['z', ...measures(inZ)],
    ['', ...names],
    ['h', ...measures(inH)],
  ]
  return table.map((column, j) =>
    column.map(
      (tex, i) =>
        !!tex &&
        math(tex, [x + 92 * (j - 1), y + 29 * i], {
          size: sizes.small,
          align: 'centre',
          ink: j === 1 ? 'accent' : 'ink',
        }),
    ),
  )
}
