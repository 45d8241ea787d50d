import { lazy } from '@shared/base/memoize'
import { decodePoints, type InkPoint, type Stroke } from '@shared/document/ink'
import { apart, type Box, type Point } from '../geometry'
import type { ShapeMark } from '../marks'
import { following, type Position, positionOf, spanning } from './ink-follow'
import { boundsOf, marksOf, NIB_WIDTH, outlineOf } from './ink-outline'
import { type PartBox, type Region, regionsOf } from './ink-regions'
import type { Layer } from './part'

const NAME = { en: 'Ink', zh: '笔迹' }

/** A stroke where it lies now, in figure units. */
export interface PlacedStroke {
  stroke: Stroke
  line: InkPoint[]
  bounds: Box
  width: number
  /** How much it is magnified since it was drawn. */
  scale: number
  marks(isOnPicture: boolean): ShapeMark[]
}

interface Cached {
  points: InkPoint[]
  outline(): Point[]
  last?: { key: string; placed: PlacedStroke }
}

/** Strokes are never changed in place. Ink that has not moved gives the very same marks, which cost a frame nothing. */
const cache = new WeakMap<Stroke, Cached>()

function cachedFor(stroke: Stroke): Cached {
  let cached = cache.get(stroke)
  if (!cached) {
    const points = decodePoints(stroke.points)
    cache.set(stroke, (cached = { points, outline: lazy(() => outlineOf(stroke.tool, points)) }))
  }
  return cached
}

function placeAt(stroke: Stroke, { points, outline }: Cached, start: Position, far?: Position): PlacedStroke {
  const { tool, anchor, end } = stroke
  const scale = Math.min(start.scale, far?.scale ?? Infinity)
  const move = end && far ? spanning([anchor.at, end.at], [start.at, far.at], scale) : following(anchor, start)
  const line = points.map(([x, y, pressure]): InkPoint => [...move([x, y]), pressure])
  // Stretching an outline would change its width.
  const moved = lazy(() => (far ? outlineOf(tool, line, scale) : outline().map(move)))
  const [plain, onPicture] = [false, true].map((is) => lazy(() => marksOf(stroke, moved(), scale, is)))
  const marks = (isOnPicture: boolean) => (isOnPicture ? onPicture : plain)()
  return { stroke, line, bounds: boundsOf(line), width: scale * NIB_WIDTH[tool], scale, marks }
}

/** Leaves out the strokes whose parts are not on show. */
export const placeStrokes = (strokes: readonly Stroke[], regions: Region[]): PlacedStroke[] =>
  strokes.flatMap((stroke) => {
    const [start, far] = [positionOf(stroke.anchor, regions), stroke.end && positionOf(stroke.end, regions)]
    if (!start || (stroke.end && !far) || !(start.scale > 0 && (far?.scale ?? 1) > 0)) return []
    const [cached, key] = [cachedFor(stroke), String([start.at, start.scale, far?.at, far?.scale])]
    if (cached.last?.key !== key) cached.last = { key, placed: placeAt(stroke, cached, start, far) }
    return cached.last.placed
  })

export const picturesIn = (layers: Layer[]): Box[] =>
  layers.flatMap(({ marks }) => marks.flatMap((mark) => (mark.type === 'image' ? mark.box : [])))

export const isOnPicture = (bounds: Box, pictures: Box[]): boolean => pictures.some((box) => !apart(box, bounds, 0))

/** Highlights of one colour become one shape, so that going over words again does not bury them. */
function merged(highlights: ShapeMark[]): ShapeMark[] {
  const shapes = new Map<string, ShapeMark>()
  for (const mark of highlights) {
    const key = `${mark.stroke} ${mark.width}`
    const earlier = shapes.get(key)
    shapes.set(key, earlier ? { ...mark, path: earlier.path + mark.path } : mark)
  }
  return [...shapes.values()]
}

/** The lecturer's strokes, over the other layers. Each part's ink is a layer, so that it fades in and out with it. */
export function inkLayers(strokes: readonly Stroke[], parts: PartBox[], layers: Layer[]): Layer[] {
  if (strokes.length === 0) return []
  const pictures = picturesIn(layers)
  const groups = new Map<string, Record<Stroke['tool'], ShapeMark[]>>()
  for (const { stroke, bounds, marks } of placeStrokes(strokes, regionsOf(parts, layers))) {
    const id = ['ink', ...new Set([stroke.anchor.part, (stroke.end ?? stroke.anchor).part])].join('-')
    const group = groups.get(id) ?? { pen: [], highlighter: [] }
    group[stroke.tool].push(...marks(isOnPicture(bounds, pictures)))
    groups.set(id, group)
  }
  return [...groups].map(([id, { pen, highlighter }]) => ({ id, name: NAME, marks: [...merged(highlighter), ...pen] }))
}
