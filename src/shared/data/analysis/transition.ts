import { average } from '../../base/numbers'
import { fisher } from '../../math/autocorrelation'
import { eigenOf } from '../../math/eigen'
import { whitener } from '../../math/least-squares'
import { momentsOf } from '../../math/moments'
import { inner, multiplyTransposed } from '../../math/products'
import { nested, rowCount, type Rows, rowsOf } from '../../math/rows'
import { lampsOfCloud } from './checks'
import { type Correlations, correlationsOf } from './pair-means'
import type { PairRows } from './pair-rows'
import { copyRows, pickRows, selectColumns } from './subsets'
import { summerOf } from './sums'

/** The spectrum takes one axis for every so many independent pairs, since with more it shows only noise. */
const PAIRS_PER_AXIS = 10
const MAX_SPECTRUM_PRODUCTS = 2e10
const [NOISE_AXES, NOISE_ROWS] = [8, 20_000]
/** A gap under this is rounding, or of no consequence, however many the rows. */
const SLACK = 0.005

/** How many independent Gaussian pairs would measure ρ as well as these do. */
function effectivePairsOf({ byAxis, varying }: Correlations, rows: number, dependence: number): number {
  const gaussian = average(varying.map((j) => (1 - byAxis[j].measured ** 2) ** 2))
  const seen = average(varying.map((j) => byAxis[j].standardError ** 2))
  return Math.max(4, Math.min(rows / Math.max(1, dependence / 3), gaussian / seen || Infinity))
}

/** Cov(next, now) after whitening: the eigenvalues of its symmetric part, and the squared size of the other part. */
export function whitenedStep({ now, next }: PairRows, axes: number[], rows: Uint32Array) {
  const summer = summerOf(selectColumns(now, axes), selectColumns(next, axes))
  const { covarianceZ, covarianceH, cross } = summer.momentsFrom(summer.sumsOf(rows))
  const white = whitener(covarianceZ.map((row, i) => row.map((entry, j) => (entry + covarianceH[i][j]) / 2)))
  if (rowCount(white) === 0) return { correlations: [], turning: 0 }
  const step = nested(multiplyTransposed(white, multiplyTransposed(white, rowsOf(cross))))
  // `eigenOf` needs a semi-definite matrix, as I less a matrix of correlations is.
  const lost = step.map((row, i) => row.map((entry, j) => +(i === j) - (entry + step[j][i]) / 2))
  const skew = step.flatMap((row, i) => row.slice(0, i).map((entry, j) => (entry - step[j][i]) / 2))
  return {
    correlations: eigenOf(lost)
      .values.map((value) => 1 - value)
      .reverse(),
    turning: inner(skew, skew),
  }
}

/** Whether what a step adds to ρ·x is Gaussian in shape. */
function hasGaussianNoise(pairs: PairRows, { byAxis, varying, before, after }: Correlations, dependence: number) {
  const axes = varying.filter((j) => byAxis[j].measured < 1 - 1e-6).slice(0, NOISE_AXES)
  if (axes.length === 0) return true
  const rows = pickRows(pairs.now.rows, NOISE_ROWS)
  const [now, next] = [pairs.now, pairs.next].map((source) => copyRows(selectColumns(source, axes), rows))
  const values = next.values.map((value, i) => {
    const j = axes[i % axes.length]
    return value - after.means[j] - byAxis[j].measured * (now.values[i] - before.means[j])
  })
  const sample: Rows = { values, width: axes.length }
  const { meanH: mean, covarianceH: covariance } = momentsOf(sample, sample)
  return lampsOfCloud({ rows: pairs.now.rows, dependence, mean, covariance, sample }).shape.pass
}

/** Whether each axis has the same mean and spread after the step as before, within `reach` standard errors. */
const isStationary = ({ byAxis, varying, before, after }: Correlations, reach: number) =>
  varying.every((j) => {
    const drift = Math.abs(after.means[j] - before.means[j]) / before.spreads[j]
    const growth = Math.abs(Math.log(after.spreads[j] / before.spreads[j]))
    return Math.max(drift, growth) <= SLACK + reach * Math.sqrt(2 * (1 - byAxis[j].measured))
  })

/** Measures the step from each row to its next, and tests it against an OU step with one ρ in every direction. */
export function transitionOf(pairs: PairRows, dependence: number, scale: number[]) {
  const measured = correlationsOf(pairs, dependence, scale)
  const { byAxis, varying, decay } = measured
  const { rows } = pairs.now
  const effective = effectivePairsOf(measured, rows, dependence)
  const axes = varying.slice(0, Math.max(2, Math.floor(effective / PAIRS_PER_AXIS)))
  const used = pickRows(rows, Math.floor(MAX_SPECTRUM_PRODUCTS / axes.length ** 2))
  const { correlations, turning } = axes.length ? whitenedStep(pairs, axes, used) : { correlations: [], turning: 0 }

  // With one ρ, the spectrum of k axes is a semicircle whose radius in Fisher's z is √(2k/pairs).
  const k = correlations.length
  const count = Math.max(1, Math.min(effective, used.length) - k)
  const radius = SLACK + (Math.sqrt(2 * k) + 2) / Math.sqrt(count)
  const middle = average(correlations.map(fisher)) || 0
  const ofAxes = varying.map((j) => fisher(byAxis[j].measured))
  const reach = (Math.sqrt(2 * Math.log(ofAxes.length || 1)) + 3.5) / Math.sqrt(effective - 3)
  const isWithin = (values: number[], gap: number, centre = average(values)) =>
    values.every((value) => Math.abs(value - centre) <= gap)

  const rho = Math.tanh(middle)
  const entries = (k * (k - 1)) / 2
  const turningByChance = ((1 - rho ** 2) / (2 * count)) * (entries + 7 * Math.sqrt(entries) + 20) + SLACK ** 2
  const expected = (degree: number) => decay[0].measured ** degree
  return {
    rho: measured.rho,
    byAxis: byAxis.map((value, j) => (varying.includes(j) ? value : null)),
    correlations,
    /** Where the correlations would lie if they were all one ρ. */
    band: [Math.tanh(middle - radius), Math.tanh(middle + radius)],
    axes: axes.length,
    decay: decay.map((term) => ({ ...term, expected: expected(term.degree) })),
    oneRho: isWithin(correlations.map(fisher), radius) && isWithin(ofAxes, SLACK + reach),
    gaussianStep:
      turning <= turningByChance && isStationary(measured, reach) && hasGaussianNoise(pairs, measured, dependence),
    decays: decay.every((term) => Math.abs(term.measured - expected(term.degree)) <= SLACK + 4 * term.standardError),
  }
}

export type Transition = ReturnType<typeof transitionOf>
