import { clamp, range } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import type { Edit } from '@shared/document/scene'
import type { LatentMap } from '@shared/maps/map'
import { identity, type Matrix3, times } from '@shared/math/matrix'
import { add, pointAt, scale, subtract, type Vector } from '@shared/math/points'
import { beyond, bottom, boxAround, contains, distance, type Point, right } from '../geometry'
import { circle, type Grip, linePath, type Marks, shape, type ShapeStyle, text, type View, type Words } from '../marks'
import { type Ink, sizes } from '../theme'
import { dragged, project } from './view'

const TRIAD_LENGTH = 2.7
export const LATTICE_REACH = 1.6
const LABEL_ROOM = 22
const FAR_OFF_PAGE = 1e5

/** Carries points of z into a view. */
export type Carry = (points: Vector[]) => Vector[]

export const unchanged: Carry = (points) => points

export const carryThrough =
  (matrix: Matrix3): Carry =>
  (points) =>
    points.map((point) => times(matrix, point))

/** h, and then `after`. */
export const carryBy =
  (map: Pick<LatentMap, 'apply'>, after: Matrix3 = identity): Carry =>
  (points) => {
    const z = Float64Array.from(points.flat())
    const h = new Float64Array(z.length)
    map.apply(z, h)
    return points.map((_, i) => times(after, pointAt(h, i)))
  }

export const segment = (from: Vector, to: Vector, pieces = 32): Vector[] =>
  range(0, pieces).map((i) => add(from, scale(subtract(to, from), i / pieces)))

/** A path in space, kept inside its view. Places where a typed formula has no value are left out. */
export const spacePath = (view: View, points: Vector[], style: ShapeStyle): Marks => spacePaths(view, [points], style)

/** Several paths as one mark, so that the halo of one does not cut another. */
export function spacePaths(view: View, paths: Vector[][], style: ShapeStyle): Marks {
  const isDrawable = (point: Vector) => point.every((coordinate) => Math.abs(coordinate) * view.unit < FAR_OFF_PAGE)
  const path = paths.map((points) => linePath(points.filter(isDrawable).map((point) => project(view, point))))
  return shape(path.join(''), { stroke: 'ink', clip: view.box, ...style })
}

/** The world's own axes, which only the camera moves, and in the plane a grid of standard deviations. */
export function backdrop(view: View): Marks {
  const faint = { stroke: 'grid', width: 1.5 } as const
  const grid = range(-3, 3).flatMap((i): Vector[][] => [
    [
      [i, -3.3, 0],
      [i, 3.3, 0],
    ],
    [
      [-3.3, i, 0],
      [3.3, i, 0],
    ],
  ])
  const axes = identity.slice(0, view.dimension).map((axis) => [scale(axis, -3.4), scale(axis, 3.4)])
  return (view.dimension === 2 ? grid : axes).map((ends) => spacePath(view, ends, faint))
}

/** `onDisc` lays a short label on a disc of the ground, for one in the thick of a cloud. */
export type Label = { at: Point; from?: Point; ink?: Ink; onDisc?: boolean } & ({ tex: string } | { words: string })

/** Labels beyond their anchors, slid apart where they would collide and kept inside the view. */
export function outwardLabels(view: View, labels: Label[]): Marks {
  const taken: Point[] = []
  return labels.map((label) => {
    const { at, from = view.origin, ink, onDisc } = label
    const [source, words] = 'tex' in label ? [label.tex, `$${label.tex}$`] : [label.words, label.words]
    if (!contains(view.box, at)) return undefined
    const [x, y] = beyond(distance(from, at) < 1 ? [at[0] - 1, at[1] + 1] : from, at, LABEL_ROOM + 8)
    // A label is wider than it is high, so it needs more room at the sides.
    const aside = x + (x - at[0]) * (source.length > 3 ? 0.35 : 0)
    let place: Point = [
      clamp(aside, view.box.x + 28, right(view.box) - 28),
      clamp(y, view.box.y + 16, bottom(view.box) - 16),
    ]
    const crowds = (other: Point) => contains({ ...boxAround(other, 29), x: other[0] - 58, width: 116 }, place)
    while (taken.some(crowds)) place = [place[0], place[1] + (y < view.origin[1] ? 6 : -6)]
    taken.push(place)
    return [
      onDisc && circle(place, 18, { fill: 'ground' }),
      text(words, place, { size: sizes.heading, align: 'centre', halo: true, ink }),
    ]
  })
}

/** The images of the positive axes: a landmark that needs no colour. */
export function triad(view: View, label: (axis: number) => string, carry = unchanged): Marks {
  const arms = identity.slice(0, view.dimension).map((axis) => carry(segment([0, 0, 0], scale(axis, TRIAD_LENGTH))))
  const tips = arms.map((arm) => project(view, arm[arm.length - 1]))
  return [
    arms.map((arm) => spacePath(view, arm, { width: 3, halo: true })),
    tips.map((tip) => contains(view.box, tip) && circle(tip, 6.5, { fill: 'ink', halo: true })),
    outwardLabels(
      view,
      tips.map((at, i) => ({ at, tex: label(i + 1) })),
    ),
  ]
}

/** A cube's edges, or a grid in the plane: straight lines that only a linear map keeps straight. */
export function latticeLines(dimension: number, r = LATTICE_REACH): Vector[][] {
  const across = (a: number, b: number): Vector[][] => [
    [
      [-r, a, b],
      [r, a, b],
    ],
    [
      [a, -r, b],
      [a, r, b],
    ],
    [
      [a, b, -r],
      [a, b, r],
    ],
  ]
  const edges =
    dimension === 3
      ? [-r, r].flatMap((a) => [-r, r].flatMap((b) => across(a, b)))
      : (dimension === 2 ? [-r, 0, r] : [0]).flatMap((a) => across(a, 0).slice(0, dimension))
  return edges.map(([from, to]) => segment(from, to, 48))
}

/** The lattice, drawn over the dots. */
export const lattice = (view: View, carry = unchanged): Marks =>
  spacePaths(view, latticeLines(view.dimension).map(carry), { width: 2.2, opacity: 0.85, halo: 'onDark' })

const HANDLE_REACH = 3.3

/** A ring that can be dragged. `move` receives the function that shifts a point by the drag, within the view. */
export function pointHandle(
  view: View,
  at: Vector,
  grip: { id: string; label: Phrase },
  move: (shift: (point: Vector) => Vector) => Edit,
  back = identity,
): Marks {
  const place = project(view, at)
  const within = (coordinate: number) => clamp(coordinate, -HANDLE_REACH, HANDLE_REACH)
  const drag: Grip['drag'] = (from, to) =>
    move((point) => {
      const [x, y, z] = add(point, times(back, dragged(view, from, to)))
      return [within(x), within(y), within(z)]
    })
  return (
    contains(view.box, place) && [
      circle(place, 10, { fill: 'ground', stroke: 'accent', width: 4.5 }),
      { type: 'grip', ...grip, box: boxAround(place, 24), cursor: 'pointer', drag },
    ]
  )
}

export const cloudHeading = (words: Words, { box }: View): Marks =>
  text(words, [box.x + box.width / 2, box.y - 26], { size: sizes.formula, align: 'centre', width: box.width })
