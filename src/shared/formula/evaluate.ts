import type { Points } from '../math/points'
import { binary, hermitePolynomial, unary } from './operations'
import type { Tree } from './tree'

/** This many points are evaluated at a time, so that the working arrays stay in the processor's cache. */
const BLOCK = 1024
const stack: Float64Array[] = []

/**
 * The tree's value at each point of a block, valid until the next call. `slots[axis]` is where a point holds that axis.
 */
function evaluateBlock(tree: Tree, z: Points, slots: number[], depth = 0): Float64Array {
  if (tree.op === 'parameter') throw new Error(`${tree.name} has no value`)
  if (tree.op === 'number' || tree.op === 'z') {
    const x = (stack[depth] ??= new Float64Array(BLOCK)).subarray(0, z.length / 3)
    if (tree.op === 'number') return x.fill(tree.value)
    for (let i = 0, at = slots[tree.axis]; i < x.length; i++, at += 3) x[i] = z[at]
    return x
  }
  const x = evaluateBlock(tree.args[0], z, slots, depth)
  if ('degree' in tree) hermitePolynomial(tree.op, tree.degree, x)
  else if (tree.op === 'norm') {
    binary['*'](x, x)
    for (const arg of tree.args.slice(1)) {
      const y = evaluateBlock(arg, z, slots, depth + 1)
      binary['*'](y, y)
      binary['+'](x, y)
    }
    unary('sqrt', x)
  } else if (isSquare(tree)) binary['*'](x, x)
  else if (isBinary(tree)) binary[tree.op](x, evaluateBlock(tree.args[1], z, slots, depth + 1))
  else unary(tree.op, x)
  return x
}

const isSquare = ({ op, args: [, exponent] }: Tree) => op === '^' && exponent?.op === 'number' && exponent.value === 2
const isBinary = (tree: Tree): tree is Extract<Tree, { args: [Tree, Tree] }> => tree.args.length === 2

const NUDGE = [1.1e-7, 1.7e-7, 2.9e-7]

/**
 * Compiles the trees to a function on packed points, whose coordinates stand for `axes`. A point that lands exactly on
 * a singularity, as 0 does in sin(z1)/z1, takes the value just beside it.
 */
export function compile(trees: Tree[], axes = [0, 1, 2]): (z: Points, h: Points) => void {
  const slots = [0, 1, 2].map((axis) => axes.indexOf(axis))
  return (z, h) => {
    if (trees.length < 3) h.fill(0)
    for (let start = 0; start < z.length; start += 3 * BLOCK) {
      const block = z.subarray(start, start + 3 * BLOCK)
      for (const [component, tree] of trees.entries()) {
        const values = evaluateBlock(tree, block, slots)
        let nearbyValues: Float64Array | undefined
        for (let i = 0, at = start + component; i < values.length; i++, at += 3) {
          if (Number.isFinite(values[i])) h[at] = values[i]
          else h[at] = (nearbyValues ??= evaluateBlock(tree, nudged(block), slots, 1))[i]
        }
      }
    }
  }
}

const nudged = (z: Points) => new Float64Array(z).map((x, i) => x + NUDGE[i % 3])

/** One expression's values at a list of points. */
export function valuesAt(tree: Tree, points: readonly (readonly number[])[]): number[] {
  const z = new Float64Array(3 * points.length)
  for (const [i, point] of points.entries()) z.set(point, 3 * i)
  const values: number[] = []
  for (let start = 0; start < z.length; start += 3 * BLOCK)
    for (const value of evaluateBlock(tree, z.subarray(start, start + 3 * BLOCK), [0, 1, 2])) values.push(value)
  return values
}
