import { range } from '../base/numbers'
import { dot, norm, pointAt, type Points } from './points'

/** One quantity, measured before a map and after it. */
export interface Change {
  pairs: [before: number, after: number][]
  largest: number
}

function changeOf(z: Points, h: Points, measure: (points: Points, index: number) => number): Change {
  const pairs = range(0, z.length / 3 - 1).map((i): [number, number] => [measure(z, i), measure(h, i)])
  return { pairs, largest: Math.max(...pairs.map(([before, after]) => Math.abs(after - before))) }
}

const lengthOf = (points: Points, i: number) => norm(pointAt(points, i))
const productWithNext = (points: Points, i: number) =>
  dot(pointAt(points, i), pointAt(points, (i + 1) % (points.length / 3)))

function nearestTo(points: Points, index: number): number {
  const [x, y, z] = pointAt(points, index)
  let [nearest, least] = [-1, Infinity]
  for (let at = 0; at < points.length; at += 3) {
    const squared = (points[at] - x) ** 2 + (points[at + 1] - y) ** 2 + (points[at + 2] - z) ** 2
    if (squared < least && at !== 3 * index) [nearest, least] = [at / 3, squared]
  }
  return nearest
}

/** Measures how much of a small cloud's geometry its image keeps. It sees the points alone, never the map. */
export function measureInvariants(z: Points, h: Points) {
  const { pairs: neighbours } = changeOf(z, h, nearestTo)
  return {
    lengths: changeOf(z, h, lengthOf),
    innerProducts: changeOf(z, h, productWithNext),
    /** The share of the points whose nearest neighbour is still the same point. */
    neighboursKept: neighbours.filter(([before, after]) => before === after).length / neighbours.length,
  }
}

export type Invariants = ReturnType<typeof measureInvariants>
