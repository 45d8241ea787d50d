import { sum } from '../../base/numbers'
import { trace } from '../../math/moments'
import { inner } from '../../math/products'
import type { Recovery } from '../../math/recovery'
import { spreadsOf } from './sums'

/** A sample's mean or spread is taken to lie within this many standard errors of the true one. */
const REACH = 4.5
/** Lengths count as kept within this share, and a shift as none within this share of the spread. */
const SLIGHT = 0.1

/** How z is read before it is judged: as (z − origin) / scale. */
export interface Units {
  origin: number[]
  scale: number[]
  centred: boolean
  scaled: boolean
  /** Whether the mean of z is further from 0 than chance would put it, allowing for dependent rows. */
  isOffCentre: boolean
  /** Whether z is off centre and h = Az turns it about the origin, so that the mean of h is no fault of its own. */
  sharesMean: boolean
}

/** Whether h is Qz to rounding on every row, which chance cannot bring about, however few the rows. */
export function isCongruent({ procrustesError = Infinity, covarianceZ }: Recovery): boolean {
  const least = Math.min(...spreadsOf(covarianceZ).filter((spread) => spread > 0))
  return procrustesError <= 1e-5 * least ** 2 * covarianceZ.length
}

/** The scale of each latent, unless z is to keep its own: because it is standard, or because h keeps its lengths. */
function scaleOf({ rows, covarianceZ, forward }: Recovery, effectiveRows: number): number[] | undefined {
  const spreads = spreadsOf(covarianceZ)
  const varying = [...spreads.keys()].filter((j) => spreads[j] > 0)
  const ones = spreads.map(() => 1)
  const couldBeSpreads = (scale: number[], count: number) =>
    varying.every((j) => Math.abs(Math.log(scale[j] / spreads[j])) <= REACH / Math.sqrt(2 * count))
  // The unit of each latent that h gives the length 1.
  const fitted = spreads.map((spread, j) => (spread > 0 ? sum(forward.map((row) => row[j] ** 2)) ** -0.5 : 1))
  const isKept = varying.every((j) => Math.abs(fitted[j] - 1) <= SLIGHT)
  const looksStandard = couldBeSpreads(ones, effectiveRows)
  if (couldBeSpreads(ones, rows) || (isKept && looksStandard)) return undefined
  // The true spreads are known only within their sampling error, which is no fault of the encoder.
  if (couldBeSpreads(fitted, effectiveRows)) return fitted
  return isKept || looksStandard ? undefined : spreads.map((spread) => spread || 1)
}

export function unitsOf(found: Recovery, effectiveRows: number): Units {
  const { rows, meanZ, meanH, covarianceZ, covarianceH, forward, r2Forward } = found
  const isExact = isCongruent(found)
  const scale = isExact ? undefined : scaleOf(found, effectiveRows)
  const spreads = spreadsOf(covarianceZ)
  const offsetOver = (least: number) =>
    sum(spreads.map((spread, j) => (meanZ[j] / (Math.max(least, spread) || 1)) ** 2))
  const offset = offsetOver(0)
  const byChance = (Math.sqrt(meanZ.length) + REACH) ** 2
  const hasMean = offset * rows > byChance
  // A slow trajectory has not seen its whole spread, so it is allowed at least that of N(0, I).
  const isOffCentre = effectiveRows < rows ? offsetOver(1) * effectiveRows > byChance : hasMean

  const intercept = sum(meanH.map((mean, i) => (mean - inner(forward[i], meanZ)) ** 2))
  // Far from the origin, noise in the slopes shows as an intercept. Poor slopes get no such allowance.
  const noise = r2Forward > 1 - SLIGHT ? (REACH ** 2 * (1 - r2Forward) * offset) / effectiveRows : 0
  const sharesMean = hasMean && !scale && (isExact || intercept <= (SLIGHT ** 2 + noise) * trace(covarianceH))
  const centred = !!scale || (hasMean && !sharesMean)
  return {
    origin: meanZ.map((mean) => (centred ? mean : 0)),
    scale: scale ?? meanZ.map(() => 1),
    centred,
    scaled: !!scale,
    isOffCentre,
    sharesMean,
  }
}
