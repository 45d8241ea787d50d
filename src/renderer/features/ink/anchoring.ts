import { clamp } from '@shared/base/numbers'
import { type Anchor, inkLimits, type InkPoint, type Stroke } from '@shared/document/ink'
import { apart, bottom, type Box, centre, contains, distance, type Point, right } from '../../figure/geometry'
import type { PlacedStroke } from '../../figure/layout/ink'
import { positionOf } from '../../figure/layout/ink-follow'
import { boundsOf } from '../../figure/layout/ink-outline'
import { PAGE, type Region } from '../../figure/layout/ink-regions'

// These lengths are in figure units.
/** A stroke this near to earlier ink belongs with it, as the next letter or word does. */
const WORD_GAP = 70
/** Ink in the gap between two panels belongs to the nearer. */
const PART_REACH = 30
const SHORTEST_LINE = 140
/** An arrow's head is no larger than this, and starts or ends this near to its tip. */
const HEAD = { size: 130, gap: 24 }
/** How far from the middle of its box ink still belongs to a cloud, as a share of the box's shorter side. */
const CLOUD_REACH = 0.6
const SHORTEST_QUOTE = 6

type Anchors = Pick<Stroke, 'anchor' | 'end'>

const round = (value: number) => Math.round(100 * value) / 100
const savedPoint = ([x, y]: InkPoint): Point => [round(x), round(y)]
const savedLength = (length: number) => Math.max(0.01, round(length))
const savedBox = ({ x, y, width, height }: Box): Anchor['box'] => [
  round(x),
  round(y),
  savedLength(width),
  savedLength(height),
]

const gapTo = (box: Box, [x, y]: InkPoint) =>
  distance([x, y], [clamp(x, box.x, right(box)), clamp(y, box.y, bottom(box))])

function nearest<Item>(items: readonly Item[], gapOf: (item: Item) => number, reach: number): Item | undefined {
  const gaps = items.map(gapOf)
  const least = gaps.reduce((a, b) => Math.min(a, b), reach)
  return items[gaps.indexOf(least)]
}

function cloudAt(at: Point, region: Region): Anchor['cloud'] {
  const clouds = region.clouds()
  const index = clouds.findIndex(
    ({ box }) =>
      contains(box, at) &&
      at.every((value, axis) => Math.abs(value - centre(box)[axis]) <= CLOUD_REACH * Math.min(box.width, box.height)),
  )
  return index < 0
    ? undefined
    : { index, origin: savedPoint(clouds[index].origin), unit: savedLength(clouds[index].unit) }
}

function chartAt(at: Point, region: Region): Anchor['chart'] {
  const index = region.charts().findIndex((box) => contains(box, at))
  return index < 0 ? undefined : { index, box: savedBox(region.charts()[index]) }
}

/** Quotes just enough round the nearest letter to find it again. */
function wordsAt([x, y]: Point, region: Region): Anchor['words'] {
  const [letters, text] = [region.letters(), region.text()]
  const letter = nearest(
    letters,
    ({ centre, width, size }) => Math.hypot(Math.max(0, Math.abs(x - centre[0]) - width / 2), y - centre[1]) / size,
    0.9,
  )
  if (!letter) return undefined
  const place = letters.indexOf(letter)
  for (let reach = SHORTEST_QUOTE; 2 * reach <= inkLimits.quote; reach *= 2) {
    const start = Math.max(0, place - reach)
    const quote = text.slice(start, place + reach)
    if (text.indexOf(quote) === start)
      return { quote, index: place - start, origin: savedPoint(letter.centre), unit: savedLength(letter.size) }
  }
  return undefined
}

function anchorAt(point: InkPoint, regions: Region[]): Anchor {
  const at = savedPoint(point)
  const parts = regions.filter(({ id }) => id !== PAGE)
  const region = nearest(parts, ({ box }) => gapTo(box, at), PART_REACH) ?? regions[0]
  const anchor = { part: region.id, box: savedBox(region.box), at }
  const cloud = cloudAt(at, region)
  if (cloud) return { ...anchor, cloud }
  const chart = chartAt(at, region)
  if (chart) return { ...anchor, chart }
  const words = wordsAt(at, region)
  return words ? { ...anchor, words } : anchor
}

