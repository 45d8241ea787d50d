import { range } from '@shared/base/numbers'
import { add, cross, dot, norm, scale, subtract, type Vector } from '@shared/math/points'
import type { Dots, View } from '../marks'
import { type Carry, LATTICE_REACH, latticeLines, segment } from './landmarks'
import { wires } from './wires'

export const shapes = ['cube', 'sphere', 'letters'] as const
export type Shape = (typeof shapes)[number]

const ring = (place: (cos: number, sin: number) => Vector): Vector[] =>
  range(0, 64).map((i) => place(Math.cos((i * Math.PI) / 32), Math.sin((i * Math.PI) / 32)))

/** Parallels and meridians of the unit sphere, or the unit circle. */
export function globe(dimension: number): Vector[][] {
  if (dimension < 3) return [ring((x, y) => [x, dimension === 2 ? y : 0, 0])]
  const parallels = [-0.7, 0, 0.7].map((y) => ring((x, z) => [x * Math.sqrt(1 - y * y), y, z * Math.sqrt(1 - y * y)]))
  const meridians = range(0, 3).map((k) =>
    ring((r, y) => [r * Math.cos((k * Math.PI) / 4), y, r * Math.sin((k * Math.PI) / 4)]),
  )
  return [...parallels, ...meridians]
}

/** A pen's stroke on a face that runs from −1 to 1: x, y, x, y… */
type Stroke = number[]

const curve = (x: number, y: number, across: number, up: number, from: number, to: number): Stroke =>
  range(0, 16).flatMap((i) => {
    const angle = ((from + ((to - from) * i) / 16) * Math.PI) / 180
    return [x + across * Math.cos(angle), y + up * Math.sin(angle)]
  })

const SQUARE = [-1, -1, 1, -1, 1, 1, -1, 1, -1, -1]
const BOWL = [-0.35, -0.6, -0.35, 0.6, ...curve(0.05, 0.29, 0.33, 0.31, 90, -90), -0.35, -0.02]

/** No letter here is its own mirror image, so whichever face is seen tells a mirror from a turn. */
const FACES: { normal: Vector; up: Vector; letter: Stroke[] }[] = [
  { normal: [0, 0, 1], up: [0, 1, 0], letter: [BOWL, [0, -0.02, 0.4, -0.6]] },
  {
    normal: [1, 0, 0],
    up: [0, 1, 0],
    letter: [
      [-0.3, -0.6, -0.3, 0.6, 0.38, 0.6],
      [-0.3, 0.04, 0.24, 0.04],
    ],
  },
  { normal: [0, 1, 0], up: [0, 0, -1], letter: [[...curve(0.02, 0, 0.48, 0.6, 45, 320), 0.39, -0.04, 0.04, -0.04]] },
  { normal: [0, 0, -1], up: [0, 1, 0], letter: [BOWL] },
  { normal: [-1, 0, 0], up: [0, 1, 0], letter: [[-0.1, 0.6, 0.3, 0.6, ...curve(-0.03, -0.25, 0.33, 0.35, 0, -175)]] },
  { normal: [0, -1, 0], up: [0, 0, 1], letter: [[0.18, -0.6, 0.18, 0.6, -0.44, -0.24, 0.44, -0.24]] },
]

/** A face seen at a smaller cosine than this would show its letter as a blot. */
const EDGE_ON = 0.12

/** Whether the image of a face shows its outer side. A letter seen from behind would read as a mirror image. */
function facesViewer({ rotation }: View, carry: Carry, middle: Vector, directions: Vector[]): boolean {
  const [at, ...moved] = carry([middle, ...directions.map((direction) => add(middle, scale(direction, 0.01)))])
  const [across, up, out] = moved.map((point) => subtract(point, at))
  const normal = cross(across, up)
  return Math.sign(dot(normal, out)) * dot(normal, rotation[2]) > EDGE_ON * norm(normal)
}

/** The outline and the letter of each face that is seen from outside. */
function visibleFaces(view: View, carry: Carry, size: number) {
  const isFlat = view.dimension < 3
  return FACES.slice(0, [0, 1, FACES.length][view.dimension - 1]).flatMap(({ normal, up, letter }) => {
    const [across, middle] = [cross(up, normal), scale(normal, isFlat ? 0 : size)]
    if (!isFlat && !facesViewer(view, carry, middle, [across, up, normal])) return []
    function drawn(stroke: Stroke, pieces: number): Vector[] {
      const corners = range(0, stroke.length / 2 - 1).map((i) =>
        add(middle, add(scale(across, size * stroke[2 * i]), scale(up, size * stroke[2 * i + 1]))),
      )
      return carry(corners.slice(1).flatMap((corner, i) => segment(corners[i], corner, pieces)))
    }
    return { outline: drawn(SQUARE, 24), letter: letter.map((stroke) => drawn(stroke, 4)) }
  })
}

/** The lines of a shape that reaches `size` from the origin along each axis, as the lattice does. */
export function shapeLines(shape: Shape, dimension: number, size = LATTICE_REACH): Vector[][] {
  if (shape === 'sphere') return globe(dimension).map((path) => path.map((point) => scale(point, 1.4 * size)))
  const lines = latticeLines(dimension, size)
  // The middle lines of the plane's grid would cross out the letter.
  return shape === 'letters' && dimension === 2 ? lines.toSpliced(2, 2) : lines
}

/** A shape carried by a map, as layers to draw after a cloud's dots. */
export function shapeLayers(shape: Shape, view: View, carry: Carry, size = LATTICE_REACH): Dots[] {
  const lines = shapeLines(shape, view.dimension, size).map(carry)
  if (shape !== 'letters') return [wires(view, lines, 'ink', shape === 'cube' ? 2.2 : 1.6)]
  const faces = visibleFaces(view, carry, size)
  const [outlines, letters] = [faces.map(({ outline }) => outline), faces.flatMap(({ letter }) => letter)]
  // Faint far edges make the box read as a solid, which could otherwise be seen inside out.
  return [wires(view, lines, 'outline', 0.9), wires(view, outlines, 'ink', 2), wires(view, letters, 'ink', 3.8)]
}
