import { range } from '../base/numbers'
import { add, norm, scale, type Vector } from '../math/points'
import { valuesAt } from './evaluate'
import { axesOf, nodesOf, type Tree } from './tree'

/** Poles are sought this far from the origin. */
const REACH = 9

/** Evenly spread points of the cube ±1 that fall on no round number. */
export const quasiRandomPoints = (count: number): Vector[] =>
  range(1, count).map((i) => {
    const along = (step: number) => 2 * ((0.5 + i * step) % 1) - 1
    return [along(0.8191725134), along(0.6710436067), along(0.5497004779)]
  })

/** The expressions at whose zeros a formula can be infinite. */
const divisorsOf = (tree: Tree): Tree[] =>
  nodesOf(tree)
    .flatMap((node): Tree[] => {
      if (node.op === '/') return [node.args[1]]
      if (node.op === 'tan') return [{ op: 'cos', args: node.args }]
      if (node.op === 'log' || (node.op === '^' && (node.args[1].op !== 'number' || node.args[1].value < 0)))
        return [node.args[0]]
      return []
    })
    .filter((divisor) => axesOf(divisor).length > 0)

/** Walks downhill on |divisor| from several starts at once, along the given directions, with shrinking steps. */
function nearestZeros(divisor: Tree, directions: Vector[]): Vector[] {
  const moves = [[0, 0, 0] as Vector, ...directions, ...directions.map((direction) => scale(direction, -1))]
  let points = quasiRandomPoints(12).map((point, i) => scale(point, 1 + i / 3))
  for (let step = 2; step > 1e-11; step *= 0.65) {
    const trials = points.flatMap((point) => moves.map((move) => add(point, scale(move, step))))
    const sizes = valuesAt(divisor, trials).map(Math.abs)
    points = points.map((_, i) => {
      let best = i * moves.length
      for (let k = best + 1; k < (i + 1) * moves.length; k++)
        if (sizes[k] < sizes[best] && norm(trials[k]) < REACH) best = k
      return trials[best]
    })
  }
  return points
}

/** Estimates the order p of a pole, where |h| grows like distance^(−p) towards the point. */
function poleOrderAt(tree: Tree, point: Vector): number {
  const [far, near, nearest] = [1e-4, 1e-6, 1e-8].map((distance) => {
    const around = quasiRandomPoints(6).map((offset) => add(point, scale(offset, distance)))
    return Math.max(...valuesAt(tree, around).map(Math.abs))
  })
  return nearest === Infinity ? Infinity : Math.log(Math.min(near / far, nearest / near)) / Math.log(100)
}

/**
 * A pole on a set of codimension k is square-integrable only if its order is under k/2. A search along one line meets
 * only those of codimension 1; a free search meets the rest, whose codimension is at most the number of variables.
 */
export function findPole(tree: Tree): { point: Vector; diverges: boolean } | undefined {
  const axes = axesOf(tree)
  const free = axes.map((axis): Vector => [+(axis === 0), +(axis === 1), +(axis === 2)])
  const searches = [
    { directions: [[0.83, 0.47, 0.29] as Vector], codimension: 1 },
    ...(axes.length > 1 ? [{ directions: free, codimension: axes.length }] : []),
  ]
  const poles = divisorsOf(tree).flatMap((divisor) =>
    searches.flatMap(({ directions, codimension }) =>
      nearestZeros(divisor, directions).flatMap((point) => {
        const order = poleOrderAt(tree, point) + 0.01
        return order >= 0.5 ? [{ point, diverges: order >= codimension / 2 }] : []
      }),
    ),
  )
  return poles.find(({ diverges }) => diverges) ?? poles[0]
}