/** The start and the tip of a line or an arrow, whose head may be part of the stroke. A ring or a word has none. */
function endsOf(points: readonly InkPoint[]): [Point, Point] | undefined {
  const line = points.map(([x, y]): Point => [x, y])
  const start = line[0]
  const tip = line.reduce((far, point) => (distance(start, point) > distance(start, far) ? point : far))
  const reach = distance(start, tip)
  const shaft = line.slice(0, line.indexOf(tip)).reduce((total, point, i) => total + distance(point, line[i + 1]), 0)
  const isOpen = distance(tip, line[line.length - 1]) < 0.4 * reach
  return reach >= SHORTEST_LINE && isOpen && shaft < 1.4 * reach ? [start, tip] : undefined
}

const holdsSameThing = (a: Anchor, b: Anchor) =>
  a.part === b.part && a.cloud?.index === b.cloud?.index && a.chart?.index === b.chart?.index

const isSameAnchor = (a: Anchor, b: Anchor | undefined) =>
  a.part === b?.part && a.at[0] === b.at[0] && a.at[1] === b.at[1]

const sharing = (anchor: Anchor | undefined, strokes: PlacedStroke[]) =>
  strokes.filter(({ stroke }) => isSameAnchor(stroke.anchor, anchor))

const isNear = (box: Box, { bounds, line }: PlacedStroke, gap: number) =>
  !apart(box, bounds, gap) && line.some((point) => gapTo(box, point) <= gap)

/** The earlier ink that a stroke carries on: the writing in hand, or else any on the same thing. */
function neighbourOf(bounds: Box, own: Anchor, earlier: PlacedStroke[]): PlacedStroke | undefined {
  const last = earlier.at(-1)?.stroke.anchor
  return earlier.findLast((other) => {
    const { anchor, end } = other.stroke
    const isRelated = isSameAnchor(anchor, last) || holdsSameThing(own, anchor)
    if (end || !isRelated || !isNear(bounds, other, WORD_GAP)) return false
    // Each underline or highlight keeps to its own words, since the lines may break elsewhere.
    const marksWords = own.words && anchor.words && Math.max(bounds.width, other.bounds.width) > SHORTEST_LINE
    return !marksWords || sharing(anchor, earlier).length > 1
  })
}

/** The line just drawn, if this stroke is a head on one of its ends. */
function shaftOf(bounds: Box, earlier: PlacedStroke[], regions: Region[]): Required<Anchors> | undefined {
  const { anchor, end } = earlier.at(-1)?.stroke ?? {}
  if (!anchor || !end || Math.max(bounds.width, bounds.height) > HEAD.size) return undefined
  const touches = (each: Anchor) => gapTo(bounds, positionOf(each, regions)?.at ?? each.at) <= HEAD.gap
  return touches(anchor) || touches(end) ? { anchor, end } : undefined
}

/** An earlier stroke's anchor itself or, if its ink has moved since, one at the same place as things lie now. */
function renewed(anchor: Anchor, regions: Region[]): Anchor {
  const now = positionOf(anchor, regions)
  const hasMoved = now && (distance(now.at, anchor.at) > 0.1 || Math.abs(now.scale - 1) > 0.001)
  return hasMoved ? anchorAt(now.at, regions) : anchor
}

/** Chooses what a new stroke holds on to. The page is the first of the `regions`. */
export function anchorsFor(points: readonly InkPoint[], regions: Region[], earlier: PlacedStroke[]): Anchors {
  const bounds = boundsOf(points)
  const own = anchorAt(centre(bounds), regions)
  const shaft = shaftOf(bounds, earlier, regions)
  if (shaft) return { anchor: renewed(shaft.anchor, regions), end: renewed(shaft.end, regions) }

  const neighbour = neighbourOf(bounds, own, earlier)
  const shared = neighbour && renewed(neighbour.stroke.anchor, regions)
  const ends = endsOf(points)
  if (!ends) return { anchor: shared ?? own }

  const [anchor, end] = ends.map((point) => anchorAt(point, regions))
  const writing = sharing(neighbour?.stroke.anchor, earlier)
  const isByWriting = ([x, y]: Point) => writing.some((other) => isNear({ x, y, width: 0, height: 0 }, other, WORD_GAP))
  // An underline or a fraction's bar is part of the writing.
  if (shared && ends.every(isByWriting)) return { anchor: shared }
  const isLevel = bounds.height < bounds.width / 6
  const alongWords =
    isLevel && own.words && (anchor.part === own.part || end.part === own.part) && !end.cloud && !end.chart
  // Only a panel changes its shape, so a line within anything else needs one anchor.
  const isRigid = anchor.cloud || !regions.some(({ id, panel }) => panel && id === anchor.part)
  return alongWords || (holdsSameThing(anchor, end) && isRigid) ? { anchor: shared ?? own } : { anchor, end }
}
