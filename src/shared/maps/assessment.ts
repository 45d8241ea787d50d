import { determinant, Matrix } from 'ml-matrix'
import { lossFloor } from '../math/ou'
import { inner } from '../math/products'
import { componentSpectrum, exactLoss, type Spectrum } from '../math/spectrum'
import type { LatentMap } from './map'

/** The three parts of the constraint h ~ N(0, I). */
export const hypotheses = ['mean', 'covariance', 'shape'] as const
export type Hypothesis = (typeof hypotheses)[number]

/** How closely the mean and the covariance hold: exactly, within the digits typed, or as well as training gets. */
export type Precision = 'exact' | 'typed' | 'trained'

/** What a map's first two moments and its linear part show. */
export interface MapForm {
  checks: Record<'mean' | 'covariance', boolean>
  /** Whether the mean is 0 and the covariance I, which is all that the floor needs. */
  whitened: boolean
  precision: Precision
  /** Whether h is Az plus a constant, as a whole and in each component. */
  linear: boolean
  linearComponents: boolean[]
  /** Present when h = Qz. */
  orthogonal?: 'rotation' | 'mirror'
}

/** What Theorem 1 makes of a map. Every figure that speaks of the map reads this, and applies no threshold itself. */
export interface MapAssessment extends MapForm {
  /** The shape is undefined while it waits for samples. */
  checks: MapForm['checks'] & { shape?: boolean }
  /** The first hypothesis that fails. */
  broken?: Hypothesis
  /** Whether the map is one point. */
  constant: boolean
  /** Whether the linear part A loses a direction. */
  singular: boolean
  /** At ρ = 0 or 1 every whitened map has the same loss. */
  tie: boolean
  /** Absent unless the map is whitened. Only variances that fall short within their tolerance can put it under. */
  floor?: 'on' | 'above' | 'under'
}

/** How far a trained map may miss: in a mean or a covariance, in a component's nonlinear weight, and in L/floor. */
export const TRAINED_TOLERANCE = { moment: 0.1, nonlinearWeight: 0.03, loss: 0.1 }

export const isTie = (rho: number): boolean => rho === 0 || rho === 1

const ROUND_OFF = 1e-9
/** A quadrature's `error` is an estimate, so it gets a margin. */
const ERROR_MARGIN = 2

/** `slack[i]` is how far component i may lie from a whitened one, in root mean square. */
const momentChecks = ({ components, covariance }: Spectrum, slack: number[], meanSlack = slack) => ({
  mean: components.every(({ mean, variance }, i) => Math.abs(mean) <= meanSlack[i] + ROUND_OFF * Math.sqrt(variance)),
  covariance: covariance.every((row, i) =>
    row.every((entry, j) => Math.abs(entry - +(i === j)) <= slack[i] + slack[j]),
  ),
})

type Provenance = Pick<LatentMap, 'origin' | 'rounding'>

function checkMoments({ origin, rounding = [] }: Provenance, spectrum: Spectrum) {
  const numerical = spectrum.components.map(({ error }) => ROUND_OFF + ERROR_MARGIN * error)
  if (origin === 'trained') {
    const within = (slack: number) => numerical.map(() => slack)
    const { moment } = TRAINED_TOLERANCE
    return { ...momentChecks(spectrum, within(moment / 2), within(moment)), precision: 'trained' as const }
  }
  const exact = momentChecks(spectrum, numerical)
  if (exact.mean && exact.covariance) return { ...exact, precision: 'exact' as const }
  const slack = numerical.map((error, i) => error + (rounding[i] ?? 0))
  const typed = momentChecks(spectrum, slack)
  return { ...typed, precision: typed.mean && typed.covariance ? ('typed' as const) : ('exact' as const) }
}

function formOf(map: Provenance, spectrum: Spectrum): MapForm {
  const { precision, ...checks } = checkMoments(map, spectrum)
  const linearComponents = spectrum.components.map(
    ({ variance, weights, error }) =>
      variance === 0 ||
      1 - weights[1] <= (precision === 'trained' ? TRAINED_TOLERANCE.nonlinearWeight : ROUND_OFF + error),
  )
  const [linear, whitened] = [linearComponents.every(Boolean), checks.mean && checks.covariance]
  const orthogonal =
    whitened && linear ? (determinant(new Matrix(spectrum.linear)) < 0 ? 'mirror' : 'rotation') : undefined
  return { checks, whitened, precision, linear, linearComponents, orthogonal }
}

/** The form of a trained map of any width, from the mean and covariance of h and its slopes A on a standard z. */
export function trainedForm(mean: number[], covariance: number[][], slopes: number[][]): MapForm {
  const components = covariance.map((row, i) =>
    componentSpectrum([0, inner(slopes[i], slopes[i]) / row[i]], { mean: mean[i], variance: row[i] }),
  )
  return formOf({ origin: 'trained' }, { components, covariance, linear: slopes })
}

/** The determinant is compared with the most that rows of these lengths allow, so that their scales do not matter. */
const isSingular = (a: number[][]) =>
  Math.abs(determinant(new Matrix(a))) <= a.reduce((most, row) => most * Math.hypot(...row), 1e-7)

function floorOf(spectrum: Spectrum, rho: number, isBest: boolean, precision: Precision): MapAssessment['floor'] {
  const floor = lossFloor(rho, spectrum.components.length)
  const gap = exactLoss(spectrum, rho).value - floor
  if (precision === 'trained' && gap > TRAINED_TOLERANCE.loss * floor) return 'above'
  if (isBest) return 'on'
  return gap < 0 && precision !== 'exact' ? 'under' : 'above'
}

/**
 * Assesses a map from its exact spectrum, so that the number of samples cannot change the answer. Only the shape of a
 * typed or trained nonlinear map is not known exactly: `sampledShape` is called for that alone.
 */
export function assessMap(
  map: LatentMap,
  spectrum: Spectrum,
  rho: number,
  sampledShape: () => boolean | undefined = () => undefined,
): MapAssessment {
  const form = formOf(map, spectrum)
  const constant = spectrum.components.every(({ variance }) => variance === 0)
  const checks = { ...form.checks, shape: form.linear ? !constant : (map.gaussian ?? sampledShape()) }
  const tie = isTie(rho)
  return {
    ...form,
    checks,
    broken: hypotheses.find((hypothesis) => checks[hypothesis] === false),
    constant,
    singular: isSingular(spectrum.linear),
    tie,
    floor: form.whitened ? floorOf(spectrum, rho, form.linear || tie, form.precision) : undefined,
  }
}
