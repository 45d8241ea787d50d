import { range } from '../base/numbers'
import { Problem } from '../base/problem'
import type { Points } from '../math/points'
import { addRatio, type Estimate, RATIO_SUMS, ratioAt } from '../math/statistics'
import { withBlocks } from './common/blocks'
import { buildEncoder, type EncoderSpec, packWeights } from './encoder'
import { evaluator, FINAL_PAIRS, type Metrics } from './metrics'
import type { TrainingRun } from './settings'
import { generativeModel } from './source'
import { eigenfunctions, SHOWN_FUNCTIONS } from './spectral'

/** An eigenvalue measured on held-out pairs, beside its exact value ρ^degree. */
export type EigenvalueEstimate = Estimate & { degree: number }

export interface SpectralResult {
  /** The eigenvalues descend, starting with that of the constant function. */
  eigenvalues: EigenvalueEstimate[]
  /** For each eigenvalue, its eigenfunction at the given points. Each has a mean square of 1. */
  eigenfunctions: Float32Array[]
  /** The encoder whose components are the first n eigenfunctions after the constant. */
  encoder: EncoderSpec
  metrics: Metrics
}

const HELD_OUT_PAIRS = 100_000

/** The Hermite degree of each eigenvalue that is shown. There are C(d + n − 1, d) Hermite polynomials of degree d. */
export function eigenvalueDegrees(dimension: number): number[] {
  const degrees: number[] = []
  for (let d = 0, count = 1; degrees.length < SHOWN_FUNCTIONS; d++, count = (count * (d + dimension - 1)) / d)
    degrees.push(...new Array<number>(count).fill(d))
  return degrees.slice(0, SHOWN_FUNCTIONS)
}

/** Estimates E f(x)f(x′) / E f² for the function f in one column. */
function autocorrelation(first: Float32Array, second: Float32Array, column: number) {
  const sums = new Float64Array(RATIO_SUMS)
  for (let i = column; i < first.length; i += SHOWN_FUNCTIONS) {
    const p = first[i] * second[i]
    // Adding 1e-30 keeps the ratio defined for a function that is 0 on every point.
    const s = (first[i] ** 2 + second[i] ** 2) / 2 + 1e-30
    addRatio(sums, 0, p, s)
  }
  return ratioAt(sums, 0)
}

/** Runs the spectral solver, then judges what it found on pairs that it never saw. */
export function solveSpectral(run: TrainingRun, shown: Points, report: (progress: number) => void): SpectralResult {
  const { settings, rho, seed } = run
  const observations = generativeModel(settings).observations(rho)
  const { dimension } = observations
  if (dimension > 3)
    throw new Problem({
      en: 'The spectral solver lays a grid over x, so it works in two or three dimensions only.',
      zh: '谱方法需要在 x 上铺设网格，因此只适用于二维或三维。',
    })

  return withBlocks(() => {
    const { grid, knots, table } = eigenfunctions(observations, seed, report)
    const { x, next } = observations.pairs([seed, 'ladder'], HELD_OUT_PAIRS)
    const [first, second, painted] = [x, next, shown].map((points) => {
      const values = new Float32Array((SHOWN_FUNCTIONS * points.length) / 3)
      grid.evaluate(table, points, values, SHOWN_FUNCTIONS)
      return values
    })
    const found = range(0, SHOWN_FUNCTIONS - 1)
      .map((column) => ({ column, ...autocorrelation(first, second, column) }))
      .sort((a, b) => b.measured - a.measured)

    const weights = new Float32Array(knots.length + dimension * table.rows)
    weights.set(knots)
    for (let node = 0, at = knots.length; node < table.rows; node++)
      for (let axis = 1; axis <= dimension; axis++)
        weights[at++] = table.values[node * table.columns + found[axis].column]
    const encoder: EncoderSpec = { method: 'spectral', weights: packWeights(weights) }
    const metrics = evaluator(run, FINAL_PAIRS)(buildEncoder(encoder, dimension))
    if (!metrics) throw new Error('The spectral solver gave a function that is not finite')
    return {
      eigenvalues: eigenvalueDegrees(dimension).map((degree, i) => {
        const { measured, standardError } = found[i]
        return { degree, exact: rho ** degree, measured, standardError }
      }),
      eigenfunctions: found.map(({ column }) => painted.filter((_, i) => i % SHOWN_FUNCTIONS === column)),
      encoder,
      metrics,
    }
  })
}
