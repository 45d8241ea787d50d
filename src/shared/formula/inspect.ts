import { memoize } from '../base/memoize'
import { fixed, range } from '../base/numbers'
import { add, norm, scale, unit, type Vector } from '../math/points'
import { valuesAt } from './evaluate'
import { componentProblem } from './faults'
import { bind, parametersOf, type Values } from './parameters'
import { parseFormula } from './parse'
import { findPole, quasiRandomPoints } from './poles'
import { axesOf, type Tree } from './tree'

/** A component must have a value this far from the origin: a sample lies further out once in 10¹³. */
const DOMAIN = 8
const RADII = range(1, 26)
/** The grid must reach to where h²·density has fallen from its peak by e to this power. */
const MAX_LOG_DROP = DOMAIN ** 2 / 2
/** Fourth powers of larger values, summed for the error bars, would overflow. */
const MAX_MAGNITUDE = 1e50

/**
 * The directions in which growth is probed: just off the axes and diagonals, where it is usually fastest, and some
 * between.
 */
function rays(axes: number[]): Vector[] {
  const steps = (axis: number) => (axes.includes(axis) ? [-1, 0, 1] : [0])
  const straight = steps(0).flatMap((x) => steps(1).flatMap((y) => steps(2).map((z): Vector => [x, y, z])))
  const oblique = quasiRandomPoints(40).map(([x, y, z]): Vector => [
    x * +axes.includes(0),
    y * +axes.includes(1),
    z * +axes.includes(2),
  ])
  return [...straight.filter(norm), ...oblique].map((ray) => add(unit(ray), [1.3e-5, 2.9e-5, 4.7e-5]))
}

const formatPoint = (tree: Tree, point: Vector) =>
  axesOf(tree)
    .map((axis) => `z${axis + 1} = ${fixed(point[axis], 2)}`)
    .join(', ')

export const notFiniteError = (index: number, where = '') =>
  componentProblem(
    index,
    `is not finite: it has no real value ${where ? `at ${where}` : 'for some z'}`,
    `不是有限值：${where ? `在 ${where} 处` : '在某些 z 处'}没有实数值`,
  )

const notIntegrableError = (index: number, en: string, zh: string) =>
  componentProblem(
    index,
    `is not square-integrable: ${en}, so its variance is infinite`,
    `不是平方可积的：${zh}，方差为无穷大`,
  )

/** Throws where the component has no value. Returns its one value if it is constant. */
function checkValues(tree: Tree, index: number): number | undefined {
  const points = quasiRandomPoints(2000).map((point, i, { length }) =>
    scale(unit(point), (1.4142 + (DOMAIN * i) / length) % DOMAIN),
  )
  const values = valuesAt(tree, points)
  const gap = values.findIndex(Number.isNaN)
  if (gap >= 0) throw notFiniteError(index, formatPoint(tree, points[gap]))
  if (!values.some(Number.isFinite)) throw notFiniteError(index)
  const [first] = values
  return values.every((value) => Math.abs(value - first) <= 1e-13 * Math.max(10, Math.abs(first))) ? first : undefined
}

function checkPoles(tree: Tree, index: number): void {
  const pole = findPole(tree)
  if (!pole) return
  const where = formatPoint(tree, pole.point)
  if (pole.diverges) throw notIntegrableError(index, `it has a pole at ${where}`, `在 ${where} 处有极点`)
  throw componentProblem(index, `has a pole at ${where}, too sharp to integrate`, `在 ${where} 处有极点，无法准确积分`)
}

/** How much further than for a bounded function the quadrature grid must reach to cover the variance. */
function extraReach(tree: Tree, index: number): number {
  const directions = rays(axesOf(tree))
  const sizes = RADII.map((radius) => {
    const shell = directions.map((direction) => scale(direction, radius))
    return Math.max(...valuesAt(tree, shell).map((value) => Math.abs(value) || 0))
  })
  const levels = sizes.map((size, i) => 2 * Math.log(size) - RADII[i] ** 2 / 2)
  const peak = Math.max(...levels)
  const last = levels.findLastIndex((level) => level >= peak - MAX_LOG_DROP)
  if (peak === -Infinity) return 0
  if (peak < 2 * Math.log(MAX_MAGNITUDE) && last < RADII.length - 1) return Math.max(0, RADII[last] - DOMAIN)

  // The Gaussian bends the levels down by 1 a step. If they neither fall nor bend, h² outgrows it for good.
  const [a, b, c] = levels.filter(Number.isFinite).slice(-3)
  if (c - b > -0.01 && a - 2 * b + c > -0.1)
    throw notIntegrableError(index, 'it grows too fast for the Gaussian to hold it', '增长快于高斯密度的衰减')
  throw componentProblem(index, 'grows too large for its variance to be computed', '数值增长过大，无法计算方差')
}

export interface Component {
  /** Its sliders are bound. */
  tree: Tree
  extraReach: number
  /** Its one value, where the sliders make it constant. */
  constant?: number
}

/** Throws a `Problem` for an expression that is not finite or not square-integrable. It may be constant. */
export function inspectTree(tree: Tree, index: number): Component {
  const constant = checkValues(tree, index)
  if (constant !== undefined) return { tree, extraReach: 0, constant }
  checkPoles(tree, index)
  return { tree, extraReach: extraReach(tree, index) }
}

function analyse(typed: Tree, index: number, values?: Values): Component {
  const component = inspectTree(bind(typed, values), index)
  if (component.constant === undefined || (parametersOf(typed).length > 0 && axesOf(typed).length > 0)) return component
  throw componentProblem(
    index,
    'is constant, so it has no spectrum and no correlation',
    '是常数，没有谱，也没有相关系数',
  )
}

const analysed = memoize((key: string) => {
  const { text, values }: { text: string; values?: Values } = JSON.parse(key)
  return parseFormula(text).map((tree, index) => analyse(tree, index, values))
})

/**
 * Throws a `Problem` for a component that is not finite, not square-integrable, or constant with no slider that could
 * change that.
 */
export const analyseComponents = (text: string, values?: Values): Component[] =>
  analysed(JSON.stringify({ text, values }))
