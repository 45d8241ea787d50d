import { memoize } from '../base/memoize'
import type { Dimension } from '../math/points'
import { componentSpectrum, type Spectrum } from '../math/spectrum'
import { numericCovariance, numericSpectrum } from '../math/spectrum-numeric'
import { compile } from './evaluate'
import { componentProblem } from './faults'
import { analyseComponents, type Component, notFiniteError } from './inspect'
import type { Values } from './parameters'
import { axesOf, type Tree } from './tree'

/**
 * Two grids that differ by more than this give no answer worth showing. Across a jump, most of the difference is the
 * coarser one's error.
 */
const MAX_ERROR = { smooth: 0.002, rough: 0.03 }

const ROUGH = ['abs', 'sign', 'min', 'max', 'relu', 'floor', 'cbrt', 'atan2', 'norm']

/** Whether the expression may have a kink or a jump. An even power of a norm has none of its own. */
function isRough(tree: Tree): boolean {
  const [base, exponent] = tree.args
  if (tree.op === '^' && base?.op === 'norm' && exponent?.op === 'number' && exponent.value % 2 === 0)
    return base.args.some(isRough)
  return (ROUGH.includes(tree.op) && axesOf(tree).length > 0) || tree.args.some(isRough)
}

const qualityFor = (...trees: Tree[]) => (trees.some(isRough) ? 'rough' : 'smooth')

/** Compiles components as a function of only the variables that they read: fewer variables allow a much finer grid. */
function integrand(group: Component[]) {
  const trees = group.map(({ tree }) => tree)
  const axes = axesOf(...trees)
  return [
    { dimension: axes.length as Dimension, outputs: trees.length, apply: compile(trees, axes) },
    { quality: qualityFor(...trees), extraReach: Math.max(...group.map(({ extraReach }) => extraReach)) },
  ] as const
}

const spectrumOf = memoize((all: Component[]): Spectrum => {
  // Components that need the same grid share it.
  const grids = all.map(({ tree, constant }, i) =>
    constant === undefined ? `${qualityFor(tree)} ${axesOf(tree)}` : `${i}`,
  )
  const onGrid = memoize((grid: string) => numericSpectrum(...integrand(all.filter((_, i) => grids[i] === grid))))

  const parts = all.map(({ tree, constant }, index) => {
    if (constant !== undefined) {
      const spectrum = componentSpectrum([], { mean: constant, variance: 0 })
      return { axes: [], row: 0, spectrum, slopes: [], covariances: [0] }
    }
    const { components, linear, covariance } = onGrid(grids[index])
    const row = grids.slice(0, index).filter((grid) => grid === grids[index]).length
    const { variance, error } = components[row]
    if (!Number.isFinite(variance)) throw notFiniteError(index)
    if (!(error <= MAX_ERROR[qualityFor(tree)] && variance > 0))
      throw componentProblem(
        index,
        'varies too sharply for its spectrum to be computed accurately',
        '变化过于剧烈，无法准确计算它的谱',
      )
    return { axes: axesOf(tree), row, spectrum: components[row], slopes: linear[row], covariances: covariance[row] }
  })

  let joint: number[][] | undefined
  function covarianceOf(i: number, j: number): number {
    if (grids[i] === grids[j]) return parts[i].covariances[parts[j].row]
    // Components that share no variable are independent.
    if (!parts[i].axes.some((axis) => parts[j].axes.includes(axis))) return 0
    return (joint ??= numericCovariance(...integrand(all)))[i][j]
  }

  return {
    components: parts.map(({ spectrum }) => spectrum),
    linear: parts.map(({ axes, slopes }) => all.map((_, axis) => slopes[axes.indexOf(axis)] ?? 0)),
    covariance: all.map((_, i) => all.map((_, j) => covarianceOf(i, j))),
  }
})

/** Computes a formula's spectrum by quadrature. Throws a `Problem` where it does not exist or cannot be computed. */
export const formulaSpectrum = (text: string, values?: Values): Spectrum => spectrumOf(analyseComponents(text, values))
