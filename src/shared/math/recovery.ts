import { clamp, sum } from '../base/numbers'
import { eigenOf } from './eigen'
import { explainedVariance, leastSquares } from './least-squares'
import { distanceFromIdentity, type Moments, momentsOf, trace } from './moments'
import { determinantSign, orthogonalFactor } from './procrustes'
import { crossProducts, inner } from './products'
import { nested, type Rows, rowsOf, transposed } from './rows'
import { nuclearNorm } from './wide-procrustes'

/** The least-squares fits between z and h, each with an intercept. They are defined for any two widths. */
export interface LinearFit {
  /** R² of z from h, pooled over coordinates. It is 0 for a collapsed h. */
  r2: number
  /** R² of h from z. It is 0 for a collapsed h too. */
  r2Forward: number
  /** ‖AᵀA − I‖_F. */
  orthogonalityError: number
  /** The singular values of A, descending, one for each coordinate of z. */
  singularValues: number[]
  /** A: the slopes of h from z. */
  forward: number[][]
  /** How many independent directions z and h vary in. */
  rankZ: number
  rankH: number
}

/** The orthogonal map nearest to h, for z and h of one width. */
export interface BestRotation {
  q: number[][]
  /** The mean of ‖h − Qz‖². */
  procrustesError: number
  determinant: 1 | -1
}

export type Recovery = Moments & LinearFit & Partial<BestRotation>

const share = (part: number, whole: number) => (whole > 0 ? clamp(part / whole, 0, 1) : 0)

/** How far the linear map with these slopes is from keeping lengths. */
export function stretchesOf(slopes: number[][]): Pick<LinearFit, 'orthogonalityError' | 'singularValues'> {
  const a = rowsOf(slopes)
  const gram = nested(crossProducts(a, a))
  return { orthogonalityError: distanceFromIdentity(gram), singularValues: eigenOf(gram).values.map(Math.sqrt) }
}

export function linearFit({ covarianceZ, covarianceH, cross }: Moments): LinearFit {
  const forward = leastSquares(covarianceZ, cross)
  const backward = explainedVariance(covarianceH, transposed(rowsOf(cross)))
  return {
    r2: share(backward.explained, trace(covarianceZ)),
    r2Forward: share(forward.explained, trace(covarianceH)),
    ...stretchesOf(forward.slopes),
    forward: forward.slopes,
    rankZ: forward.rank,
    rankH: backward.rank,
  }
}

const crossMomentOf = ({ meanZ, meanH, cross }: Moments) =>
  cross.map((row, i) => row.map((entry, j) => entry + meanH[i] * meanZ[j]))

/** The mean of ‖h − Qz‖², from the mean of h·Qz. */
function errorAt({ meanZ, meanH, covarianceZ, covarianceH }: Moments, agreement: number): number {
  const squares = trace(covarianceZ) + inner(meanZ, meanZ) + trace(covarianceH) + inner(meanH, meanH)
  return Math.max(0, squares - 2 * agreement)
}

export function bestRotation(moments: Moments): BestRotation {
  const crossMoment = crossMomentOf(moments)
  const q = orthogonalFactor(crossMoment)
  const agreement = sum(q.map((row, i) => inner(row, crossMoment[i])))
  return { q, procrustesError: errorAt(moments, agreement), determinant: determinantSign(q) }
}

/** What `bestRotation` gives, in two thirds of the time, where Q itself is too large to be of interest. */
export function rotationScores(moments: Moments): Omit<BestRotation, 'q'> {
  const crossMoment = crossMomentOf(moments)
  return { procrustesError: errorAt(moments, nuclearNorm(crossMoment)), determinant: determinantSign(crossMoment) }
}

/**
 * Measures how near h is to Qz. The best rotation is present only if the widths agree; a caller that knows they do can
 * avoid the optional fields by calling `momentsOf`, `linearFit` and `bestRotation` itself.
 */
export function recovery(z: Rows, h: Rows): Recovery {
  const moments = momentsOf(z, h)
  return { ...moments, ...linearFit(moments), ...(z.width === h.width ? bestRotation(moments) : {}) }
}
