import { memoize } from '@shared/base/memoize'
import { clamp, sum } from '@shared/base/numbers'
import { type Box, centredIn, columns, rows, scaleBox, type Size, units } from '../geometry'
import { type Arrangement, type PanelShape, panelsIn, type Placement } from '../panel'
import { type Candidate, candidatesFor, pruned } from './candidates'
import { distribute } from './distribute'

/** A panel's place on the page. The panel is drawn `zoom` times its usual size. */
export interface Cell extends Placement {
  id: string
  box: Box
  zoom: number
}

/** Type grows as panels are hidden, up to this; a lone panel that cannot stretch grows on to the second. */
const MOST_ZOOM = { usual: 1.5, rigid: 2.1 }
/** In rooms of these proportions, a whole figure keeps its own arrangement. */
const DESIGNED_ASPECTS = { min: 1.3, max: 2.3 }
/** A panel is stretched this far past its greatest useful width to line up with the others, and beyond that centred. */
const MOST_STRETCH = 1.5
const COLUMN_GAP = 36
/** In a column, a panel wider than it need be grows in height too, by at most this. */
const COLUMN_GROWTH = 170

const heightLimit = ({ maxHeight = Infinity, maxHeightPerWidth = Infinity }: PanelShape, width: number) =>
  Math.min(maxHeight, maxHeightPerWidth * width)

function usefulWidth(candidate: Candidate): number {
  if ('panel' in candidate) return candidate.panel.shape.maxWidth ?? Infinity
  const widths = candidate.items.map(([item]) => usefulWidth(item))
  return candidate.direction === 'row' ? sum(widths) : Math.max(...widths)
}

export function usefulHeight(candidate: Candidate, width: number): number {
  if ('panel' in candidate) return heightLimit(candidate.panel.shape, width)
  const { direction, gap, items } = candidate
  if (direction === 'column') return sum(items.map(([item]) => usefulHeight(item, width) + gap)) - gap
  const widths = lengthsIn(candidate, { width, height: 0 })
  return Math.max(...items.map(([item], i) => usefulHeight(item, widths[i])))
}

function lengthsIn({ direction, gap, items }: Extract<Candidate, { gap: number }>, room: Size): number[] {
  const inRow = direction === 'row'
  return distribute(
    (inRow ? room.width : room.height) - gap * (items.length - 1),
    items.map(([item, share]) =>
      inRow
        ? { min: item.width, max: usefulWidth(item), share }
        : { min: item.height, max: usefulHeight(item, room.width), share },
    ),
  )
}

export function cellsOf(candidate: Candidate, box: Box, zoom: number, placement: Placement): Cell[] {
  if ('panel' in candidate) {
    const { id, shape } = candidate.panel
    return [
      {
        id,
        box: scaleBox(centredIn(box, { width: MOST_STRETCH * (shape.maxWidth ?? Infinity) }), zoom),
        zoom,
        ...placement,
      },
    ]
  }
  const { direction, gap, items } = candidate
  const boxes = (direction === 'row' ? columns : rows)(box, lengthsIn(candidate, box).map(units), gap)
  return items.flatMap(([item], i) => {
    const before = items[i - 1]?.[0]
    return cellsOf(item, boxes[i], zoom, {
      direction,
      follows: before && 'panel' in before ? before.panel.id : undefined,
    })
  })
}

const areaOf = (arrangement: Arrangement) =>
  sum(panelsIn(arrangement).map(({ shape: { least } }) => least[0].width * least[0].height))

function layOut(whole: Arrangement, ids: string[], room: Box): Cell[] {
  const shown = pruned(whole, ids)
  if (!shown) return []
  const candidates = candidatesFor(shown)
  const fit = ({ width, height }: Size) => Math.min(room.width / width, room.height / height)
  // Type that must shrink counts twice against a candidate.
  const score = (candidate: Candidate) => candidate.merit * fit(candidate) * Math.min(1, fit(candidate))
  const aspect = room.width / room.height
  const asDesigned =
    ids.length === panelsIn(whole).length && aspect > DESIGNED_ASPECTS.min && aspect < DESIGNED_ASPECTS.max
  const best = asDesigned ? candidates[0] : candidates.reduce((a, b) => (score(b) > score(a) ? b : a))

  if (!('panel' in best)) {
    const zoom = Math.min(fit(best), MOST_ZOOM.usual, Math.sqrt(areaOf(whole) / areaOf(shown)))
    return cellsOf(best, scaleBox(room, 1 / zoom), zoom, { direction: 'row' })
  }
  const { maxWidth = Infinity, maxHeight = Infinity } = best.panel.shape
  const toFill = Math.min(room.width / maxWidth || Infinity, room.height / maxHeight || Infinity)
  const zoom = Math.min(
    fit(best),
    toFill === Infinity ? MOST_ZOOM.usual : clamp(toFill, MOST_ZOOM.usual, MOST_ZOOM.rigid),
  )
  const box = centredIn(room, {
    width: zoom * Math.max(maxWidth, best.width),
    height: zoom * heightLimit(best.panel.shape, room.width / zoom),
  })
  return [{ id: best.panel.id, box, zoom, direction: 'row' }]
}

const layOutOnce = memoize((key: string) => layOut(...(JSON.parse(key) as Parameters<typeof layOut>)), 64)

/**
 * Places the panels with these ids so that they use the room: of all the ways to turn and fold their groups, it takes
 * the one that lets them be drawn largest.
 */
export const arrange = (whole: Arrangement, ids: string[], room: Box): Cell[] =>
  // As JSON a panel is just its id, name and shape, so the search is done once and not at every frame.
  layOutOnce(JSON.stringify([whole, ids, room]))

/** The width, from that of the room up, at which `arrange` need not shrink these panels. */
export function widthNeeded(whole: Arrangement, ids: string[], room: Size): number {
  const shown = pruned(whole, ids)
  if (!shown) return room.width
  const widthOf = ({ width, height }: Size) => (height > room.height ? Infinity : Math.max(width, room.width))
  // At the width of a narrower candidate with too little merit, a better one would still be taken, and shrunk.
  const cost = (candidate: Candidate) => widthOf(candidate) ** 2 / candidate.merit
  return widthOf(candidatesFor(shown).reduce((a, b) => (cost(b) < cost(a) ? b : a)))
}

/**
 * Places the panels one under another, from the top of the room and as far down as they need. None grows so much that it
 * and its neighbour would not both be within `inView`, since a drag in one often shows in the next.
 */
export function stack(whole: Arrangement, ids: string[], room: Box, inView = Infinity): Cell[] {
  const panels = panelsIn(whole).filter(({ id }) => ids.includes(id))
  const tallest = panels.length > 1 ? (inView - COLUMN_GAP) / 2 : inView
  const heights = panels.map(({ shape }) => {
    const { width, height } = shape.least.find((size) => size.width <= room.width) ?? shape.least[0]
    const grown = Math.min((height * room.width) / width, height + COLUMN_GROWTH, heightLimit(shape, room.width))
    return Math.round(Math.max(height, Math.min(grown, tallest)))
  })
  return rows(room, heights.map(units), COLUMN_GAP).map((box, i) => ({
    id: panels[i].id,
    box,
    zoom: 1,
    direction: 'column',
    follows: panels[i - 1]?.id,
  }))
}
