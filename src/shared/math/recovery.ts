import { clamp, sum } from '../base/numbers'
import { eigenOf } from './eigen'
import { leastSquares } from './least-squares'
import { distanceFromIdentity, type Moments, momentsOf, trace } from './moments'
import { determinantSign, orthogonalFactor } from './procrustes'
import { crossProducts, inner } from './products'
import { nested, type Rows, rowsOf, transposed } from './rows'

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
  /** The slopes of z from h. */
  backward: number[][]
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

export function linearFit({ covarianceZ, covarianceH, cross }: Moments): LinearFit {
  const forward = leastSquares(covarianceZ, cross)
  const backward = leastSquares(covarianceH, nested(transposed(rowsOf(cross))))
  const a = rowsOf(forward.slopes)
  const gram = nested(crossProducts(a, a))
  return {
    r2: share(backward.explained, trace(covarianceZ)),
    r2Forward: share(forward.explained, trace(covarianceH)),
    orthogonalityError: distanceFromIdentity(gram),
    singularValues: eigenOf(gram).values.map(Math.sqrt),
    forward: forward.slopes,
    backward: backward.slopes,
    rankZ: forward.rank,
    rankH: backward.rank,
  }
}

export function bestRotation({ meanZ, meanH, covarianceZ, covarianceH, cross }: Moments): BestRotation {
  const uncentred = cross.map((row, i) => row.map((entry, j) => entry + meanH[i] * meanZ[j]))
  const q = orthogonalFactor(uncentred)
  const squares = trace(covarianceZ) + inner(meanZ, meanZ) + trace(covarianceH) + inner(meanH, meanH)
  return {
    q,
    procrustesError: Math.max(0, squares - 2 * sum(q.map((row, i) => inner(row, uncentred[i])))),
    determinant: determinantSign(q),
  }
}

/**
 * Measures how near h is to Qz. The best rotation is present only if the widths agree; a caller that knows they do can
 * avoid the optional fields by calling `momentsOf`, `linearFit` and `bestRotation` itself.
 */
export function recovery(z: Rows, h: Rows): Recovery {
  const moments = momentsOf(z, h)
  return { ...moments, ...linearFit(moments), ...(z.width === h.width ? bestRotation(moments) : {}) }
}
