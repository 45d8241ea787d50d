import { type Point, scaleBox } from '../geometry'
import { type Grip, radiusOf, STROKE_WIDTH } from '../marks'
import type { Placed } from '../place'

const scalePoint = ([x, y]: Point, factor: number): Point => [factor * x, factor * y]

/** An arc's middle three numbers are an angle and two flags, and every other number in a path is a length. */
const scalePath = (path: string, factor: number): string =>
  path.replace(/([MLhva])([^MLhvaZ]*)/g, (_, command: string, list: string) => {
    const scaled = list
      .split(' ')
      .map((number, i) => (command === 'a' && i >= 2 && i <= 4 ? number : +(factor * +number).toFixed(2)))
    return command + scaled.join(' ')
  })

function scaleGrip(grip: Grip, factor: number): Grip {
  const { drag, otherDrag, pick, hits } = grip
  const back = (at: Point) => scalePoint(at, 1 / factor)
  return {
    ...grip,
    box: scaleBox(grip.box, factor),
    drag: drag && ((from, to) => drag(back(from), back(to))),
    otherDrag: otherDrag && ((from, to) => otherDrag(back(from), back(to))),
    hits: hits && ((at) => hits(back(at))),
    pick: pick && ((at) => pick(back(at))),
  }
}

/** Magnifies a mark about the page's corner: its place, its type, its strokes and its dots. */
export function scaleMark(mark: Placed, factor: number): Placed {
  switch (mark.type) {
    case 'text': {
      const runs = mark.runs.map((placed) => ({ ...placed, x: factor * placed.x, y: factor * placed.y }))
      return { ...mark, size: factor * mark.size, box: scaleBox(mark.box, factor), runs }
    }
    case 'shape': {
      const { path, width = STROKE_WIDTH, clip } = mark
      return { ...mark, path: scalePath(path, factor), width: factor * width, clip: clip && scaleBox(clip, factor) }
    }
    case 'heat':
    case 'pixels':
    case 'image':
      return { ...mark, box: scaleBox(mark.box, factor) }
    case 'cloud': {
      const { box, origin, unit } = mark.view
      const view = { ...mark.view, box: scaleBox(box, factor), origin: scalePoint(origin, factor), unit: factor * unit }
      return { ...mark, view, layers: mark.layers.map((dots) => ({ ...dots, radius: factor * radiusOf(dots) })) }
    }
    case 'grip':
      return scaleGrip(mark, factor)
  }
}
